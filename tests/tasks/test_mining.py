from random import Random

import pytest

from klondike_qt.engine import Game, Options
from klondike_qt.solver.ordinary import play_ordinarily
from klondike_qt.tasks.goals import TurnUp
from klondike_qt.tasks.mining.__main__ import main
from klondike_qt.tasks.mining.selection import select
from klondike_qt.tasks.mining.shortest import TurnUpSearch
from klondike_qt.tasks.puzzles import Puzzle, Theme, parse_row
from tests.tasks.proofs import fewest_moves


@pytest.mark.parametrize("draw", [3, 1])
def test_the_search_agrees_with_the_engine_even_in_mid_pass(draw):
    answers = set()
    for number in range(4):
        steps = play_ordinarily(Game.new(number, Options(draw)), Random(number)).steps()
        for step in steps[:80:8]:
            search = TurnUpSearch(step.position)
            found = len(next(search.shortest(search.start, 3), ())) or None
            assert found == fewest_moves(step.position, 3), (number, step.number)
            answers.add(found)
    assert answers == {1, 2, 3, None}


def test_the_command_prints_the_same_rows_each_time(capsys):
    main(["700007", "700007"])
    main(["700007", "700007"])
    first, second = capsys.readouterr().out.splitlines()
    assert first == second
    assert parse_row(first).deal == 700007


def test_a_backward_range_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["9", "1"])
    assert "the lower number comes first" in capsys.readouterr().err


def test_selection_keeps_a_rare_sort_and_both_ends_of_a_common_one():
    common = [Puzzle(n, 3, Theme.TWINS, 500 + n, TurnUp(3), "", "") for n in range(200)]
    rare = common[0]._replace(theme=Theme.HOLD_DOWN, rating=900)
    chosen = select([*common, rare])
    assert (chosen[0], chosen[-2:], len(chosen)) == (common[1], [common[-1], rare], 51)
