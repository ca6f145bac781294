"""Turning the stock several times: to a card that fits, and as a hint has said."""

import pytest

from klondike_qt.engine import Game, Options, Pile, format_moves, parse_card
from tests.games import table


def test_t_searches_the_first_pass_as_one_step_and_names_every_new_card(player):
    start, seen = player.position, player.controller.game.seen
    said = player.press("T").lower()
    assert player.position.top(Pile.WASTE) == parse_card("7H")
    new = player.controller.game.seen - seen
    assert len(new) == 6 and all(player.app.words.card(card) in said for card in new)
    player.press("U")
    assert player.position == start


def test_with_limited_passes_t_does_not_turn_into_the_unknown(player):
    player.begin(Game.new(3, Options(passes=3)))
    assert player.press("T").startswith("No seen card in reach fits.")
    assert not player.position.waste


def test_if_nothing_fits_t_stops_once_all_has_been_seen(player):
    player.set_table(table("KD / 5S", "6H", stock="9C 9D 9H JC JD JH"))
    assert "No seen card in reach fits." in player.press("T")
    game = player.controller.game
    assert not game.position.stock and game.position.pass_number == 1
    assert player.press("T") == "No seen card in reach fits."
    assert player.controller.game is game


def test_t_comes_back_to_the_only_card_that_fits(player):
    player.set_table(table("KD / 5S", "6H", stock="9C 9D 4H JC JD JH"))
    player.press("T T")
    assert player.position.top(Pile.WASTE) == parse_card("4H")
    assert parse_card("JH") in player.controller.game.seen


@pytest.mark.parametrize("key", ["H", "G"])
def test_playing_a_hint_makes_all_the_turns_that_it_named(player, key):
    for _ in range(60):
        player.press(key)
        player.wait_until(lambda: player.app.advisor.hint)
        turns = player.app.advisor.hint.turns
        player.press(f"Shift+{key}")
        if turns > 1:
            break
    assert turns > 1
    assert format_moves(player.controller.game.step.moves).split() == ["D"] * turns
