"""From a key press to the names it may be bound under, on any keyboard layout."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

Modifier = Qt.KeyboardModifier
COMMAND_MODIFIERS = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
# Widget properties that the keypad and the switches respect.
TAKES_EVERY_KEY, WALKS_WITH_ARROWS = "takes_every_key", "walks_with_arrows"
_FIRST_SPECIAL_KEY = Qt.Key.Key_Escape.value  # Below it, a key's code is its character.

# What a US keyboard has at each position. Windows scan codes; X11 and Wayland add 8.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC = {start + i: character for start, row in _ROWS.items() for i, character in enumerate(row)}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
# Hebrew and Greek keyboards have signs at Q and W, and no other key for those letters.
_SIGNS_FOR_LETTERS = {("/", "Q"), ("'", "W"), (";", "Q")}


def character_at(scan_code: int, virtual_key: int, platform: str = sys.platform) -> str:
    if platform == "darwin":
        return _MAC.get(virtual_key, "").strip()
    return _PC.get(scan_code if platform == "win32" else scan_code - 8, "")


def _name(modifiers: Modifier, key: int) -> str:
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(key))).toString()


def is_character(key: int) -> bool:
    return Qt.Key.Key_Space < key < _FIRST_SPECIAL_KEY


def is_modifier(event: QKeyEvent) -> bool:
    """Shift, Control, Meta, Alt, AltGr, a lock key or a reader's key, pressed alone."""
    others = (Qt.Key.Key_AltGr, Qt.Key.Key_Super_L, Qt.Key.Key_Super_R, Qt.Key.Key_unknown)
    return Qt.Key.Key_Shift <= event.key() <= Qt.Key.Key_ScrollLock or event.key() in others


def key_names(event: QKeyEvent) -> list[str]:
    """The names to look up, the most exact first."""
    key = Qt.Key.Key_Return.value if event.key() == Qt.Key.Key_Enter else event.key()
    modifiers = event.modifiers() & (COMMAND_MODIFIERS | Modifier.ShiftModifier)
    unshifted = modifiers & COMMAND_MODIFIERS  # `~` on a Qt flag differs between Python releases.
    character = chr(key) if is_character(key) and key <= sys.maxunicode else ""
    # Shift is no modifier where it chose the character, as on AZERTY's digits.
    modifiers_of_key = unshifted if character and not character.isalpha() else modifiers
    names = [_name(modifiers_of_key, key)]
    is_arrow = Qt.Key.Key_Left <= key <= Qt.Key.Key_Down  # macOS counts them as keypad keys.
    if event.modifiers() & Modifier.KeypadModifier and not is_arrow:
        return [_name(modifiers_of_key | Modifier.KeypadModifier, key), *names]
    if character.isascii() and character.isalnum():
        return names
    placed = character_at(event.nativeScanCode(), event.nativeVirtualKey())
    if placed.isdigit():
        names.append(_name(unshifted, ord(placed)))
    elif (character, placed) in _SIGNS_FOR_LETTERS:  # Ctrl+Q comes before Ctrl+/.
        names.insert(0 if unshifted else 1, _name(modifiers, ord(placed)))
    elif placed and (character or not key) and (modifiers or not character.isascii() or not key):
        names.append(_name(modifiers, ord(placed)))  # A Cyrillic or Arabic key.
    return names


def is_character_key(name: str) -> bool:
    """Whether speech input or a stray touch could type this key."""
    combination = QKeySequence(name)[0]  # type: ignore[index]
    guarded = combination.keyboardModifiers() & (COMMAND_MODIFIERS | Modifier.KeypadModifier)
    return is_character(combination.key().value) and not guarded


def is_function_key(name: str) -> bool:
    combination = QKeySequence(name)[0]  # type: ignore[index]
    return bool(Qt.Key.Key_F1 <= combination.key() <= Qt.Key.Key_F35)


def suits_a_shortcut(name: str) -> bool:
    """Whether a menu item may own this key without taking it from a control that needs it."""
    combination = QKeySequence(name)[0]  # type: ignore[index]
    return bool(combination.keyboardModifiers() & COMMAND_MODIFIERS) or is_function_key(name)


def name_of_sequence(sequence: QKeySequence) -> str:
    """Qt's standard keys say "Enter", but `key_names` calls both Enter keys "Return"."""
    name = sequence.toString()
    return name.removesuffix("Enter") + "Return" if name.endswith("Enter") else name
