import hashlib
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from klondike_qt.engine import (
    COLUMNS,
    DECK,
    KING,
    IllegalMoveError,
    goes_up,
    is_take_back,
    parse_moves,
)
from klondike_qt.solver.grading import casual_results
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import decide, with_open_stock
from klondike_qt.tasks.goals import Status, TurnUp, Win, progress
from klondike_qt.tasks.puzzles import (
    PUZZLE_FILE,
    NoSuchPuzzleError,
    Theme,
    all_puzzles,
    format_row,
    puzzle,
    with_turns,
)
from tests.tasks.proofs import fewest_moves

PINNED = 1176, "4e3c899b8472f18501ff685fccfd1a5e4b7451ea570d995880158059dd854041"


def sample(count, wanted):
    return Random(1).sample(list(filter(wanted, all_puzzles())), count)


def short(theme):
    return lambda each: each.theme is theme and each.goal in (TurnUp(3), TurnUp(4))


def test_a_number_keeps_its_puzzle():
    """New puzzles are appended. Raise the count then, but never change what was pinned."""
    count, digest = PINNED
    rows = "\n".join(map(format_row, all_puzzles()[:count]))
    assert hashlib.sha256(rows.encode()).hexdigest() == digest


def test_the_table_is_large_varied_and_small_on_disk():
    table = all_puzzles()
    assert len({each.deal for each in table}) == len(table) >= 1000
    themes = Counter(each.theme for each in table)
    assert min(themes[theme] for theme in Theme) >= 30
    assert {each.goal for each in table} <= {Win(), *map(TurnUp, range(3, 11))}
    assert {each.rating // 200 * 200 for each in table} >= set(range(600, 2200, 200))
    assert PUZZLE_FILE.stat().st_size < 500_000


def test_every_solution_reaches_its_goal_with_its_last_move():
    for number, each in enumerate(all_puzzles(), 1):
        game = each.start()
        start = game.position
        assert not start.waste and game.seen >= set(start.stock), number
        moves = with_turns(start, parse_moves(each.solution_cards))[0]
        found = progress(each.goal, game.play(*moves), game.step.number)
        assert found.status is Status.REACHED, number
        counted = [move for move in moves if move.card or each.goal == Win()]
        assert (found.moves, found.moves_left or 0) == (len(counted), 0), number


@pytest.mark.parametrize(("moves", "count"), [(3, 6), (4, 4), (5, 2), (6, 1)])
def test_the_number_of_moves_is_the_minimum(moves, count):
    for each in sample(count, lambda each: each.goal == TurnUp(moves)):
        assert fewest_moves(each.start().position, moves) == moves, each


def king_to_space(position, move):
    return move.card.rank == KING and move.target.is_column


def splits_run(position, move):
    in_columns = move.target.is_column and position.pile_of(move.card).is_column
    return in_columns and position.under(move.card) is not None


def builds_on_a_card_that_goes_up(position, move):
    under = position.top(move.target)
    return move.target.is_column and under is not None and goes_up(position, under)


@pytest.mark.parametrize(
    ("theme", "idea"),
    [
        (Theme.TAKE_BACK, is_take_back),
        (Theme.SPLIT_RUN, splits_run),
        (Theme.HOLD_DOWN, builds_on_a_card_that_goes_up),
        (Theme.MAKE_SPACE, king_to_space),
        (Theme.KEEP_SPACE, king_to_space),
    ],
)
def test_no_shortest_solution_does_without_the_idea(theme, idea):
    for each in sample(3, short(theme)):
        assert fewest_moves(each.start().position, each.goal.moves, idea) is None, each


def test_shifting_the_triples_costs_a_move_that_an_open_stock_would_save():
    for each in sample(3, short(Theme.SHIFT_TRIPLES)):
        assert fewest_moves(with_open_stock(each.start().position), each.goal.moves - 1), each


def test_the_other_twin_fails():
    def other_twins(position, move):
        twin = DECK[(3 - move.card.suit) * 13 + move.card.rank - 1]
        for other in [move._replace(card=twin), *(move._replace(target=p) for p in COLUMNS)]:
            if other != move and move.target.is_column:
                with suppress(IllegalMoveError):
                    yield with_turns(position, [other])[1]

    for each in sample(3, short(Theme.TWINS)):
        position, moves = each.start().position, parse_moves(each.solution_cards)
        results = []
        for made, move in enumerate(moves[:-1], 1):
            results += [fewest_moves(p, len(moves) - made) for p in other_twins(position, move)]
            position = with_turns(position, [move])[1]
        assert None in results, each


def test_playing_what_offers_itself_loses_an_ending():
    for each in sample(10, lambda each: each.goal == Win()):
        assert 52 not in casual_results(each.start().position), each


def test_an_ending_about_taking_back_cannot_be_won_without():
    for each in sample(5, lambda each: (each.theme, each.goal) == (Theme.TAKE_BACK, Win())):
        position = each.start().position
        position = position._replace(options=replace(position.options, take_back=False))
        assert decide(position).verdict is Verdict.UNWINNABLE, each


@pytest.mark.parametrize("number", [0, -1, 10**6])
def test_a_number_outside_the_table_is_refused(number):
    with pytest.raises(NoSuchPuzzleError, match=f"no puzzle {number}: they go from 1 to"):
        puzzle(number)
