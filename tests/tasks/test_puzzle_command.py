import json
import subprocess
import sys

import pytest

from klondike_qt import cli
from klondike_qt.engine import Game, Options, parse_moves
from klondike_qt.tasks.goals import Status, Win, parse_goal, progress
from klondike_qt.tasks.puzzles import all_puzzles, puzzle

KEYS = ["number", "deal", "draw", "start", "goal", "solution", "rating", "theme"]


def first_ending():
    return next(number for number, each in enumerate(all_puzzles(), 1) if each.goal == Win())


def test_the_json_is_enough_to_play_a_puzzle(capsys):
    ends = [first_ending(), len(all_puzzles())]
    assert cli.main(["puzzle", "#1,000", "2–4", *map(str, ends), "--json"]) == 0
    objects = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [each["number"] for each in objects] == [1000, 2, 3, 4, *ends]
    for each in objects:
        assert list(each) == KEYS
        moves = parse_moves(" ".join(each["start"] + each["solution"]))
        game = Game.replay(each["deal"], Options(each["draw"]), moves)
        goal = parse_goal(json.dumps(each["goal"]))
        assert progress(goal, game, len(each["start"])).status is Status.REACHED


def test_the_text_shows_the_stock_and_only_an_endings_hidden_cards(capsys):
    for number, shown in ((1, False), (first_ending(), True)):
        cli.main(["puzzle", str(number)])
        words = set(capsys.readouterr().out.replace(",", "").split())
        position = puzzle(number).start().position
        assert words >= set(map(str, position.stock))
        assert {str(card) in words for down, _ in position.columns for card in down} == {shown}


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("0", "there is no puzzle '0': they go from 1 to"),
        ("-1", "there is no puzzle '-1'"),
        ("one", "there is no puzzle 'one'"),
        ("", "there is no puzzle ''"),
        ("1-", "there is no puzzle '1-'"),
        ("1-99999999999999", "there is no puzzle '99999999999999'"),
        ("5-2", "runs backwards"),
    ],
)
def test_a_bad_number_gets_one_line_and_no_output(capsys, argument, message):
    assert cli.main(["puzzle", "1", argument]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert message in printed.err


def test_it_loads_neither_the_search_nor_the_miner():
    code = "import sys, klondike_qt.cli as c; c.main(['puzzle', '1']); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "klondike_qt.tasks.puzzles" in printed
    assert "solver.search" not in printed and "mining" not in printed
