"""The answers that a plan needs, and turning to a card."""

import re
from datetime import date

import pytest

from klondike_qt.engine import Game, Options, Pile, Scoring, format_moves, parse_card
from klondike_qt.play import commands, settings
from klondike_qt.play.events import Origin
from klondike_qt.play.session import new_attempt
from klondike_qt.speech.words.search import Finder
from klondike_qt.storage.kinds import Kind
from tests.games import SHORTEST_WIN, table

WHOLE_PASS = "Space " * 9  # In deal 3, 7H, 10S and 10C fit: the second, sixth and eighth turns.


def find(player, text, key="Return"):
    player.press("Ctrl+F")
    player.dialog.query.setText(text)
    return player.press(key).split(" | ")[-1]


def lines(dialog):
    return [dialog.lines.item(row).text() for row in range(dialog.lines.count())]


def test_useful_moves_say_what_they_gain(player):
    player.set_table(table("8D", "KD / 5S", "9C", "6H", "2C AH", "3S"))
    assert player.press("M") == (
        "Ace of hearts, from column 5 to the foundation. "
        "8 of diamonds, 1 to 3, empties the column. 5 of spades, 2 to 4, turns up a card."
    )
    player.set_table(table("4C 3H", "4S", "KD / AH", foundations=(3, 3, 0, 0)))
    assert "3 of hearts, 1 to 2, frees 4 of clubs." in player.press("M")
    player.set_table(table("4S", "KD / 2S", foundations=(0, 3, 0, 0)))
    assert "from the foundation to column 1, makes a place for 2 of spades." in player.press("M")


def test_useful_moves_name_the_seen_stock_cards_that_fit(player):
    assert "7 of hearts" not in player.press("M")
    normal = player.press(WHOLE_PASS + "M").split(" | ")[-1]
    assert "7 of hearts, 2 turns away, fits 7. 10 of spades, 6 turns away, fits 4." in normal
    board = player.press("B")
    player.preferences[settings.VERBOSITY] = "brief"
    assert player.press("M").startswith("Ace of diamonds home. Ace of hearts home. 7 of hearts, 2")
    assert len(player.press("B")) < 0.7 * len(board)


def test_t_turns_to_each_card_that_fits_as_one_undo_step(player):
    player.press(WHOLE_PASS)
    assert player.press("T") == "7 of hearts, after 2 turns. Fits column 7."
    before = player.position
    assert player.press("T").startswith("10 of spades, after 4 turns.")
    assert player.press("U") == "Undone: 4 turns. Waste: 7 of hearts."
    assert player.position == before


def test_p_plays_the_card_that_t_has_turned_to(player):
    assert player.press(WHOLE_PASS + "2 T P").endswith(
        "7 of hearts to column 7. Waste: 7 of diamonds."
    )


def test_an_ace_is_offered_only_its_foundation(player):
    player.set_table(table("2C", "9H / AH", stock="AD"))
    player.controller.set_open_cards(True)
    assert player.press("M") == (
        "Ace of hearts, from column 2 to the foundation, turns up a card. "
        "Ace of diamonds, 1 turn away, fits the foundation."
    )
    assert "red ace" not in player.press("Q")


def test_t_stops_at_a_new_card_that_fits_and_names_those_it_passed(player):
    player.begin(Game.new(3, Options(passes=3)))
    player.press("Space Space")
    assert player.press("T").startswith("7 of hearts, on top of the waste, fits 7. No other seen")
    player.begin(Game.new(3, Options()))
    player.press("Space Space Space")
    said = player.press("T")
    assert said.startswith("10 of spades, after 3 turns.")
    assert said.endswith("king of clubs, ace of spades, 5 of hearts, 10 of hearts.")


@pytest.mark.parametrize("keys", ["T", "Shift+M Down Down Down Return", "Shift+S Down Down Return"])
def test_turning_to_a_card_asks_before_it_uses_a_limited_pass(player, keys):
    player.begin(Game.new(3, Options(passes=3)))
    player.press("Space " * 8)
    player.press(keys)
    assert player.dialog.text.text().startswith("To reach 7 of hearts, the stock must be refilled.")
    player.press("Esc")
    assert player.position.pass_number == 1
    player.press(keys + " Return")
    assert (player.position.pass_number, player.position.top(Pile.WASTE)) == (2, parse_card("7H"))


def test_the_stock_list_has_the_seen_triples_and_what_is_out_of_reach(player):
    assert player.press("Shift+S") == "8 unseen cards in reach."
    player.begin(Game.new(3, Options(passes=1)))
    player.press("Space Space Space U Shift+S")
    assert lines(player.dialog) == [
        "7 of hearts, on top of the waste, fits 7, over 7 of diamonds, 6 of diamonds.",
        "Jack of spades, 1 turn away, over 9 of hearts, 5 of diamonds.",
        "Out of reach: 9 of diamonds, 3 of spades, and 9 of clubs.",
        "5 unseen cards in reach. Turn the stock.",
    ]
    assert "Jack of spades, after 1 turn" in player.press("Down Return")


def test_the_playable_and_the_wanted_cards(player):
    player.set_table(table("5C / 9D 8S", "", "AS", "8C", waste="2D", foundations=(0, 13, 1, 0)))
    assert player.press("E") == (
        "8 of spades, empty, ace of spades, 8 of clubs, 3 empty. Waste: 2 of diamonds."
    )
    assert player.press("Q") == (
        "Columns take red 7 and any king. "
        "Foundations take ace of clubs, 2 of hearts, and ace of spades."
    )


def test_reading_a_column_keeps_the_focus_and_the_held_card(player):
    player.press("4 Return")
    assert player.press("Ctrl+7") == (
        "Column 7: 6 hidden, then 8 of spades. Holding jack of diamonds."
    )
    assert (player.controller.cursor.pile, player.controller.held) == (4, parse_card("JD"))
    assert all("Holding jack of diamonds." in player.press(key) for key in "BCI")


@pytest.mark.parametrize(
    ("verbosity", "setting", "said"),
    [
        ("normal", "when_learning", False),
        ("learning", "when_learning", True),
        ("normal", "always", True),
        ("learning", "never", False),
    ],
)
def test_where_a_card_fits_is_added_by_a_setting(player, verbosity, setting, said):
    player.preferences[settings.VERBOSITY] = verbosity
    player.preferences[settings.SAY_FITS] = setting
    for keys, column in (("Space Space", 7), ("2 P", 5), ("Return", 5)):
        assert (f"Fits column {column}." in player.press(keys)) == said


def test_the_information_has_the_progress_the_rules_and_the_day(player):
    options = Options(1, passes=1, take_back=False, scoring=Scoring.VEGAS)
    player.controller.begin(
        Game.new(3, options), Origin.CHOSEN, new_attempt(Kind.DAILY, day=date(2026, 3, 4))
    )
    said = player.press("2 P I").split(" | ")[-1]
    assert re.match(r"Deal 3. Daily deal for Wednesday, .*2026. Draw one.", said)
    assert said.endswith(
        "1 card home, 20 hidden. Last pass. Cards stay on the foundations in this game. "
        "Vegas scoring."
    )


def test_cards_are_found_as_people_type_them(player):
    meanings = {
        "qh": "queen of hearts",
        "Red 7": "red 7",
        "red 8s": "red 8",
        "black queens": "black queen",
        "10 sp": "10 of spades",
        "seven of hearts": "7 of hearts",
        "AS": "ace of spades",
        "A-S": "ace of spades",
        "ace": "aces",
        "Aces": "aces",
        "7": "sevens",
        "8's": "eights",
        "red": "red cards",
        "reds": "red cards",
        "hearts": "hearts",
    }
    assert {typed: Finder(player.app.words).search(typed)[0].name for typed in meanings} == meanings


def test_finding_tells_where_a_seen_card_is_and_no_more(player):
    assert find(player, "3D") == "3 of diamonds has not been seen."
    assert find(player, "ace").startswith("Ace of hearts is in column 2. Ace of clubs has not")
    assert player.controller.cursor.pile is Pile.COLUMN_1
    player.press("2 P U Space")
    assert find(player, "3D") == "3 of diamonds is face down in column 2."
    assert find(player, "3S") == "In the stock or waste, out of reach: 3 of spades."
    player.press("U")
    assert find(player, "9D") == "9 of diamonds, 1 turn away."


def test_find_turns_only_to_a_seen_card(player):
    player.press("Space Space U U")
    answers = []
    for text in ("JS", "7D", "red 7"):
        player.press("Ctrl+F")
        player.dialog.query.setText(text)
        player.dialog.turn.click()
        player.settle()
        answers.append(player.message.split(".")[0])
    assert answers == [
        "Jack of spades has not been seen",
        "In the stock or waste, out of reach: 7 of diamonds",
        "7 of hearts, after 2 turns",
    ]
    assert format_moves(player.controller.game.step.moves) == "D D"


def test_open_cards_are_told_as_face_down(player):
    under_three = "Face down, next first: 3 of hearts, 7 of spades."
    stock = "Turn by turn, top card last: 9 of clubs, 3 of spades, 9 of diamonds."
    assert "Face down" not in player.press("B S Ctrl+3 C")
    player.controller.set_open_cards(True)
    for keys, told in (("B", under_three), ("B", stock), ("S", stock), ("C", stock)):
        assert told in player.press(keys)
    assert player.press("Ctrl+3") == f"Column 3: 2 hidden, then 6 of spades. {under_three}"
    assert find(player, "7S") == "7 of spades is face down in column 3."
    player.press("Shift+B")
    assert under_three in player.window.text_view.text.toPlainText()
    player.press("Esc Shift+S")
    assert len(lines(player.dialog)) == 8


def test_the_ask_keys_tell_of_the_game_in_the_viewer_and_move_nothing(player):
    own, viewed = player.controller.game, SHORTEST_WIN.after(30)
    keys = [*"BEQMOS", "Ctrl+4"]
    player.begin(viewed)
    player.press("M")  # Its advice about keys comes once.
    expected = [player.press(key) for key in keys]
    player.begin(own)
    player.controller.view(viewed)
    assert [player.press(key) for key in keys] == expected
    assert f"Deal {viewed.number}." in player.press("I")
    assert "30 moves." in player.press("I")
    for command in (commands.TURN_TO_FIT, commands.MOVE_LIST, commands.STOCK_LIST):
        player.controller.run(command)
        player.settle()
        if player.dialog:
            player.press("Down Return")
    assert (player.controller.game, player.app.session.game) == (viewed, own)
