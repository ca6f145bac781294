"""The table of daily challenges, the rule that picks from it, and the command that prints them."""

import hashlib
import json
from collections import Counter, defaultdict
from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest

from klondike_qt import cli
from klondike_qt.cli import commands
from klondike_qt.engine import Game, Options, parse_moves
from klondike_qt.solver.coach import follow_coach
from klondike_qt.solver.solve import COMPILED
from klondike_qt.tasks.challenges import CHALLENGE_FILE, FIRST_DAY, Level, challenge, packed
from klondike_qt.tasks.goals import Status, parse_goal, progress
from klondike_qt.tasks.mining.challenges import mine
from klondike_qt.tasks.mining.trials import OrdinaryTries
from klondike_qt.tasks.puzzles import PUZZLE_FILE

PERIOD = 1100
DAYS = [FIRST_DAY + timedelta(index) for index in range(PERIOD)]
SAMPLE = Random(1).sample(DAYS, 30)


def assert_solved(found):
    """The goal is reached by the solution's last move, and no sooner."""
    solution = found.solution()
    made = progress(found.goal, Game.replay(found.deal, Options(found.draw), solution))
    assert (made.status, made.moves) == (Status.REACHED, len(solution)), found
    assert packed(solution) == found.packed_solution


def test_the_table_and_the_rule_never_change():
    rows = CHALLENGE_FILE.read_text(encoding="ascii").splitlines()[1:]
    assert hashlib.sha256("\n".join(rows).encode()).hexdigest() == (
        "e9fe349ebec182f1840ccd1f5865dab208685e4597459609c2c111c8e8644f67"
    )
    days = date(2026, 1, 1), date(2028, 2, 29), date(2099, 12, 31), date(1970, 1, 1)
    assert [[challenge(day, level).deal for level in Level] for day in days] == [
        [1000001, 1004178, 1002201],
        [1004195, 1002441, 1000309],
        [1003290, 1001504, 1005706],
        [1002321, 1000410, 1004680],
    ]


@pytest.mark.parametrize(
    "days", [SAMPLE, pytest.param(DAYS, marks=pytest.mark.thorough)], ids=["sample", "all"]
)
def test_the_solutions_reach_their_goals(days):
    for day in days:
        for level in Level:
            assert_solved(challenge(day, level))


def test_a_days_goals_differ_and_nothing_comes_back_soon():
    uses, set_before = defaultdict(list), Counter()
    for index, day in enumerate(DAYS):
        three = [challenge(day, level) for level in Level]
        assert len({type(each.goal) for each in three}) == 3
        for each in three:
            uses[each.deal].append(index)
            set_before[each.deal, each.goal] += 1
    assert max(set_before.values()) == 1
    gaps = [b - a for indices in uses.values() for a, b in combinations(indices, 2)]
    assert min(min(gap, PERIOD - gap) for gap in gaps) >= 300
    assert challenge(DAYS[5] + timedelta(PERIOD), Level.HARD) == challenge(DAYS[5], Level.HARD)


def test_the_ordinary_player_reaches_most_easy_goals_and_few_hard_ones():
    def share(level):
        found = [challenge(day, level) for day in SAMPLE]
        tries = [OrdinaryTries(each.start().position, Random(n), 1) for n, each in enumerate(found)]
        return sum(len(t.successes(f.goal)) for t, f in zip(tries, found, strict=True)) / len(found)

    easy, medium, hard = map(share, Level)
    assert easy >= 0.8 > medium > 0.25 >= hard


def test_the_tables_take_under_a_megabyte():
    assert CHALLENGE_FILE.stat().st_size + PUZZLE_FILE.stat().st_size < 1_000_000


@pytest.mark.thorough
@pytest.mark.skipif(not COMPILED, reason="Without a compiler, mining is slow.")
def test_a_mined_challenge_is_a_game_of_the_coach():
    table = mine(1)
    assert len({type(table[0, level].goal) for level in Level}) == 3
    for found in table.values():
        assert_solved(found)
        solution = found.solution()
        assert follow_coach(found.start()).moves()[: len(solution)] == solution


def test_the_json_is_enough_to_play_a_days_challenges(capsys):
    assert cli.main(["challenges", "2026-07-26", "--json"]) == 0
    objects = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [each["level"] for each in objects] == ["easy", "medium", "hard"]
    for each in objects:
        assert list(each) == ["level", "deal", "draw", "start", "goal", "solution"]
        assert each["deal"] == challenge(date(2026, 7, 26), Level(each["level"])).deal
        moves = parse_moves(" ".join(each["start"] + each["solution"]))
        game = Game.replay(each["deal"], Options(each["draw"]), moves)
        assert progress(parse_goal(json.dumps(each["goal"])), game).status is Status.REACHED


def test_the_text_sets_todays_challenges_and_hides_their_solutions(capsys, monkeypatch):
    monkeypatch.setattr(commands, "utc_today", lambda: date(2026, 7, 26))
    assert cli.main(["challenges"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Easy: deal 1000876, draw 3: get 4D to the foundations",
        "Medium: deal 1005345, draw 3: leave at most 8 of the columns' cards face down",
        "Hard: deal 1003286, draw 1: win",
    ]


@pytest.mark.parametrize("text", ["2026-02-30", "26/07/2026", "20260726", "0000-01-01", ""])
def test_a_bad_date_is_refused(capsys, text):
    assert cli.main(["challenges", text, "--json"]) == 2
    out, err = capsys.readouterr()
    assert not out and err.endswith(f"{text!r} is not a date: write one like 2026-07-26\n")
