"""The list of commands with their keys, in the settings."""

from collections.abc import Callable

from PySide6.QtWidgets import QListWidget, QPushButton, QVBoxLayout, QWidget

from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.play.commands import COMMANDS, Command
from klondike_qt.play.keymap import Keymap, key_label
from klondike_qt.speech.words.wording import listed
from klondike_qt.text import Text, translate

from .key_capture import KeyCaptureDialog

_NAME = Text("Keys", "Keys", "Name of the list of commands")


def keys_line(command: Command, keys: list[str]) -> str:
    if not keys:
        return translate("Keys", "{command}: no key", "It has none").format(command=command.name)
    text = translate("Keys", "{command}: {keys}", "A command and its keys")
    return text.format(command=command.name, keys=listed(map(key_label, keys)))


def searchable_line(keymap: Keymap, command: Command) -> str:
    return f"{_NAME} {keys_line(command, keymap.bound_keys(command))}"


class KeyEditor(QWidget):
    def __init__(self, keymap: Keymap, speak: Callable[[str], None]) -> None:
        super().__init__()
        self._keymap, self._speak = keymap, speak
        self.lines = QListWidget()
        self.lines.setWordWrap(True)
        self.lines.addItems([keys_line(each, keymap.bound_keys(each)) for each in COMMANDS])
        self.lines.setCurrentRow(0)
        self.lines.setMinimumHeight(self.fontMetrics().height() * 9)
        self.lines.itemActivated.connect(self._add)
        self.add, self.clear, self.reset = (QPushButton(autoDefault=False) for _ in range(3))
        self.add.clicked.connect(self._add)
        self.clear.clicked.connect(self._clear)
        self.reset.clicked.connect(self._ask_reset)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in self.tab_stops():
            layout.addWidget(widget)
        keymap.changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        self.lines.setAccessibleName(str(_NAME))
        self.add.setText(translate("Keys", "Add a key…", "Button: for the chosen command"))
        self.clear.setText(translate("Keys", "Remove its keys", "Button: of the chosen command"))
        self.reset.setText(translate("Keys", "Reset all keys…", "Button: back to the defaults"))
        for row, command in enumerate(COMMANDS):
            self.lines.item(row).setText(keys_line(command, self._keymap.bound_keys(command)))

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
