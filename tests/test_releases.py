"""Commands, programs and game files that worked with a release still do.

Each release wrote its own folder in `data/releases`: 361d96c `first`, and 1619dc8 `second`. Never
write those files again. The solver and the coach may choose other moves than they did, and their
JSON may gain keys, so their answers are held to the same keys, types and meaning.
"""

import doctest
import json
import re
import shlex

import pytest

from klondike_qt import cli
from klondike_qt.app import launch
from klondike_qt.cli.arguments import make_parser
from klondike_qt.cli.inputs import Batch, one_game
from klondike_qt.engine import Game, format_game, legal_moves, parse_game, parse_moves
from tests.games import DATA
from tests.public_names import public_names

RELEASES = sorted((DATA / "releases").iterdir())
COMMANDS = [
    pytest.param(release, command, id=f"{release.name}: {command['arguments'][:70]}")
    for release in RELEASES
    for command in json.loads((release / "commands.json").read_text(encoding="utf-8"))
]
GAME_FILES = [path for release in RELEASES for path in sorted(release.glob("*.klondike"))]
LOST_BY_A_MOVE = ("mistake", "bad-luck")
# What must stay of each line of text: the groups. The rest need only match.
TEXT_SHAPES = {
    "solve": r"(.+?: \w+)(?: in \d+ moves?: .+)?",
    "play": r"(.+?): (?:won|lost)(?: (?:in|after) \d+ moves?: .+)?",
    "hint": r"(?:D|\w+-[1-7F]): .+\.",
    "review": r"(.+?): .+\.",
}
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def is_legal(game, move):
    return move in map(str, legal_moves(game.position))


def wins(game, moves):
    return game.play(*parse_moves(" ".join(moves))).position.won


def check_solve(game, now, then):
    assert now["verdict"] == then["verdict"]
    assert wins(game, now["moves"]) if now["verdict"] == "winnable" else now["moves"] == []


def check_play(game, now, then):
    assert now["won"] == wins(game, now["moves"])
    assert bool(now["moves"]) == bool(then["moves"])


def check_hint(game, now, then):
    assert now["move"] is None if then["move"] is None else is_legal(game, now["move"])
    assert now["reason"]


def check_review(game, now, then):
    outcomes = LOST_BY_A_MOVE if then["outcome"] in LOST_BY_A_MOVE else [then["outcome"]]
    assert now["outcome"] in outcomes
    assert (now["move_number"], now["move"]) == (then["move_number"], then["move"])
    if now["outcome"] == "mistake":
        before = Game.replay(game.number, game.options, game.moves()[: now["move_number"] - 1])
        assert is_legal(before, now["better"])
        assert (now["better"] != now["move"], type(now["reason"])) == (True, str)
    else:
        assert (now["better"], now["reason"]) == (None, None)


CHECKS = {"solve": check_solve, "play": check_play, "hint": check_hint, "review": check_review}


@pytest.mark.parametrize(("release", "command"), COMMANDS)
def test_a_command_answers_as_it_did(release, command, capsys, monkeypatch):
    monkeypatch.chdir(release)
    arguments = shlex.split(command["arguments"])
    name = arguments[0]
    assert cli.main(arguments) == command["status"]
    output = capsys.readouterr().out
    if name not in CHECKS or command["status"]:
        assert output == command["output"]
        return
    args = make_parser().parse_args(arguments)
    games = Batch(args) if "deals" in args else [one_game(args)]
    # The review's text has gained lines below its verdict.
    printed = output.splitlines()[: 1 if name == "review" and not args.json else None]
    for game, *lines in zip(games, printed, command["output"].splitlines(), strict=True):
        if not args.json:
            now, then = (re.fullmatch(TEXT_SHAPES[name], line).groups() for line in lines)
            assert now == then
            continue
        now, then = map(json.loads, lines)
        assert [key for key in now if key in then] == list(then)
        assert list(now.items())[:2] == list(then.items())[:2]  # The deal and the draw.
        if now.get("outcome") == then.get("outcome"):
            assert all(type(now[key]) is type(then[key]) for key in then)
        CHECKS[name](game, now, then)


def test_the_game_takes_the_same_arguments(capsys):
    arguments = "--deal 3 --draw 1 --lang de --data-dir somewhere --help"
    with pytest.raises(SystemExit, match="0"):
        launch.main(arguments.split())
    words = set(capsys.readouterr().out.split())
    assert {"--deal", "--daily", "FILE", "--draw", "--lang", "--data-dir", "--version"} <= words


@pytest.mark.parametrize("path", GAME_FILES, ids=lambda path: f"{path.parent.name}: {path.stem}")
def test_a_game_file_is_read_and_written_back_unchanged(path):
    game = parse_game(path.read_bytes())
    assert format_game(game).encode() == path.read_bytes()
    assert game.step.number == len(game.moves())


@each_release
def test_the_python_example_runs(release):
    failed, tried = doctest.testfile(str(release / "example.txt"), module_relative=False)
    assert (failed, tried) == (0, 5)


@each_release
def test_every_name_of_the_engine_is_there_and_takes_the_same_calls(release):
    now = public_names()
    names = json.loads((release / "engine-names.json").read_text(encoding="utf-8"))
    assert set(names) <= set(now)
    for name, then in names.items():
        if isinstance(then, list):
            assert now[name][: len(then)] == then, name
            assert all(default is not None for _, _, default in now[name][len(then) :]), name
        else:
            assert now[name] == then, name
