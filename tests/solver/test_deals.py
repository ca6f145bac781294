from itertools import product
from random import Random

import pytest

from klondike_qt.engine import DRAWS, MAX_DEAL, PASSES, Game, Options, deal
from klondike_qt.solver.coach import follow_coach
from klondike_qt.solver.deals import (
    Level,
    reserve,
    reserve_deal,
    reserve_label,
)
from klondike_qt.solver.grading import casual_results, find_deal, has_level
from klondike_qt.solver.solve import COMPILED, CancelledError, solve
from tests.games import EVERY_RULE_SET
from tests.solver.positions import wins

PROVED_LEVELS = [level for level in Level if level not in (Level.ANY, Level.FAIR)]


@pytest.mark.parametrize("level", PROVED_LEVELS)
@pytest.mark.parametrize("options", EVERY_RULE_SET if COMPILED else EVERY_RULE_SET[:2], ids=repr)
def test_a_found_deal_can_be_won_and_depends_only_on_the_seed(options, level):
    number = find_deal(options, level, 5)
    assert number == find_deal(options, level, 5) != find_deal(options, level, 6)
    position = deal(number, options)
    assert wins(position, solve(position, nodes=5_000_000).moves)


def test_any_deal_is_not_filtered():
    numbers = [find_deal(Options(), Level.ANY, seed) for seed in range(30)]
    assert not all(has_level(number, Options(), Level.WINNABLE) for number in numbers)
    assert max(reserve_deal(Options(), Level.ANY, Random(n)) for n in range(30)) > MAX_DEAL / 2


def test_a_cancelled_search_gives_no_deal():
    with pytest.raises(CancelledError):
        find_deal(Options(), Level.WINNABLE, 1, lambda: True)


@pytest.mark.parametrize(("draw", "passes", "level"), list(product(DRAWS, PASSES, PROVED_LEVELS)))
def test_the_reserve_deals_have_their_levels(draw, passes, level):
    options = Options(draw, passes)
    numbers = reserve()[reserve_label(options, level)]
    assert len(set(numbers)) >= 36
    assert reserve_deal(options, level, Random(1)) in numbers
    for number in numbers if COMPILED else numbers[:2]:
        assert has_level(number, options, level), "run python -m klondike_qt.solver.grading"


@pytest.mark.skipif(not COMPILED, reason="the reserve was won by the compiled coach")
@pytest.mark.parametrize("options", EVERY_RULE_SET, ids=repr)
def test_the_coach_wins_the_reserves_fair_deals(options):
    numbers = reserve()[reserve_label(options, Level.FAIR)]
    assert len(set(numbers)) == 40
    for number in Random(repr(options)).sample(numbers, 2):
        won = follow_coach(Game.new(number, options)).position.won
        assert won, "run python -m klondike_qt.solver.grading"


@pytest.mark.usefixtures("quick_coach")
def test_a_deal_is_fair_only_if_the_coach_wins_it():
    assert follow_coach(Game.new(find_deal(Options(), Level.FAIR, 5))).position.won
    winnable = (number for number in range(3, 60) if has_level(number, Options(), Level.WINNABLE))
    beaten_by = next(n for n in winnable if not follow_coach(Game.new(n)).position.won)
    assert not has_level(beaten_by, Options(), Level.FAIR)


@pytest.mark.parametrize("draw", DRAWS)
def test_a_casual_player_wins_easy_deals_often_and_hard_ones_seldom(draw):
    def share_won(level):
        options = Options(draw)
        numbers = reserve()[reserve_label(options, level)][:10]
        results = [cards for n in numbers for cards in casual_results(deal(n, options))]
        return results.count(52) / len(results)

    assert share_won(Level.EASY) > 0.35
    assert share_won(Level.EASY) > share_won(Level.MEDIUM) > share_won(Level.HARD)
    assert share_won(Level.HARD) < 0.1
