"""Notices whether the player last used the keys or the pointer, anywhere in the window."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)
# A key that is a menu's shortcut arrives only as the second of these.
_KEYS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
# These are also pressed to switch windows, or together with a click.
_MODIFIERS = (
    Qt.Key.Key_Shift,
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_Meta,
    Qt.Key.Key_Super_L,
)


class InputDevice(QObject):
    """An event filter for the native window, which sees all input before any widget does."""

    changed = Signal(bool)  # The new value of `keys_in_use`.
    key_pressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.keys_in_use = False

    def use(self, keys: bool) -> None:
        if keys != self.keys_in_use:
            self.keys_in_use = keys
            self.changed.emit(keys)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _PRESSES:
            self.use(keys=False)
        elif kind in _KEYS and isinstance(event, QKeyEvent) and event.key() not in _MODIFIERS:
            self.use(keys=True)
            if not event.isAutoRepeat():
                self.key_pressed.emit()
        return False
