from random import Random

import pytest

from klondike_qt.engine import Game, Options, parse_moves
from klondike_qt.solver.ordinary import play_ordinarily
from klondike_qt.solver.outcomes import CauseKind, Outcome, StockSlip
from klondike_qt.solver.review.causes import find_cause
from klondike_qt.solver.review.earlier import before_move
from klondike_qt.solver.review.losing_move import review_game
from klondike_qt.solver.solve import COMPILED
from tests.games import stored_game
from tests.solver.review.causes import PATIENCE, check_cause

pytestmark = pytest.mark.skipif(not COMPILED, reason="proving the losses is slow in plain Python")


@pytest.mark.parametrize(
    ("name", "outcome", "kind", "cards"),
    [
        ("lost-118", Outcome.MISTAKE, CauseKind.PLACE_TAKEN, "JH JD"),
        ("lost-114", Outcome.BAD_LUCK, CauseKind.PLACE_TAKEN, "5S 5C"),
        ("lost-107", Outcome.BAD_LUCK, CauseKind.STOCK_ORDER, "AD 7D"),
    ],
)
def test_the_cause_of_a_real_loss(name, outcome, kind, cards):
    review = review_game(stored_game(name), PATIENCE)
    assert (review.outcome, review.cause.kind) == (outcome, kind)
    assert " ".join(map(str, review.cause.cards)) == cards
    check_cause(stored_game(name), review)


def test_the_winning_line_follows_the_coach_when_that_wins():
    assert review_game(stored_game("lost-118"), PATIENCE).line[:3] == tuple(parse_moves("D D JD-5"))


@pytest.mark.parametrize(("number", "covered"), [(100_031, "5C"), (100_030, "5H")])
def test_a_loss_of_another_kind_names_the_card_that_was_covered(number, covered):
    game = play_ordinarily(Game.new(number, Options(1)), Random(number))
    review = review_game(game, PATIENCE)
    assert (review.cause.kind, str(review.cause.covered)) == (CauseKind.OTHER, covered)
    check_cause(game, review)


def test_a_cause_that_is_not_found_in_time_claims_nothing():
    game = stored_game("lost-118")
    cause, line = find_cause(before_move(game, 72).position, game.moves()[71], [()], lambda: True)
    assert (cause.kind, cause.cards, line) == (CauseKind.OTHER, (), ())


def test_every_cause_of_an_ordinary_players_losses_is_true():
    found = set()
    for options in Options(3), Options(1, take_back=False), Options(3, 3), Options(1, 3):
        for number in range(1, 16):
            game = play_ordinarily(Game.new(number, options), Random(number))
            review = review_game(game, 0.2)
            if review.line:
                check_cause(game, review)
                found |= {review.cause.kind, review.cause.slip}
    kinds = {CauseKind.PLACE_TAKEN, CauseKind.SENT_HOME, CauseKind.STOCK_ORDER}
    assert found >= {*kinds, StockSlip.CARD_TAKEN, StockSlip.TURNED_PAST}
