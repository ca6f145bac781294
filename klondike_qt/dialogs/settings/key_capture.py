"""Ask for a key, and name the command that has it now."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from klondike_qt.dialogs.base import Button, Dialog, Role
from klondike_qt.input.keypad import OwnKeyEvent
from klondike_qt.play.commands import Command
from klondike_qt.play.commands.key_names import TAKES_EVERY_KEY, is_modifier, key_names
from klondike_qt.play.commands.keymap import Keymap, key_label
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.labels import heading, problem_label

_LEAVING_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


class KeyCaptureDialog(Dialog):
    """A free key is taken at once. One that another command has needs the button too."""

    def __init__(
        self, parent: QWidget | None, keymap: Keymap, speak: Callable[[str], None], command: Command
    ) -> None:
        title = translate("Keys", "New key for {command}", "Dialog title")
        super().__init__(parent, title.format(command=command.name), Button.Cancel)
        self._keymap, self._speak, self._command, self._name = keymap, speak, command, ""
        prompt = translate("Keys", "Press the new key:", "Label of a field")
        self.field = QLineEdit(readOnly=True)
        self.field.setProperty(TAKES_EVERY_KEY, True)
        self.field.installEventFilter(self)
        self.conflict = problem_label()
        self.add_header(Icon.KEYBOARD)
        for widget in (heading(prompt, self.field), self.field, self.conflict):
            self.body.addWidget(widget)
        label = translate("Keys", "Take the key", "Button: give it to this command instead")
        self.replace = self.add_button(label, Role.AcceptRole)
        self.replace.hide()
        self.field.setFocus()
        self.resize_in_lines(28)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() in _LEAVING_KEYS or is_modifier(event):
            return False
        if isinstance(event, OwnKeyEvent):  # From a gamepad or a switch, which have no keys.
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._consider(key_names(event))
        return True

    def accept(self) -> None:
        self._keymap.bind(self._command, self._name)
        super().accept()

    def _consider(self, names: list[str]) -> None:
        self._name = names[0]
        self.field.setText(key_label(self._name))
        owner = next(filter(None, map(self._keymap.owner, names)), self._command)
        if owner is self._command:
            self.accept()
            return
        text = translate("Keys", "{key} already belongs to {command}.", "A conflict between keys")
        self.conflict.setText(text.format(key=key_label(self._name), command=owner.name))
        self.replace.show()
        self.replace.setFocus()
        self.adjustSize()
        self._speak(self.conflict.text())
