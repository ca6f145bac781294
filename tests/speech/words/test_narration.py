import random
import re

import pytest
from PySide6.QtWidgets import QLabel

from klondike_qt.board.handles import Handle
from klondike_qt.dialogs.find import search
from klondike_qt.engine import DECK, Game, Options, Pile, parse_card
from klondike_qt.play import settings
from klondike_qt.play.board_commands import find_cards
from klondike_qt.sound.cues import cues_for
from klondike_qt.speech.words.card_names import NAMES
from tests.games import table, wander

RUN = table("2C 3C 4C 5C / JH 10C 9D", "10S", "KS", stock="AS 2S 3S 4S", passes=3)


def cards_named(text):
    return [card for card in DECK if re.search(rf"\b{NAMES[card].source}\b", text.lower())]


@pytest.mark.parametrize(
    ("keys", "heard"),
    [
        ("1", "9 of diamonds, column 1, run from jack of hearts, 4 face down"),
        ("1 Up", "10 of clubs, column 1"),
        ("1 Up Up", "Jack of hearts, column 1, starts the run, 4 face down"),
        ("1 Down", "Edge."),
        ("1 Up Return", "Picked up 10 of clubs and 1 more."),
        ("1 P", "10 of clubs, column 1 | 9 of diamonds on 10 of spades, column 2."),
        ("1 Return 2", "9 of diamonds, column 2 | On 10 of spades. Uncovered 10 of clubs."),
        ("1 Return 3", "9 of diamonds needs a black 10."),
        ("1 Return 4", "An empty column takes only a king."),
        ("1 Return 8", "That foundation needs ace of diamonds first."),
        ("1 P 3 U", "Undone: 9 of diamonds back to column 1."),
        ("2 P", "No move. 10 of spades needs a red jack."),
        ("Space", "3 of spades. Under it 2 of spades, ace of spades."),
        ("W Space", "3 of spades, waste | Under it 2 of spades, ace of spades."),
        ("Space Space Space", "Stock refilled. 1 pass left after this one."),
        ("Space S", "Stock: 1 card. Waste: 3 cards. 2 passes left after this one."),
        ("Space S S", "Turning reaches 3 of spades. 1 unseen card in reach."),
        ("1 C", "Column 1: 4 face down, then jack of hearts, 10 of clubs, 9 of diamonds."),
        ("M", "No card has a useful move. Turn the stock."),
        ("O", "The foundations are empty."),
        ("O Right L", "The foundations are empty."),
        ("I", "Deal 0. Draw three. Time: 0 seconds. 0 moves. Score 0."),
        ("U", "Nothing to undo."),
    ],
)
def test_what_the_last_key_says(player, keys, heard):
    player.set_table(RUN)
    *before, last = keys.split()
    player.press(before)
    assert player.press(last) == heard


@pytest.mark.parametrize(
    ("setting", "value", "name"),
    [
        (settings.VERBOSITY, "brief", "9 of diamonds, column 1"),
        (settings.VERBOSITY, "learning", "9 of diamonds (red), column 1, run from jack of hearts"),
        (settings.SHORT_NAMES, True, "9D c1 4dn"),
    ],
)
def test_verbosity(player, setting, value, name):
    player.preferences[setting] = value
    player.set_table(RUN)
    said = player.press("1")
    assert said.startswith(name) if value == "learning" else said == name


def test_stuck_is_told_only_once_every_reachable_card_has_been_seen(player):
    player.set_table(table("9C / 5H", stock="2S 3S 9S 7S"))
    assert "No moves left" not in player.message + player.press("Space")
    assert player.press("Space").endswith("No moves left. U undoes, N deals again.")
    assert "No moves left" not in player.press("Space")
    assert player.window.message_bar.offer.text() == "New deal"


def test_the_board_as_text_has_a_line_for_each_pile(player):
    player.press("Shift+B")
    lines = player.dialog.pane.toPlainText().splitlines()
    assert (len(lines), lines[-1]) == (10, "Column 7: 6 face down, then 8 of spades.")


def test_a_move_is_played_from_the_list_and_the_history_has_it(player):
    player.press("Shift+M Down Return Shift+L")
    assert player.dialog.pane.toPlainText().startswith("Ace of hearts to foundation. Turned up 3")


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("qh", "queen of hearts"),
        ("Red 7", "red 7"),
        ("10 sp", "10 of spades"),
        ("AS", "ace of spades"),
    ],
)
def test_cards_are_found_as_people_type_them(player, typed, first):
    assert search(player.app.words, typed)[0][0] == first


def test_finding_tells_where_a_seen_card_is_and_no_more(player):
    def find(name):
        find_cards(player.controller, (parse_card(name),))
        return player.message

    assert find("3D") == "3 of diamonds has not been seen."
    player.press("2 P U Space U")
    assert find("3D") == "3 of diamonds is face down in column 2."
    assert find("9D") == "9 of diamonds is 1 turn of the stock away."
    assert (find("JD"), player.controller.cursor.pile) == ("Jack of diamonds is in column 4.", 4)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_names_a_card_that_has_not_been_seen(player, seed):
    chance = random.Random(seed)
    player.begin(wander(Game.new(seed, Options((3, 1)[seed % 2])), chance, 6))
    player.preferences[settings.FAIR_HINTS] = seed > 1
    player.preferences[settings.VERBOSITY] = ("normal", "learning")[seed % 2]
    keys = [*"BMCOSSILUWPPA12345678HH", "Space", "Return", "Up", "Shift+H"]
    for _ in range(150):
        said = player.press(chance.choice(keys))
        names = [handle.accessibleName() for handle in player.window.findChildren(Handle)]
        labels = [label.text() for label in player.window.findChildren(QLabel)]
        assert set(cards_named(" | ".join([said, *names, *labels]))) <= player.controller.game.seen


def test_cues_come_from_the_piles_that_make_them(player):
    heard = []
    player.controller.happened.connect(
        lambda events: heard.extend(
            c for e in events for c in cues_for(e, player.controller.cursor.pile)
        )
    )
    player.press("Left Space 2 Return 3 8")
    assert heard == [
        ("edge", Pile.STOCK), ("stock", Pile.STOCK), ("pick_up", 2), ("refuse", 2),
        ("foundation", Pile.HEARTS), ("turn_up", 2),
    ]  # fmt: skip
