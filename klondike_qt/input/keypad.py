"""With Num Lock on a keypad has no arrows, so in menus and dialogs its digits stand in for them."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt import timers
from klondike_qt.play.commands.key_names import TAKES_EVERY_KEY

Key = Qt.Key
_ALWAYS = {
    Key.Key_Plus: Key.Key_Tab,
    Key.Key_Minus: Key.Key_Backtab,
    Key.Key_Period: Key.Key_Escape,
    Key.Key_Comma: Key.Key_Escape,
}
_UNLESS_TYPING = {
    Key.Key_8: Key.Key_Up,
    Key.Key_2: Key.Key_Down,
    Key.Key_4: Key.Key_Left,
    Key.Key_6: Key.Key_Right,
    Key.Key_5: Key.Key_Space,
    Key.Key_9: Key.Key_PageUp,
    Key.Key_3: Key.Key_PageDown,
}


class OwnKeyEvent(QKeyEvent):
    """A key that the game presses itself. Switch scanning lets it through."""


def press(widget: QWidget, key: Qt.Key, text: str = "") -> None:
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QApplication.sendEvent(widget, OwnKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text))


def off_the_board() -> bool:
    return bool(QApplication.activePopupWidget() or QApplication.activeModalWidget())


class Keypad(QObject):
    """Turns keypad keys into arrows, Tab and Escape while a menu or a dialog is open.

    A filter on the whole application slows every event, so it is installed only for that time.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = timers.single_shot(self, 0)
        self._timer.timeout.connect(self._install_if_needed)

    def follow_windows(self) -> None:
        """Call when a menu or a dialog opens or closes."""
        self._timer.start()

    def _install_if_needed(self) -> None:
        if application := QApplication.instance():
            application.removeEventFilter(self)
            if off_the_board():
                application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(watched, QWidget)):
            return False
        on_keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
        if not on_keypad or not off_the_board() or watched.property(TAKES_EVERY_KEY):
            return False
        typing = watched.inherits("QLineEdit") or watched.inherits("QAbstractSpinBox")
        key = (_ALWAYS if typing else _ALWAYS | _UNLESS_TYPING).get(Key(event.key()))
        if key and event.type() == QEvent.Type.KeyPress:
            press(watched, key)
        return key is not None
