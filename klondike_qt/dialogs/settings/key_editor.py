"""The list of commands with their keys, in the settings."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from klondike_qt.dialogs.key_words import keys_line
from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.play.commands import COMMANDS, Command
from klondike_qt.play.commands.keymap import Keymap, key_label
from klondike_qt.text import Text, translate
from klondike_qt.ui.inputs import WrappingButton
from klondike_qt.ui.key_caps import caps_height, paint_caps
from klondike_qt.ui.layouts import Grid
from klondike_qt.ui.painted_list import PaintedList
from klondike_qt.ui.text_layout import mirrored, paint_text, text_height
from klondike_qt.ui.tones import paint_box, paint_focus, tones

from .key_capture import KeyCaptureDialog

_NAME = Text("Keys", "Keys", "Name of the list of commands")
_PADDING = 8


def searchable_line(keymap: Keymap, command: Command) -> str:
    return f"{_NAME} {keys_line(command, keymap.bound_keys(command))}"


class CommandList(PaintedList):
    """Commands, each with its keys or its button as key caps."""

    def __init__(self, listed: Sequence[Command], caps: Callable[[Command], list[str]]) -> None:
        super().__init__()
        self._commands, self._caps_of = listed, caps
        self.addItems([command.name for command in listed])
        self.setCurrentRow(0)

    def show_lines(self, lines: Sequence[str]) -> None:
        """Give each row the words that a listener hears."""
        for row, line in enumerate(lines):
            self.item(row).setText(line)
        self.doItemsLayout()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        room = self.screen().availableSize().height() - 21 * line  # The buttons stay in view.
        return QSize(12 * line, min(26 * line, max(room, 140)))

    def _caps(self, row: int) -> list[str]:
        return self._caps_of(self._commands[row])

    def row_size(self, row: int, width: int) -> QSize:
        half = width // 2 - _PADDING
        name = text_height(self.font(), self._commands[row].name, half)
        caps = caps_height(self.font(), self._caps(row) or [" "], half)
        return QSize(width, max(name, caps) + _PADDING)

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        if row == self.currentRow():
            paint_box(painter, area, 6, tones().chosen)
        if self.is_focused(row):
            paint_focus(painter, area, 6)
        half = area.width() // 2 - _PADDING
        name = QRect(area.left() + _PADDING, area.top(), half, area.height())
        caps = name.translated(half, 0)
        name, caps = mirrored(painter, area, name), mirrored(painter, area, caps)
        paint_text(painter, name, self._commands[row].name, self.font(), tones().ink)
        paint_caps(painter, caps, self.font(), self._caps(row))


class KeyEditor(QWidget):
    """The list, and the buttons that change the keys of the chosen command."""

    def __init__(self, keymap: Keymap, speak: Callable[[str], None]) -> None:
        super().__init__()
        self._keymap, self._speak = keymap, speak
        self.lines = CommandList(COMMANDS, lambda c: list(map(key_label, keymap.bound_keys(c))))
        self.lines.itemActivated.connect(self._add)
        self.add, self.clear, self.reset = (WrappingButton() for _ in range(3))
        self.add.clicked.connect(self._add)
        self.clear.clicked.connect(self._clear)
        self.reset.clicked.connect(self._ask_reset)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.lines)
        layout.addWidget(Grid([self.add, self.clear, self.reset]))
        keymap.changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        self.lines.setAccessibleName(str(_NAME))
        self.add.setText(translate("Keys", "Add a key…", "Button: for the chosen command"))
        self.clear.setText(translate("Keys", "Remove its keys", "Button: of the chosen command"))
        self.reset.setText(translate("Keys", "Reset all keys…", "Button: back to the defaults"))
        self.lines.show_lines([keys_line(c, self._keymap.bound_keys(c)) for c in COMMANDS])

    def tab_stops(self) -> list[QWidget]:
        return [self.lines, self.add, self.clear, self.reset]

    def show_matching(self, matches: Callable[[str], bool]) -> None:
        """Hide the other commands."""
        fits = [matches(searchable_line(self._keymap, command)) for command in COMMANDS]
        for row, fit in enumerate(fits):
            self.lines.setRowHidden(row, not fit)
        if any(fits) and not fits[self.lines.currentRow()]:
            self.lines.setCurrentRow(fits.index(True))

    def _tell_keys(self) -> None:
        self._speak(self.lines.currentItem().text())

    def _add(self) -> None:
        command = COMMANDS[self.lines.currentRow()]
        dialog = KeyCaptureDialog(self, self._keymap, self._speak, command)
        dialog.accepted.connect(self._tell_keys)
        dialog.open()

    def _clear(self) -> None:
        self._keymap.clear(COMMANDS[self.lines.currentRow()])
        self._tell_keys()

    def _ask_reset(self) -> None:
        dialog = QuestionDialog(
            self,
            translate("Keys", "Reset all keys", "Dialog title"),
            translate("Keys", "Give every command its default keys again?", "Question"),
            translate("Keys", "Reset", "Button"),
            risky=True,
        )
        dialog.accepted.connect(self._reset)
        dialog.open()

    def _reset(self) -> None:
        self._keymap.reset()
        self._speak(translate("Keys", "All keys are reset.", "They are the defaults again"))
