"""What an installed game must answer without a window, on this system or under Wine."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from PIL import Image

from project import CLI_COMMAND, COMMAND, ROOT

_DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3">
<rect width="4" height="3" fill="blue"/></svg>"""


class Run(Protocol):
    """Runs an installed program to its end with this input, and returns its output."""

    def __call__(self, program: str, *arguments: str, given: bytes = b"") -> str: ...


def check_command_line(run: Run) -> None:
    solved = json.loads(run(CLI_COMMAND, "solve", "3", "--json"))
    assert (solved["verdict"], solved["compiled"]) == ("winnable", True), solved
    # Each of these reads a table that ships with the game.
    assert int(run(CLI_COMMAND, "daily", "2030-01-01"))
    assert json.loads(run(CLI_COMMAND, "puzzle", "1", "--json"))["solution"]
    challenges = run(CLI_COMMAND, "challenges", "2030-01-01", "--json").splitlines()
    assert [json.loads(line)["level"] for line in challenges] == ["easy", "medium", "hard"]


def check_shipped_files(programs: Path) -> None:
    """Most art and catalogues are read only late in a game, so look for each of them."""
    home = (programs / CLI_COMMAND).resolve().parent
    data = next(found for top in (home, home.parent) for found in top.rglob("klondike_qt/_data"))
    wanted = [
        *(path for path in ROOT.glob("resources/**/*") if path.is_file()),
        *(path.with_suffix(".qm") for path in ROOT.glob("i18n/*.ts")),
    ]
    missing = [path.name for path in wanted if not (data / path.relative_to(ROOT)).is_file()]
    assert not missing, f"{data} lacks {missing}"


def write_picture(folder: Path, kind: str) -> Path:
    """A blue picture in the format that has this suffix."""
    path = folder / f"blue.{kind}"
    if kind == "svg":
        path.write_text(_DRAWING)
    else:
        Image.new("RGB", (64, 64), "blue").save(path)
    return path


def check_converter(run: Run, scratch: Path, spelled: Callable[[Path], str] = str) -> None:
    """The drawing needs resvg, and the rest Qt's plug-ins. `spelled` is a path for the game."""
    pictures = [write_picture(scratch, kind) for kind in ("svg", "jpg", "webp", "gif")]
    cache = scratch / "converted"
    requests = "".join(
        json.dumps({"kind": "table", "source": spelled(picture), "cache": spelled(cache)}) + "\n"
        for picture in pictures
    )
    output = run(COMMAND, "--art-worker", given=requests.encode())
    _greeting, *replies = map(json.loads, output.splitlines())
    assert ["file" in reply for reply in replies] == [True] * len(pictures), output
    assert len(converted(cache)) == len(pictures)


def converted(cache: Path) -> list[Path]:
    return list(cache.glob("*.pixels"))
