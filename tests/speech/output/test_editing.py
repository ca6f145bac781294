"""What the own voice says in text, and of keys."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLineEdit, QSpinBox, QVBoxLayout

from klondike_qt.play import settings
from klondike_qt.play.commands.keymap import spoken_keys
from klondike_qt.play.settings.values import Output
from klondike_qt.ui.pages import ReadingPane

Key = QKeySequence.StandardKey


@pytest.fixture
def work(player, monkeypatch):
    """Opens a control under the own voice. Each key, or text to type, gives what was said."""
    said = []
    monkeypatch.setattr(player.app.speaker, "say", lambda text, *_: said.append(text))
    player.preferences[settings.OUTPUT] = Output.VOICE

    def open_with(widget):
        dialog = QDialog(player.window)
        QVBoxLayout(dialog).addWidget(widget)
        dialog.open()
        player.settle()

        def hear(key):
            said.clear()
            if isinstance(key, str):
                QTest.keyClicks(widget, key)
                player.settle()
            else:
                player.press([QKeySequence(key).toString() if isinstance(key, Key) else key.name])
            return " | ".join(said)

        return lambda *keys: [hear(key) for key in keys]

    return open_with


BACKSPACE, UP = SimpleNamespace(name="Backspace"), SimpleNamespace(name="Up")
LEFT, RIGHT = Key.MoveToPreviousChar, Key.MoveToNextChar


def test_a_field_says_what_is_typed_and_deleted(work):
    hear = work(QLineEdit())
    assert hear(*"red 7,") == ["r", "e", "d", "Space", "7", "Comma"]
    assert hear(BACKSPACE, LEFT, SimpleNamespace(name="Del")) == ["Comma", "7", "7"]
    assert hear(BACKSPACE, Key.DeleteStartOfWord) == ["Space", "red"]


def test_the_arrows_say_characters_and_words(work):
    hear = work(QLineEdit("🂡 see red"))
    assert hear(RIGHT, RIGHT, LEFT, LEFT) == ["blank", "blank", "d", "e"]
    assert hear(*[Key.MoveToPreviousWord] * 2, RIGHT, RIGHT) == ["red", "see", "e", "e"]


def test_a_selection_is_named_and_typing_replaces_it(work):
    hear = work(QLineEdit("red"))
    hear(RIGHT)
    left, right = Key.SelectPreviousChar, Key.SelectNextChar
    assert hear(left, left, right) == ["d, selected", "e, selected", "e, unselected"]
    assert hear(Key.SelectAll, "r") == ["re, selected", "r"]


def test_read_only_text_is_read_by_lines_words_and_characters(work):
    hear = work(ReadingPane("Text", "One two\nSame\nSame\n\nLast"))
    assert hear(RIGHT, Key.MoveToNextWord, "x") == ["n", "two", ""]
    assert hear(*[Key.MoveToNextLine] * 5) == ["Same", "Same", "blank", "Last", "Last"]


def test_a_spin_box_says_its_whole_value_when_stepped(work):
    hear = work(QSpinBox(maximum=999, value=41))
    assert hear(UP, "7", "5", UP) == ["42.", "7", "5", "76."]


@pytest.mark.parametrize(
    ("label", "words"),
    [("⌘E", "Command+E"), ("⇧⌘Z", "Shift+Command+Z"), ("⎋", "Esc"), ("⌥↵", "Option+Enter")],
)
def test_the_key_signs_of_macos_are_spoken_as_words(qapp, label, words):
    assert spoken_keys(label, "darwin") == words
    assert spoken_keys(label, "linux") == label
