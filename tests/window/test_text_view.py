"""Playing from the board as text."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from klondike_qt.engine import Pile, parse_card
from klondike_qt.play import settings
from klondike_qt.play.cursor import spots
from klondike_qt.speech.output.speaker import Speaker
from tests.catalogue_tour import for_languages
from tests.games import SHORTEST_WIN, table
from tests.player import keys_to_play


@pytest.fixture
def text(player):
    player.set_table(table("2C / 9D 8S 7H", "KD / 10C", "4C / 8C", "AH", stock="AS 5D 6D QC"))
    player.press("Shift+B")
    return player.window.text_view.text


def caret_at(text, words, shift=1):
    caret = text.textCursor()
    caret.setPosition(text.toPlainText().index(words) + shift)
    return caret


def route(player, text, words, shift=1):
    """What a routing key does."""
    text.setTextCursor(caret_at(text, words, shift))
    player.settle()


def test_it_is_no_dialog_and_has_a_line_for_each_pile(player, text):
    lines = text.toPlainText().splitlines()
    assert (player.dialog, len(lines)) == (None, 10)
    assert lines[4] == "Column 2: 1 hidden, then 10 of clubs."


def test_a_game_is_won_by_the_playing_keys_without_leaving_it(player, text):
    player.begin(SHORTEST_WIN.after(0))
    for keys in keys_to_play(SHORTEST_WIN.after(0), SHORTEST_WIN.moves):
        assert text.hasFocus()
        assert player.press(keys)
    assert player.position.won


def test_a_turn_rewrites_the_lines_and_leaves_the_caret(player, text):
    player.press("Down Down Down Right Right Right")
    player.press("Space")
    assert "Waste: 6 of diamonds" in text.toPlainText()
    assert (text.textCursor().blockNumber(), text.textCursor().positionInBlock()) == (3, 3)


def test_enter_takes_the_card_under_the_caret_and_escape_backs_out(player, text):
    player.press("1" + " Ctrl+Right" * 11 + " Return")
    assert player.controller.held == parse_card("8S")
    assert "[8 of spades]" in text.toPlainText()
    player.press("Esc")
    assert (player.controller.held, text.hasFocus()) == (None, True)
    player.press("Esc")
    assert player.window.text_view is None and player.board.handles.current.hasFocus()


def test_routing_keys_move_a_card_and_turn_the_stock_again_and_again(player, text):
    route(player, text, "7 of hearts")
    route(player, text, "Column 3")
    assert player.position.top(Pile.COLUMN_3) == parse_card("7H")
    route(player, text, "Stock")
    route(player, text, "Stock")
    assert not player.position.stock


def test_panning_to_another_line_plays_nothing(player, text):
    route(player, text, "Column 2", 0)
    assert (player.controller.held, player.controller.cursor.pile) == (None, Pile.COLUMN_2)
    route(player, text, "Column 2", -1)
    assert (player.controller.held, player.controller.cursor.pile) == (None, Pile.COLUMN_1)


def test_the_mouse_plays(player, text):
    def at(words):
        return text.cursorRect(caret_at(text, words)).center()

    for words in ("9 of diamonds", "10 of clubs", "ace of hearts"):
        QTest.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=at(words))
    assert player.position.top(Pile.COLUMN_2) == parse_card("7H")
    QTest.mouseDClick(text.viewport(), Qt.MouseButton.LeftButton, pos=at("ace of hearts"))
    assert player.position.cards_home == 1


def test_a_pause_hides_the_cards_and_a_routing_key_only_ends_it(player, text):
    player.press("Ctrl+P")
    assert " of " not in text.toPlainText()
    route(player, text, "Column 2")
    assert "10 of clubs" in text.toPlainText() and player.controller.held is None


def test_it_follows_the_viewer_and_moves_no_card_there(player, text):
    viewed = SHORTEST_WIN.after(30)
    player.begin(SHORTEST_WIN.after(0))
    player.controller.view(viewed)
    player.press("B")
    assert player.app.words.card(viewed.position.top(Pile.COLUMN_7)) in text.lines[-1].text
    route(player, text, "Column 7")
    assert (player.controller.held, player.controller.cursor.pile) == (None, Pile.COLUMN_7)


@for_languages("en", "ru", "ja")
def test_every_card_is_found_in_its_line(player, text, language):
    player.app.translations.apply(language)
    for short in (False, True):
        player.preferences[settings.SHORT_NAMES] = short
        for moves in (20, 45):
            player.begin(SHORTEST_WIN.after(moves))
            found = [line.spot_at(m.start) for line in text.lines for m in line.mentions]
            assert set(found) == {spot for spot in spots(player.position) if spot.card}, short


def test_the_own_voice_reads_a_line_for_an_arrow_but_not_after_an_answer(player, text, monkeypatch):
    said = []
    monkeypatch.setattr(Speaker, "_speak_directly", lambda self, _: said.append(self._take().text))
    player.press("F8 Down")
    assert said[-1] == "Waste empty."
    said.clear()
    player.press("Space 2 Return")
    assert len(said) == 3 and not any("Waste:" in told or "Column 2:" in told for told in said)
