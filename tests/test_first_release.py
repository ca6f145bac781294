"""Commands, programs and game files that worked with the first release still do.

That release wrote everything in `data/releases/first`. Never write those files again.
"""

import doctest
import json
import shlex

import pytest

from klondike_qt import cli
from klondike_qt.app import launch
from klondike_qt.engine import format_game, parse_game
from tests.games import DATA
from tests.public_names import public_names

RELEASE = DATA / "releases/first"
COMMANDS = json.loads((RELEASE / "commands.json").read_text(encoding="utf-8"))
NAMES = json.loads((RELEASE / "engine-names.json").read_text(encoding="utf-8"))


def run(capsys, arguments):
    return cli.main(arguments), capsys.readouterr().out


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command["arguments"])
def test_a_command_prints_what_it_did(command, capsys, monkeypatch):
    monkeypatch.chdir(RELEASE)
    arguments = shlex.split(command["arguments"])
    status, output = run(capsys, arguments)
    assert status == command["status"]
    if arguments[0] != "solve" or "--json" not in arguments:
        assert output == command["output"]
        return
    # The solver may find another line, with another effort.
    for lines in zip(output.splitlines(), command["output"].splitlines(), strict=True):
        now, then = map(json.loads, lines)
        assert [(key, type(now[key])) for key in now] == [(key, type(then[key])) for key in then]
        assert all(now[key] == then[key] for key in ("deal", "draw", "verdict"))


def test_the_game_takes_the_same_arguments(capsys):
    arguments = "--deal 3 --draw 1 --lang de --data-dir somewhere --help"
    with pytest.raises(SystemExit, match="0"):
        launch.main(arguments.split())
    words = set(capsys.readouterr().out.split())
    assert {"--deal", "--daily", "FILE", "--draw", "--lang", "--data-dir", "--version"} <= words


@pytest.mark.parametrize("path", sorted(RELEASE.glob("*.klondike")), ids=lambda path: path.stem)
def test_a_game_file_is_read_and_written_back_unchanged(path):
    game = parse_game(path.read_bytes())
    assert format_game(game).encode() == path.read_bytes()
    assert game.step.number == len(game.moves())


def test_the_python_example_runs():
    failed, tried = doctest.testfile(str(RELEASE / "example.txt"), module_relative=False)
    assert (failed, tried) == (0, 5)


def test_every_name_of_the_engine_is_there_and_takes_the_same_calls():
    now = public_names()
    assert set(NAMES) <= set(now)
    for name, then in NAMES.items():
        if isinstance(then, list):
            assert now[name][: len(then)] == then, name
            assert all(default is not None for _, _, default in now[name][len(then) :]), name
        else:
            assert now[name] == then, name
