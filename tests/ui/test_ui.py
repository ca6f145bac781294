import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.dialogs.texts import MessagesDialog
from klondike_qt.ui import pages as reading
from klondike_qt.ui.tones import tones_for
from klondike_qt.window.dark_mode import dark_palette
from tests.dialogs.checks import press, rows

LONG = "Moved the 9 of diamonds onto the 10 of clubs, and turned up the queen of spades. " * 3


def contrast(first, second):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(
    "system",
    [
        ("#efefef", "#000000", False),
        ("#eff0f1", "#232629", False),
        ("#303030", "#ffffff", False),
        ("#1e1e1e", "#dfdfdf", False),
        ("#000000", "#ffff00", True),
        ("#ffffff", "#000000", True),
    ],
)
def test_text_colours_are_readable_on_every_ground(system):
    tones = tones_for(*system)
    for ink in (tones.ink, tones.quiet, tones.accent, tones.good, tones.bad, tones.gold):
        assert min(contrast(ink, ground) for ground in (tones.ground, tones.card)) >= 4.5
    assert min(contrast(ink, tones.chosen) for ink in (tones.ink, tones.quiet)) >= 4.5
    assert contrast(tones.on_accent, tones.accent) >= 4.5


def test_an_open_dialog_turns_dark_with_the_system(shown, qapp, qtbot):
    dialog, before = shown(MessagesDialog(None, "Messages", [""])), qapp.palette()

    def lightness():
        return dialog.grab().toImage().pixelColor(dialog.rect().center()).lightness()

    assert lightness() > 200
    qapp.setPalette(dark_palette())
    try:
        qtbot.waitUntil(lambda: lightness() < 80)
    finally:
        qapp.setPalette(before)


def test_a_long_message_is_one_step_and_can_be_copied(shown, qapp):
    dialog = shown(MessagesDialog(None, "Messages", [LONG, "Undone."]))
    assert dialog.page.sizeHintForRow(0) > 2 * dialog.page.sizeHintForRow(1)
    assert rows(dialog.page) == [LONG, "Undone."]
    press(dialog, Qt.Key.Key_Down)
    QTest.keyClick(dialog.page, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert qapp.clipboard().text() == "Undone."


def test_down_shows_the_rest_of_a_paragraph_that_is_taller_than_the_page(shown):
    dialog = shown(MessagesDialog(None, "Messages", [LONG * 12, "Undone."]))
    page = dialog.page
    press(dialog, Qt.Key.Key_Down)
    assert (page.currentRow(), page.verticalScrollBar().value() > 0) == (0, True)
    press(dialog, *[Qt.Key.Key_Down] * 5)
    assert page.currentRow() == 1


def reading_dialog(text):
    dialog = QuestionDialog(None, "Board", "")
    dialog.pane = reading.ReadingPane("Board", text)
    dialog.body.addWidget(dialog.pane)
    dialog.pane.setFocus()
    return dialog


def test_a_line_with_a_caret_is_never_broken(shown):
    dialog = shown(reading_dialog(f"{LONG}\nColumn 2"))
    press(dialog, Qt.Key.Key_Down)
    assert dialog.pane.textCursor().block().text() == "Column 2"


def test_on_windows_the_caret_is_reported_as_a_selection(shown, monkeypatch):
    sent = []

    class Recorder:
        updateAccessibility = staticmethod(lambda event: sent.append(event.type()))

    monkeypatch.setattr(reading, "QAccessible", Recorder)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        dialog = reading_dialog("Column 1\nColumn 2")
    press(shown(dialog), Qt.Key.Key_Down)
    assert sent == [QAccessible.Event.TextSelectionChanged]


def test_an_ampersand_in_a_files_name_is_kept(shown):
    dialog = shown(QuestionDialog(None, "Notice", "Saved A & B.klondike."))
    label = dialog.text
    name = QAccessible.queryAccessibleInterface(label).text(QAccessible.Text.Name)
    assert label.text() == name == "Saved A & B.klondike."
