"""`python packaging/run.py` as most Windows users meet it: a plain Python and no C compiler."""

import json
import shutil
import subprocess

from project import ROOT
from tests.wine.game import GameUnderWine, messages, needs_wine
from windows import wine

pytestmark = needs_wine


def copy_tracked_files(target):
    names = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")
    for name in filter(lambda name: (ROOT / name).is_file(), names):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, target / name)


def test_it_installs_itself_and_plays_with_the_plain_solver(tmp_path):
    clone = tmp_path / "Mes jeux/klondike-qt"
    copy_tracked_files(clone)
    with GameUnderWine(tmp_path, timeout=600) as desk:
        for name in list(desk.env):
            if name.startswith(("PYTHON", "PIP_")) or name == "WINEPATH":
                del desk.env[name]
        wheels = wine.windows_path(wine.libraries() / "wheels")
        desk.env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels}
        data = wine.windows_path(desk.data)
        desk.start(["packaging/run.py", "--deal", 3, "--data-dir", data], cwd=clone)
        desk.listen_for("the opening message", messages)
        assert "plain Python" in desk.log()
        desk.do("h")
        desk.expect("Hint")
        desk.quit()
        cli = wine.windows_path(clone / ".venv/Scripts/klondike-cli.exe")
        solved = json.loads(desk.run_windows(cli, "solve", 3, "--json"))
        assert (solved["verdict"], solved["compiled"]) == ("winnable", False)
