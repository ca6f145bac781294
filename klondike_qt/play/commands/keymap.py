"""Which keys run which command: the defaults, with the player's changes over them."""

import re
import sys

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.text import Text, translate

from . import COMMANDS, Command
from .buttons import ButtonMap
from .key_names import is_character_key, is_function_key, key_names, name_of_sequence


def default_keys(command: Command, platform: str = sys.platform) -> list[str]:
    """The first is the one that messages and menus name."""
    names = []
    for key in command.keys:
        if isinstance(key, str):
            names.append(key)
        else:
            # Leave out the likes of F16 and a dedicated Copy key: they only lengthen the help.
            standard = map(name_of_sequence, QKeySequence.keyBindings(key))
            names += [name for name in standard if "+" in name and "Num+" not in name]
    if platform == "darwin":  # A Mac's function keys set brightness and volume unless Fn is held.
        names.sort(key=_is_awkward_on_a_mac)
    return list(dict.fromkeys(names))


def _is_awkward_on_a_mac(name: str) -> bool:
    return is_function_key(name) or name == "Menu" or name.startswith("Num+")


def _is_key_name(name: object) -> bool:
    if not isinstance(name, str):
        return False
    sequence = QKeySequence(name)
    return sequence.count() == 1 and sequence.toString() == name


# Qt's names for these are missing in some languages, or are signs that a voice cannot read.
_OWN_LABELS = {
    "Return": Text("Keys", "Enter", "The Enter or Return key"),
    "Space": Text("Keys", "Space", "The space bar"),
    "Home": Text("Keys", "Home", "The key that is the opposite of End"),
    "PgUp": Text("Keys", "Page Up", "The key"),
    "PgDown": Text("Keys", "Page Down", "The key"),
}


def key_label(name: str) -> str:
    """A key as the player's keyboard and language call it."""
    if name in _OWN_LABELS:
        return str(_OWN_LABELS[name])
    modifiers, _, last = name.rpartition("+")
    if last in _OWN_LABELS and not name.startswith("Num+") and sys.platform != "darwin":
        return key_label(f"{modifiers}+A")[:-1] + key_label(last)
    if name.startswith("Num+"):
        label = translate("Keys", "keypad {key}", "A key of the numeric keypad")
        return label.format(key=key_label(name.removeprefix("Num+")))
    label = QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)
    label = re.sub("[\u202a-\u202c]", "", label)  # Qt's Hebrew would turn the rest of a line round.
    if label.endswith(","):  # Speech would drop it as punctuation.
        return label[:-1] + translate("Keys", "Comma", "The , key, as in Ctrl+Comma")
    return label


# The signs of macOS, which a voice skips or calls "place of interest".
_MODIFIER_SIGNS = {
    "⌃": Text("Keys", "Control", "The modifier key of a Mac, spoken"),
    "⌥": Text("Keys", "Option", "The modifier key of a Mac, spoken"),
    "⇧": Text("Keys", "Shift", "The modifier key of a Mac, spoken"),
    "⌘": Text("Keys", "Command", "The modifier key of a Mac, spoken"),
}
_KEY_SIGNS = {
    "⎋": "Esc",
    "⇥": "Tab",
    "⇤": "Backtab",
    "⌫": "Backspace",
    "⌦": "Delete",
    "⌧": "Clear",
    "↵": "Return",
    "↩": "Return",
    "⌤": "Return",
    "␣": "Space",
    "⇪": "CapsLock",
    "↖": "Home",
    "↘": "End",
    "⇞": "PgUp",
    "⇟": "PgDown",
    "←": "Left",
    "↑": "Up",
    "→": "Right",
    "↓": "Down",
}
_SIGNS = re.compile(f"[{''.join([*_MODIFIER_SIGNS, *_KEY_SIGNS])}]")


def spoken_keys(text: str, platform: str = sys.platform) -> str:
    """A key's label, or a text with labels in it, with words for signs: "⌘E" is "Command+E"."""

    def word(sign: re.Match[str]) -> str:
        if sign[0] in _MODIFIER_SIGNS:
            return f"{_MODIFIER_SIGNS[sign[0]]}+"
        name = _KEY_SIGNS[sign[0]]
        return str(_OWN_LABELS.get(name) or QCoreApplication.translate("QShortcut", name))

    return _SIGNS.sub(word, text) if platform == "darwin" else text


class Keymap(QObject):
    """Finds the command of a key and the keys of a command, and stores the player's changes."""

    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.buttons = ButtonMap(preferences, self)
        self._owners: dict[str, Command] = {}
        self._read()
        preferences.watch(self._read, settings.KEYS, settings.CHARACTER_KEYS)

    def _read(self) -> None:
        stored = self._preferences[settings.KEYS]
        chosen = {
            command: names
            for command in COMMANDS
            if isinstance(names := stored.get(command.id), list) and all(map(_is_key_name, names))
        }
        defaults = {command: default_keys(command) for command in COMMANDS if command not in chosen}
        self._owners = {}
        for command, names in (*chosen.items(), *defaults.items()):
            for name in names:
                self._owners.setdefault(name, command)
        self.changed.emit()

    def _is_on(self, name: str) -> bool:
        return self._preferences[settings.CHARACTER_KEYS] or not is_character_key(name)

    def owner(self, name: str) -> Command | None:
        return self._owners.get(name)

    def bound_keys(self, command: Command) -> list[str]:
        return [name for name, owner in self._owners.items() if owner is command]

    def keys(self, command: Command) -> list[str]:
        """Those that work now."""
        return list(filter(self._is_on, self.bound_keys(command)))

    def label(self, command: Command) -> str:
        """What to call a command in "U undoes", for the device in use."""
        return self.buttons.label(command) if self.buttons.in_use else self.key_label(command)

    def key_label(self, command: Command) -> str:
        """Its first key, or else its menu item."""
        keys = self.keys(command)
        return key_label(keys[0]) if keys else command.name

    def command_for(self, event: QKeyEvent) -> Command | None:
        on_keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
        for name in key_names(event):
            if name in self._owners and (on_keypad or self._is_on(name)):
                return self._owners[name]
        return None

    def bind(self, command: Command, name: str) -> None:
        """Make this the command's first key, taking it from any other."""
        changes = {}
        if owner := self.owner(name):
            changes[owner.id] = [key for key in self.bound_keys(owner) if key != name]
        changes[command.id] = list(dict.fromkeys([name, *self.bound_keys(command)]))
        self._preferences[settings.KEYS] = self._preferences[settings.KEYS] | changes

    def clear(self, command: Command) -> None:
        self._preferences[settings.KEYS] = self._preferences[settings.KEYS] | {command.id: []}

    def reset(self) -> None:
        self._preferences[settings.KEYS] = {}
