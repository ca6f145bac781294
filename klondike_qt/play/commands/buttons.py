"""Which button of a gamepad runs which command, and whether a gamepad is in use."""

from PySide6.QtCore import QObject, Signal

from klondike_qt.play import commands, settings
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.text import translate

from . import COMMANDS, Command

# Menus and dialogs need these, so each always has a button.
ESSENTIAL_BUTTONS = {
    commands.LEFT: "left",
    commands.RIGHT: "right",
    commands.UP: "up",
    commands.DOWN: "down",
    commands.ACTIVATE: "south",
    commands.CANCEL: "east",
    commands.ALL_MENUS: "start",
}
DEFAULT_BUTTONS = ESSENTIAL_BUTTONS | {
    commands.TURN: "west",
    commands.BEST: "north",
    commands.UNDO: "left_shoulder",
    commands.REDO: "right_shoulder",
    commands.HINT: "left_trigger",
    commands.ASK_MOVES: "right_trigger",
    commands.ASK_BOARD: "back",
}


class ButtonMap(QObject):
    """A command has at most one button, and a button at most one command."""

    changed = Signal()  # A binding, a button's name, or the devices.
    use_changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.in_use = False  # Whether a gamepad was pressed more lately than a key or the pointer.
        self.connected: list[str] = []
        self.failure: str | None = None  # Why SDL did not start; empty if it is not installed.
        self._model = 0
        preferences.watch(self.changed.emit, settings.BUTTONS)

    def use(self, in_use: bool) -> None:
        self.in_use = in_use
        self.use_changed.emit()

    def set_connected(self, names: list[str]) -> None:
        self.connected = names
        self.changed.emit()

    def set_model(self, model: int) -> None:
        """Name the buttons as they are printed on this `SDL_GameControllerType`."""
        if model != self._model:
            self._model = model
            self.changed.emit()

    def command_for(self, button: str) -> Command | None:
        return self._owners().get(button)

    def button(self, command: Command) -> str:
        return next((button for button, owner in self._owners().items() if owner is command), "")

    def cap(self, button: str) -> str:
        """What is printed on it, such as "A"."""
        from .button_names import button_name

        return button_name(button, self._model)

    def phrase(self, button: str) -> str:
        """Its name in a sentence, where a bare A would be taken for a key or a word."""
        cap = self.cap(button)
        text = translate("Buttons", "{letter}-button", "Of a controller, in mid-sentence")
        return text.format(letter=cap) if len(cap) == 1 and cap.isascii() else cap

    def label(self, command: Command) -> str:
        if button := self.button(command):
            return self.phrase(button)
        text = translate("Buttons", "{command} in the menu", "Stands where a key's name would")
        return text.format(command=command.name)

    def can_bind(self, command: Command, button: str) -> bool:
        return bool(self.button(command)) or self.command_for(button) not in ESSENTIAL_BUTTONS

    def bind(self, command: Command, button: str) -> None:
        """The command that had the button gets this command's old one."""
        owner = self.command_for(button)
        changes = {owner.id: self.button(command)} if owner else {}
        stored = self._preferences[settings.BUTTONS]
        self._preferences[settings.BUTTONS] = stored | changes | {command.id: button}

    def clear(self, command: Command) -> None:
        self.bind(command, "")

    def reset(self) -> None:
        self._preferences[settings.BUTTONS] = {}

    def _owners(self) -> dict[str, Command]:
        stored = self._preferences[settings.BUTTONS]
        chosen = {c: button for c in COMMANDS if isinstance(button := stored.get(c.id), str)}
        defaults = {c: button for c, button in DEFAULT_BUTTONS.items() if c not in chosen}
        return {button: command for command, button in (defaults | chosen).items() if button}
