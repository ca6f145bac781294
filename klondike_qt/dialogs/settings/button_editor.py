"""The state of the gamepads and the list of commands with their buttons, in the settings."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from klondike_qt.dialogs.key_words import button_line
from klondike_qt.dialogs.question import QuestionDialog
from klondike_qt.play import settings
from klondike_qt.play.commands import COMMANDS, Command
from klondike_qt.play.commands.buttons import DEFAULT_BUTTONS, ESSENTIAL_BUTTONS, ButtonMap
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.speech.words.wording import all_of, listed
from klondike_qt.text import Text, translate
from klondike_qt.ui.inputs import WrappingButton
from klondike_qt.ui.labels import Paragraph
from klondike_qt.ui.layouts import Grid

from .key_editor import CommandList
from .press_capture import ButtonCaptureDialog

LIST_NAME = Text("Buttons", "Buttons", "Name of a list of commands")
_COMMANDS = list(dict.fromkeys([*DEFAULT_BUTTONS, *COMMANDS]))


def gamepad_state(buttons: ButtonMap, preferences: Preferences) -> str:
    if not preferences[settings.GAMEPAD]:
        return translate("Buttons", "Controllers are turned off.", "In the settings")
    if buttons.failure == "":
        return translate(
            "Buttons",
            "No controller can be used, because the SDL library (pysdl2-dll) is not installed. "
            "It is not made for Windows on Arm.",
            "In the settings",
        )
    if buttons.failure:
        text = translate(
            "Buttons",
            "No controller can be used, because the SDL library did not start: {reason}",
            "In the settings; the reason is in English",
        )
        return text.format(reason=buttons.failure)
    if not buttons.connected:
        return translate("Buttons", "No controller is connected.", "In the settings")
    text = translate("Buttons", "Connected: {names}.", "The names of controllers")
    return text.format(names=all_of(buttons.connected))


class ButtonEditor(QWidget):
    """The list, and the push buttons that change the chosen command's button."""

    def __init__(
        self,
        buttons: ButtonMap,
        preferences: Preferences,
        speak: Callable[[str], None],
        toggle: QWidget,
    ) -> None:
        """A listener hears the state of the gamepads with the `toggle` that turns them on."""
        super().__init__()
        self._map, self._preferences = buttons, preferences
        self._speak, self._toggle = speak, toggle
        self.state, self.lines = Paragraph(), CommandList(_COMMANDS, self._caps)
        # Queued, or the same Enter would go on to press Cancel in the dialog that it opens.
        self.lines.itemActivated.connect(self._change, Qt.ConnectionType.QueuedConnection)
        self.change, self.clear, self.reset = (WrappingButton() for _ in range(3))
        self.change.clicked.connect(self._change)
        self.clear.clicked.connect(self._clear)
        self.reset.clicked.connect(self._ask_reset)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.state)
        layout.addWidget(self.lines)
        layout.addWidget(Grid([self.change, self.clear, self.reset]))
        buttons.changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        self.state.setText(gamepad_state(self._map, self._preferences))
        self._toggle.setAccessibleDescription(self.state.text())
        self.lines.setAccessibleName(str(LIST_NAME))
        self.change.setText(translate("Buttons", "Change button…", "For the chosen command"))
        self.clear.setText(translate("Buttons", "Remove its button", "Of the chosen command"))
        self.reset.setText(translate("Buttons", "Reset all buttons…", "Back to the defaults"))
        self.lines.show_lines([button_line(self._map, command) for command in _COMMANDS])

    def tab_stops(self) -> list[QWidget]:
        return [self.lines, self.change, self.clear, self.reset]

    @property
    def _chosen(self) -> Command:
        return _COMMANDS[self.lines.currentRow()]

    def _caps(self, command: Command) -> list[str]:
        return [self._map.cap(button)] if (button := self._map.button(command)) else []

    def _change(self) -> None:
        command, before = self._chosen, {c: self._map.button(c) for c in _COMMANDS}

        def tell() -> None:
            changed = [c for c in _COMMANDS if self._map.button(c) != before[c]]
            told = dict.fromkeys([command, *changed])
            self._speak(listed(button_line(self._map, each) for each in told))

        dialog = ButtonCaptureDialog(self, self._map, self._speak, command)
        dialog.accepted.connect(tell)
        dialog.open()

    def _clear(self) -> None:
        if self._chosen in ESSENTIAL_BUTTONS:
            name = self._chosen.name
            text = translate(
                "Buttons", "Menus and dialogs need a button for {command}.", "It cannot be removed"
            )
            QuestionDialog(self, self.clear.text(), text.format(command=name)).open()
        else:
            self._map.clear(self._chosen)
            self._speak(button_line(self._map, self._chosen))

    def _ask_reset(self) -> None:
        dialog = QuestionDialog(
            self,
            self.reset.text().rstrip("…"),
            translate("Buttons", "Give every command its default button again?", "Question"),
            translate("Keys", "Reset", "Button"),
            risky=True,
        )
        dialog.accepted.connect(self._reset)
        dialog.open()

    def _reset(self) -> None:
        self._map.reset()
        self._speak(translate("Buttons", "All buttons are reset.", "They are the defaults again"))
