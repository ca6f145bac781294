"""What can be a switch: a key, a click or tap, or a gamepad's button. Each has a stored name."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget

from klondike_qt.play import settings
from klondike_qt.play.commands.key_names import is_modifier
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.play.settings.values import Switches

from .devices import is_finger

CLICK, RIGHT_CLICK, MIDDLE_CLICK = "click", "right_click", "middle_click"  # A tap is a click.
CLICKS = {
    Qt.MouseButton.LeftButton: CLICK,
    Qt.MouseButton.RightButton: RIGHT_CLICK,
    Qt.MouseButton.MiddleButton: MIDDLE_CLICK,
}
BUTTON_PREFIX = "button:"
TAKES_ANY_PRESS = "takes_any_press"  # The property of a dialog that asks for a switch or a button.


class ButtonEvent(QEvent):
    """A gamepad's button, sent to the dialog that asks for one."""

    def __init__(self, button: str) -> None:
        super().__init__(QEvent.Type.User)
        self.button = button


def capturing_dialog() -> QWidget | None:
    dialog = QApplication.activeModalWidget()
    return dialog if dialog and dialog.property(TAKES_ANY_PRESS) else None


def button_switch(button: str) -> str:
    return BUTTON_PREFIX + button


def switch_of(event: QEvent) -> str:
    """The switch that a key, mouse or touch event belongs to, or nothing."""
    if isinstance(event, QKeyEvent) and not is_modifier(event):
        return "Return" if event.key() == Qt.Key.Key_Enter else QKeySequence(event.key()).toString()
    if isinstance(event, QMouseEvent):
        return CLICKS.get(event.button(), "")
    if isinstance(event, QTouchEvent) and is_finger(event):
        return CLICK
    return ""


def steps_by_switch(preferences: Preferences) -> dict[str, bool]:
    """For each switch, whether it steps rather than chooses. Space and Enter are always two."""
    first, second = preferences[settings.FIRST_SWITCH], preferences[settings.SECOND_SWITCH]
    match preferences[settings.SWITCHES]:
        case Switches.ONE:
            steps = dict.fromkeys(("Space", "Return", first), False)
        case Switches.TWO:
            steps = {"Space": True, "Return": False} | {first: True, second: False}
        case Switches.OFF:
            steps = {}
    steps.pop("", None)
    return steps


def choose_switch(preferences: Preferences, switch: str, second: bool) -> None:
    """Also turn scanning on. If this was the other switch, the two change places."""
    pair = (settings.FIRST_SWITCH, settings.SECOND_SWITCH)
    this, other = pair[::-1] if second else pair
    if preferences[other] == switch:
        preferences[other] = preferences[this]
    preferences[this] = switch
    needed = Switches.TWO if second else Switches.ONE
    preferences[settings.SWITCHES] = max(preferences[settings.SWITCHES], needed)
