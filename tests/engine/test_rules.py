import json
import random

import pytest

from klondike_qt.engine import (
    DECK,
    TURN,
    Game,
    IllegalMoveError,
    Move,
    Options,
    Pile,
    Refusal,
    deal,
    legal_moves,
    parse_moves,
    play,
    refusal,
)
from klondike_qt.engine.deals import splitmix64
from tests.games import DATA, EVERY_RULE_SET, WINS, cards, table, wander

EVERY_MOVE = {TURN} | {Move.to(card, pile) for card in DECK for pile in Pile}


def after(position, moves):
    for move in parse_moves(moves):
        position = play(position, move)
    return position


def test_splitmix_matches_its_reference_value():
    assert next(splitmix64(0)) == 0xE220A8397B1DCDAF


@pytest.mark.parametrize("golden", json.loads((DATA / "deals.json").read_text()))
def test_golden_deals(golden):
    position = deal(golden["deal"])
    assert [list(map(str, down + up)) for down, up in position.columns] == golden["columns"]
    assert list(map(str, position.stock)) == golden["stock"]
    assert all(len(up) == 1 for _, up in position.columns)


@pytest.mark.parametrize("win", WINS, ids=lambda win: f"{win.deal}-draw{win.draw}")
def test_winning_lines_win_with_their_score(win):
    position = win.after(None).position
    assert (position.won, position.score, legal_moves(position)) == (True, win.score, [])


@pytest.mark.parametrize("options", EVERY_RULE_SET, ids=str)
def test_random_play_keeps_52_cards_undoes_exactly_and_takes_only_legal_moves(options):
    chance = random.Random(str(options))
    game = Game.new(chance.randrange(2**32), options)
    for _ in range(80):
        position = game.position
        held = [card for pile in Pile for card in position.face_up(pile) + position.face_down(pile)]
        assert sorted(held) == list(DECK)
        for _, up in position.columns:
            assert all(low.fits_on(high) for high, low in zip(up, up[1:], strict=False))  # noqa: RUF007
        legal = set(legal_moves(position))
        assert {move for move in EVERY_MOVE if refusal(position, move) is None} == legal
        with pytest.raises(IllegalMoveError):
            game.play(chance.choice(sorted(EVERY_MOVE - legal, key=str)))
        if not legal:
            break
        game = wander(game, chance, 1)
        assert game.undo().position == position
        assert game.undo().redo().position == game.position
        assert game.undo().seen == game.seen


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("9D-3", Refusal.DOES_NOT_FIT),
        ("9D-7", Refusal.SPACE_NEEDS_KING),
        ("KH-2", Refusal.KING_NEEDS_SPACE),
        ("9D-F", Refusal.NOT_NEXT_ON_FOUNDATION),
        ("9D-1", Refusal.ALREADY_THERE),
        ("2S-F", Refusal.COVERED),
        ("5C-1", Refusal.COVERED),
        ("QS-4", Refusal.FACE_DOWN),
        ("AS-6", Refusal.NO_TAKE_BACK),
        ("D", Refusal.NO_PASS_LEFT),
    ],
)
def test_refusals_give_their_reason(move, reason):
    position = table(
        "QS / 9D", "10C", "10H", "KH", "2S AH", "2D",
        waste="5C 6C", foundations=(0, 0, 0, 1), passes=1, take_back=False,
    )  # fmt: skip
    assert refusal(position, *parse_moves(move)) is reason


@pytest.mark.parametrize("stock", ["AC", "AC 2C", "AC 2C 3C"])
def test_a_short_stock_turns_what_it_has_and_recycles_in_order(stock):
    turned = after(table(stock=stock), "D")
    assert turned.fan == cards(stock)
    assert after(turned, "D")[2:4] == (cards(stock), ())
    assert refusal(table(), TURN) is Refusal.NOTHING_TO_TURN


def test_a_run_may_be_split():
    position = after(table("10C 9D 8S", "9H"), "8S-2")
    assert [up for _, up in position.columns[:2]] == [cards("10C 9D"), cards("9H 8S")]


@pytest.mark.parametrize(("draw", "scores"), [(1, [400, 300, 200, 100]), (3, [500, 500, 480, 460])])
def test_recycling_costs(draw, scores):
    position = table(stock="5C", draw=draw)._replace(points=500)
    assert [after(position, "D D " * passes).score for passes in (1, 2, 3, 4)] == scores


def test_three_passes_allow_two_recycles():
    position = after(table(stock="5C", passes=3), "D D D D D")
    assert refusal(position, TURN) is Refusal.NO_PASS_LEFT


def test_sliding_a_card_off_and_on_a_foundation_gains_nothing():
    position = table("2D", foundations=(1, 0, 0, 0))._replace(points=50)
    assert after(position, "AC-1 AC-F").score == 45
    vegas = position._replace(options=Options(scoring="vegas"))
    assert after(vegas, "AC-1 AC-F").score == vegas.score == -47


def test_a_long_history_is_freed_without_recursion():
    game = Game.replay(1, Options(), [TURN] * 20_000)
    assert (game.step.number, len(game.moves())) == (20_000, 20_000)
    del game
