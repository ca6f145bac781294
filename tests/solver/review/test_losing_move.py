from random import Random

import pytest

from klondike_qt.engine import TURN, Game, Options
from klondike_qt.solver.coach import coach_hint, follow_coach
from klondike_qt.solver.outcomes import Outcome, Review
from klondike_qt.solver.review import losing_move
from klondike_qt.solver.review.losing_move import review_game
from klondike_qt.solver.solve import COMPILED, CancelledError
from tests.games import SHORTEST_WIN, WINS, wander
from tests.solver.blunders import PLAIN, UNFORESEEABLE, planted_blunders

pytestmark = pytest.mark.usefixtures("quick_coach")
PATIENCE = 60  # Seconds; reached only when a test fails.


def test_a_game_that_no_move_lost():
    assert review_game(SHORTEST_WIN.after(None)) == Review(Outcome.WON)
    assert review_game(SHORTEST_WIN.after(40), PATIENCE) == Review(Outcome.STILL_WINNABLE)
    hopeless = wander(Game.new(2), Random(1), 9)
    assert review_game(hopeless, PATIENCE) == Review(Outcome.NEVER_WINNABLE)
    assert review_game(hopeless, 0) == Review(Outcome.UNDECIDED)


def test_a_cancelled_review_gives_no_answer():
    with pytest.raises(CancelledError):
        review_game(Game.new(1), PATIENCE, lambda: True)


def blunders(number):
    won = next(win for win in WINS if (win.deal, win.draw) == (number, 3)).after(None)
    return list(planted_blunders(won, Random(1), 4))


@pytest.mark.skipif(not COMPILED, reason="planting the blunders is slow in plain Python")
def test_a_planted_blunder_is_found_and_is_a_mistake_only_if_it_could_be_foreseen():
    outcomes = {}
    for game, move_number, kind in blunders(4):
        found = review_game(game, PATIENCE)
        assert found[1:4] == (move_number, move_number, game.moves()[move_number - 1])
        before = Game.replay(game.number, game.options, game.moves()[: move_number - 1])
        assert found.better == (coach_hint(before) if found.outcome is Outcome.MISTAKE else None)
        outcomes.setdefault(kind, set()).add(found.outcome)
    assert outcomes[PLAIN] == {Outcome.MISTAKE}
    assert outcomes[UNFORESEEABLE] == {Outcome.BAD_LUCK}


@pytest.mark.parametrize("options", [Options(3), Options(1, 1)], ids=repr)
def test_the_coachs_own_losses_are_bad_luck(options):
    games = (follow_coach(Game.new(number, options)) for number in range(3, 60))
    outcomes = (review_game(game, 0.5).outcome for game in games)
    judged = (each for each in outcomes if each in (Outcome.MISTAKE, Outcome.BAD_LUCK))
    assert [next(judged), next(judged)] == [Outcome.BAD_LUCK] * 2


def turned_once_too_often():
    """In a known win of deal 9, the stock is turned past a card that the win needs."""
    won = next(win for win in WINS if (win.deal, win.draw) == (9, 3))
    return [*won.moves[:97], TURN, TURN, TURN]


def test_the_losing_move_is_found_inside_a_step():
    moves = turned_once_too_often()
    game = Game.from_steps(9, Options(), [moves[:50], moves[50:90], moves[90:]])
    assert review_game(game, PATIENCE)[:4] == (Outcome.MISTAKE, 3, 98, TURN)


@pytest.mark.parametrize("block", [7, 49, 97])
def test_a_long_game_is_searched_in_blocks_with_the_same_result(monkeypatch, block):
    game = Game.replay(9, Options(), turned_once_too_often())
    whole = review_game(game, PATIENCE)
    monkeypatch.setattr(losing_move, "_MOST_POSITIONS", block)
    assert review_game(game, PATIENCE) == whole
    assert review_game(SHORTEST_WIN.after(99), PATIENCE) == Review(Outcome.STILL_WINNABLE)
