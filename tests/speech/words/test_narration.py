import random
import re

import pytest
from PySide6.QtWidgets import QLabel

from klondike_qt.board.handles import Handle
from klondike_qt.engine import DECK, Game, Options, Pile
from klondike_qt.play import settings
from klondike_qt.sound.cues import cues_for
from klondike_qt.speech.words.card_names import NAMES
from tests.games import table, wander

RUN = table("2C 3C 4C 5C / JH 10C 9D", "10S", "KS", stock="AS 2S 3S 4S", passes=3)


# What a foundation takes next follows from its top card, and tells nothing of where that one is.
WANTED = re.compile(r"(That foundation needs|Foundations take) [^.]*")


def cards_named(text):
    text = WANTED.sub("", text)
    return [card for card in DECK if re.search(rf"\b{NAMES[card].source}\b", text.lower())]


@pytest.mark.parametrize(
    ("keys", "heard"),
    [
        ("1", "9 of diamonds, red jack's run, 4 hidden"),
        ("2 Left", "9 of diamonds, column 1, run from jack of hearts, 4 hidden"),
        ("1 Up", "10 of clubs, column 1"),
        ("1 Up Up", "Jack of hearts, column 1, starts the run, 4 hidden"),
        ("1 Down", "Edge."),
        ("1 Up Return", "Picked up 10 of clubs and 1 more."),
        ("1 P", "9 of diamonds to column 2. Uncovered 10 of clubs."),
        ("1 Return 2", "9 of diamonds on 10 of spades. Uncovered 10 of clubs."),
        ("1 Return 3", "9 of diamonds needs a black 10."),
        ("1 Return 4", "An empty column takes only a king."),
        ("1 Return 8", "That foundation needs ace of diamonds first."),
        ("1 P 3 U", "Undone: 9 of diamonds from column 2 back to column 1."),
        ("1 P U R", "Redone. 9 of diamonds from column 1 to column 2. Uncovered 10 of clubs."),
        ("2 P", "No move. 10 of spades needs a red jack."),
        ("Space", "3 of spades, over 2 of spades, ace of spades."),
        ("Space W", "3 of spades"),
        ("W Space", "3 of spades, over 2 of spades, ace of spades."),
        ("1 Return Space", "Put back 9 of diamonds. 3 of spades, over 2 of spades, ace of spades."),
        ("Space U", "Undone: 1 turn. Waste empty."),
        ("Space Space Space", "Stock refilled. 1 pass left after this one."),
        ("Space S", "Stock: 1 card. Waste: 3 cards. 2 passes left after this one."),
        ("Space S S", "Turning reaches 3 of spades. 1 unseen card in reach."),
        ("1 C", "Column 1: 4 hidden, then jack of hearts, 10 of clubs, 9 of diamonds."),
        ("M", "No seen card has a useful move. Turn the stock. 2 unseen cards in reach."),
        ("O", "The foundations are empty."),
        ("O Right L", "The foundations are empty."),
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
        (settings.VERBOSITY, "brief", "9 of diamonds"),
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
    assert "No moves left." in player.press("Space")
    assert "No moves left" not in player.press("Space")


def test_the_board_as_text_has_a_line_for_each_pile(player):
    player.press("Shift+B")
    lines = player.window.text_view.text.toPlainText().splitlines()
    assert (len(lines), lines[-1]) == (10, "Column 7: 6 hidden, then 8 of spades.")


def test_a_move_is_played_from_the_list_and_the_history_has_it(player):
    player.press("Shift+M Down Return Shift+L")
    assert player.dialog.page.text().startswith("Ace of hearts home. Revealed 3")


def test_a_run_is_named_when_the_player_did_not_choose_it(player):
    player.set_table(table("2C / 9D 8S 7H", "10C", stock="AS"))
    player.press("1 Return 2")
    assert player.press("U") == (
        "Undone: 9 of diamonds and 2 more from column 2 back to column 1. "
        "2 of clubs is hidden again."
    )
    assert player.press("R").startswith(
        "Redone. 9 of diamonds and 2 more from column 1 to column 2. Revealed 2 of clubs."
    )


def test_a_card_sent_up_from_face_down_is_told_with_its_column(player):
    player.set_table(table("9C 2H / AH", "9S / AD", "8D", stock="KS"))
    assert player.press("A").startswith(
        "Sent up ace of hearts, ace of diamonds, 2 of hearts from column 1. "
        "Revealed 9 of clubs, column 1. Revealed 9 of spades, column 2."
    )


def test_for_voice_control_a_card_keeps_its_own_name_after_a_move(player):
    player.preferences[settings.CARDS_AS_BUTTONS] = True
    assert player.press("2 P").endswith(
        "3 of diamonds, column 2 | Ace of hearts home. Revealed 3 of diamonds."
    )


@pytest.mark.parametrize("seed", range(4))
def test_nothing_names_a_card_that_has_not_been_seen(player, seed):
    chance = random.Random(seed)
    player.begin(wander(Game.new(seed, Options((3, 1)[seed % 2])), chance, 6))
    player.preferences[settings.FAIR_HINTS] = seed > 1
    player.preferences[settings.VERBOSITY] = ("normal", "learning")[seed % 2]
    keys = [*"BMCOSSILUWPPA12345678HHTTEQ", "Space", "Return", "Up", "Shift+H"]
    for _ in range(100):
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
