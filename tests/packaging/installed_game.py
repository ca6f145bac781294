"""Plays an installed copy of the game. Run by packaging/smoke.py, not with the other tests."""

import os
import re
from pathlib import Path

import psutil
import pytest
from PySide6.QtGui import QImage

import answers
from project import COMMAND, ROOT
from tests.player import store_settings
from tests.rig import Desktop
from translations import linguist


@pytest.fixture
def game(tmp_path):
    program = Path(os.environ["KLONDIKE_PROGRAMS"], COMMAND)
    return [program, "--deal=3", "--draw=3", "--lang=de", "--data-dir", tmp_path / "data"]


def german(context=None):
    """A pattern for the longest run of words in any German string unlike its English."""
    runs = [
        max(re.split(r"\{.*?\}|%n", form), key=len).strip(" .,:")
        for key, translation in linguist.read(linguist.catalogue_path(ROOT, "de")).items()
        for form in translation.forms
        if context in (None, key.context) and form != key.source
    ]
    telling = [re.escape(run) for run in runs if len(run) > 3]
    assert telling, "the German catalogue is empty"
    return "|".join(telling)


def hear(desk, key, pattern):
    desk.do(key)
    said = desk.expect(pattern)
    print(f"\n{key} -> {' | '.join(said)}", end="")
    return said


def test_orca_hears_a_hint_and_moves_in_german(tmp_path, game):
    with Desktop(tmp_path) as desk:
        desk.start(game, cwd=tmp_path)
        hear(desk, "h", german("Hint"))
        (solver,) = psutil.Process(desk.program.pid).children()
        assert "solver" in " ".join(solver.cmdline())
        assert "libQt6Core" not in Path(f"/proc/{solver.pid}/maps").read_text()
        before = [node.name for node in desk.tree()]
        hear(desk, "shift+h", german())
        hear(desk, "space", german())
        assert [node.name for node in desk.tree()] != before
        # Sound cues fail in silence, so look for their library.
        assert "_miniaudio" in Path(f"/proc/{desk.program.pid}/maps").read_text()
        desk.do("ctrl+comma")
        assert desk.find("^Schließen$|^Abbrechen$")  # a lazy dialog, with Qt's own German
        assert "Traceback" not in desk.log()


def test_its_own_voice_speaks_german(tmp_path, game):
    store_settings(tmp_path / "data", {"output": "voice"})
    with Desktop(tmp_path, orca=False) as desk:
        desk.start(game, cwd=tmp_path)
        hear(desk, "h", german("Hint"))
        assert any("LANGUAGE de" in command for command in desk.speech_commands)


@pytest.mark.parametrize("kind", ["jpg", "svg"])
def test_a_picture_becomes_the_table(tmp_path, game, kind):
    picture = answers.write_picture(tmp_path, kind)
    store_settings(tmp_path / "data", {"table_picture": str(picture)})
    with Desktop(tmp_path, orca=False) as desk:
        desk.start(game, cwd=tmp_path)
        cache = tmp_path / "data/cache"
        desk.processes.wait_for("program", "the picture", lambda: answers.converted(cache))
        desk.do("space")
        desk.do(f"shot:{tmp_path / 'screen.png'}")
    screen = QImage(str(tmp_path / "screen.png"))
    row = [screen.pixelColor(x, screen.height() // 2) for x in range(screen.width())]
    assert sum(colour.blue() > 2 * colour.green() + 40 for colour in row) > 100


def test_it_plays_under_wayland(tmp_path, game):
    with Desktop(tmp_path, wayland=True) as desk:
        desk.start(game, {"WAYLAND_DEBUG": "client"}, cwd=tmp_path)
        hear(desk, "space", german())
        assert re.search(r"\.attach\(wl_buffer", desk.log())
        assert f'set_app_id("{COMMAND}")' in desk.log()
