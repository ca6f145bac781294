import json
import os
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from functools import reduce
from random import Random
from statistics import median

import pytest

from klondike_qt.engine import DECK, Options, deal, is_take_back, legal_moves, play
from klondike_qt.solver import solve as solving
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import COMPILED, decide, solve
from klondike_qt.solver.table import KeyTable
from klondike_qt.storage.daily_deals import deal_of_the_day
from tests.games import DATA, EVERY_RULE_SET, SHORTEST_WIN, table
from tests.solver.positions import LONELYBOT, exhaustive, late_position, table_of, wins

# Plain Python is about fifty times slower, so it gets a sample of the long tests.
STRIDE = 1 if COMPILED else 25
every_rule_set = pytest.mark.parametrize("options", EVERY_RULE_SET, ids=repr)


@pytest.mark.parametrize("draw", [3, 1])
def test_no_verdict_contradicts_lonelybot(draw):
    numbers = range(2, 1001, STRIDE)
    verdicts = {n: decide(deal(n, Options(draw)), nodes=100_000).verdict for n in numbers}
    decided = {n: verdict for n, verdict in verdicts.items() if verdict is not Verdict.UNKNOWN}
    assert decided == {n: LONELYBOT[n, draw]["verdict"] for n in decided}
    assert len(decided) >= 0.94 * len(numbers)


@every_rule_set
def test_lines_win_on_the_engine_and_never_come_back_to_a_position(options):
    starts = (deal(number, options) for number in range(1, 2000))
    solved = ((start, solve(start, nodes=3000).moves) for start in starts)
    lines = ((start, moves) for start, moves in solved if moves)
    for _ in range(10 if COMPILED else 2):
        position, moves = next(lines)
        passed = {table_of(position)}
        for move in moves:
            position = play(position, move)
            assert table_of(position) not in passed
            passed.add(table_of(position))
        assert position.won


@every_rule_set
def test_late_verdicts_equal_those_of_an_exhaustive_search(options):
    random, compared = Random(repr(options)), Counter()
    while compared[False] < 6 or compared[True] < 15:
        position = late_position(random, options, random.randint(10, 18))
        solution = solve(position, nodes=100_000)
        assert solution.verdict is not Verdict.UNKNOWN
        assert wins(position, solution.moves) == (solution.verdict is Verdict.WINNABLE)
        if solution.moves and compared[True] >= 15:
            continue  # The line is proof, and the exhaustive search is slow.
        if (can_win := exhaustive(position, 400)) is not None:
            assert can_win == (solution.verdict is Verdict.WINNABLE), position
            compared[can_win] += 1


@every_rule_set
def test_no_move_leads_from_a_lost_position_to_a_winnable_one(options):
    """A pruning rule that loses a win shows up just where careless play loses the game."""
    random, borders = Random(repr(options)), 0
    while borders < (12 if COMPILED else 2):
        position = deal(random.getrandbits(32), options)
        moves = solve(position, nodes=3000).moves
        position = reduce(play, moves[: random.randint(0, len(moves) // 2)], position)
        verdict = Verdict.WINNABLE if moves else Verdict.UNKNOWN
        for _ in range(60):
            if verdict is not Verdict.WINNABLE or position.won:
                break
            position = play(position, random.choice(legal_moves(position)))
            verdict = decide(position, nodes=3000).verdict
        if verdict is Verdict.UNWINNABLE:
            borders += 1
            for move in legal_moves(position):
                assert decide(play(position, move), nodes=3000).verdict is not Verdict.WINNABLE


@pytest.mark.parametrize(("number", "draw"), [(758, 3), (961, 3), (372, 1)])
def test_a_win_that_needs_a_take_back_is_found(number, draw):
    without = deal(number, Options(draw, take_back=False))
    assert decide(without, nodes=300_000).verdict is Verdict.UNWINNABLE
    position, take_backs = deal(number, Options(draw)), 0
    for move in solve(position, nodes=300_000).moves:
        take_backs += is_take_back(position, move)
        position = play(position, move)
    assert position.won
    assert take_backs


@pytest.mark.parametrize("year", [2026, 2027])
def test_every_daily_deal_is_proved_winnable(year):
    for day in range(0, 365, STRIDE):
        position = deal(deal_of_the_day(date(year, 1, 1) + timedelta(day)).number)
        assert wins(position, solve(position, nodes=100_000_000).moves), day


@pytest.mark.parametrize("nodes", [0, 1, 500, 5000])
def test_running_out_of_nodes_is_unknown_not_lost(nodes):
    solution = solve(deal(1), nodes=nodes)
    assert (solution.verdict, solution.moves, solution.nodes) == (Verdict.UNKNOWN, (), nodes)


def test_running_out_of_time_is_unknown():
    assert solve(deal(1), seconds=0).verdict is Verdict.UNKNOWN


def test_cancelling_stops_a_search_within_a_thousand_nodes_or_so():
    answers = iter([False] * 20)
    solution = solve(deal(1), cancelled=lambda: next(answers, True))
    assert solution.verdict is Verdict.UNKNOWN
    assert 0 < solution.nodes <= 21 * 1024


def test_ctrl_c_gets_out_of_a_search():
    def interrupt():
        raise KeyboardInterrupt

    search = solving.Search(solving.bitboard_of(deal(1)), 10, interrupt)
    with pytest.raises(KeyboardInterrupt):
        search.run(5000, 0)


def test_a_full_table_slows_the_search_but_keeps_it_right(monkeypatch):
    roomy = {n: decide(deal(n), nodes=5000) for n in range(2, 200, 1 if COMPILED else 4)}
    monkeypatch.setattr(solving, "_TABLE_BITS", 10)
    monkeypatch.setattr(solving, "_EASIER_TABLE_BITS", 10)
    cramped = {n: decide(deal(n), nodes=5000) for n in roomy}
    assert roomy != cramped
    for number, decision in cramped.items():
        assert decision.verdict in (Verdict.UNKNOWN, LONELYBOT[number, 3]["verdict"])


def test_the_table_keeps_its_keys_as_it_grows_and_stops_at_its_limit():
    keys = [cards << 8 | 128 for cards in Random(1).sample(range(2**55), 40_000)]
    lost = KeyTable(14, 3)
    for key in keys[:3000]:
        lost.add(key)
    assert all(map(lost.has, keys[:3000]))
    for key in keys[3000:30_000]:
        lost.add(key)
    assert lost.size_bits == 14
    assert not any(map(lost.has, keys[30_000:]))


def test_a_won_game_is_winnable_with_no_moves():
    solution = solve(SHORTEST_WIN.after(None).position, nodes=10)
    assert (solution.verdict, solution.moves) == (Verdict.WINNABLE, ())


def test_a_line_stops_at_the_win():
    """The search takes eight cards back here, and a shortened line once kept that for the end."""
    position = table(
        "KH QS JD 10S 9D 8C 7H 6C 5H 4C 3D",
        "5D",
        "",
        "QD",
        "4S 6H / 5S",
        "QC KD / JH 10C 9H 8S",
        "QH JC 10D 9S 8D 7C 6D 5C 4D",
        waste="JS 8H 9C 7D 6S KS 2D 7S KC 10H",
        foundations=(3, 1, 4, 3),
    )
    assert wins(position, solve(position).moves)


def test_lines_are_short():
    lines = [solve(deal(number), nodes=3000).moves for number in range(1, 200 if COMPILED else 30)]
    assert median(len(line) for line in lines if line) <= (131 if COMPILED else 135)


def test_a_position_that_no_deal_leads_to_is_refused():
    with pytest.raises(ValueError, match="no deal leads"):
        solve(table()._replace(stock=DECK))


_SAMPLE = """
import json
from klondike_qt.engine import deal
from klondike_qt.solver.deals import Level
from klondike_qt.solver.grading import find_deal
from klondike_qt.solver.solve import COMPILED, solve
from tests.games import EVERY_RULE_SET

results = []
for index, options in enumerate(EVERY_RULE_SET):
    for number in range(3 * index + 1, 3 * index + 4):
        solution = solve(deal(number, options), nodes=4000)
        results.append([solution.verdict, solution.nodes, str(solution.moves)])
results.append([find_deal(EVERY_RULE_SET[0], level, 1) for level in Level if level != "fair"])
print(json.dumps([COMPILED, results]))
"""


@pytest.mark.skipif(
    not COMPILED and os.environ.get("CI", "").lower() != "true",
    reason="the solver is not compiled here: install the project with a C compiler",
)
def test_both_builds_visit_the_same_nodes_and_find_the_same_lines_and_deals():
    def run(prelude):
        command = [sys.executable, "-c", prelude + _SAMPLE]
        return json.loads(subprocess.check_output(command, cwd=DATA.parent.parent))

    is_compiled, compiled = run("")
    still_compiled, plain = run("from tests.solver.builds import *; use_plain_build()")
    assert (is_compiled, still_compiled) == (True, False)
    assert compiled == plain, "if the source has changed, build it again"
