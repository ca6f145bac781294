"""Ask for a press: of a gamepad's button, or of anything that can be a switch."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from klondike_qt.dialogs.base import Button, Dialog
from klondike_qt.input.click_switch import cover_parent
from klondike_qt.input.switches import TAKES_ANY_PRESS, ButtonEvent, button_switch, switch_of
from klondike_qt.play.commands import CANCEL, Command
from klondike_qt.play.commands.buttons import ButtonMap
from klondike_qt.play.commands.key_names import TAKES_EVERY_KEY
from klondike_qt.text import translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.labels import Emblem, Paragraph, problem_label, title

_LEAVING_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


class ButtonCaptureDialog(Dialog):
    """If another command has the button, the two commands change buttons."""

    def __init__(
        self, parent: QWidget, buttons: ButtonMap, speak: Callable[[str], None], command: Command
    ) -> None:
        name = translate("Buttons", "New button for {command}", "Dialog title")
        super().__init__(parent, name.format(command=command.name), Button.Cancel)
        self._map, self._speak, self._command = buttons, speak, command
        self.setProperty(TAKES_ANY_PRESS, True)
        prompt = translate(
            "Buttons", "Press the new button now. {cancel} cancels.", "cancel is a button's name"
        )
        self.add_header(Icon.GAMEPAD, prompt.format(cancel=buttons.label(CANCEL)))
        self.refusal = problem_label()
        self.body.addWidget(self.refusal)
        self.buttons.button(Button.Cancel).setFocus()
        self.resize_in_lines(30)

    def customEvent(self, event: QEvent) -> None:
        if not isinstance(event, ButtonEvent):
            return
        owner = self._map.command_for(event.button)
        if owner is CANCEL:  # To give that button away, the player gives its command another.
            self.reject()
        elif owner is None or self._map.can_bind(self._command, event.button):
            self._map.bind(self._command, event.button)
            self.accept()
        else:
            text = translate(
                "Buttons", "{button} is needed for {command}.", "It cannot be given to another"
            )
            button = self._map.phrase(event.button)
            self.refusal.setText(text.format(button=button, command=owner.name))
            self.adjustSize()
            self._speak(self.refusal.text())


class SwitchCaptureDialog(Dialog):
    """It fills the settings' window, so that a click counts wherever the pointer rests."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, name, Button.Cancel)
        self.switch = ""
        self.setProperty(TAKES_ANY_PRESS, True)
        prompt = title(translate("Switch", "Press your switch now", "Instruction"))
        kinds = Paragraph(
            translate(
                "Switch",
                "It can be a key, a click, a tap or a button of a controller. Escape cancels.",
                "Under 'Press your switch now'",
            )
        )
        self.body.addStretch()
        self.body.addWidget(Emblem(Icon.SWITCH, False), 0, Qt.AlignmentFlag.AlignHCenter)
        for label in (prompt, kinds):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(label)
        self.body.addStretch()
        cancel = self.buttons.button(Button.Cancel)
        cancel.setAccessibleDescription(f"{prompt.text()}. {kinds.text()}")
        cancel.setProperty(TAKES_EVERY_KEY, True)
        cancel.installEventFilter(self)
        cancel.setFocus()

    def open(self) -> None:
        super().open()
        cover_parent(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() in _LEAVING_KEYS:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self._take(switch_of(event))
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Qt makes a tap into a click too."""
        self._take(switch_of(event))

    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, ButtonEvent):
            self._take(button_switch(event.button))

    def _take(self, switch: str) -> None:
        if switch:
            self.switch = switch
            self.accept()
