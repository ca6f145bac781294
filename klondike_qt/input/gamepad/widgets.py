"""Working menus and controls with a gamepad. A button's job here follows from its command."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QLineEdit,
    QListView,
    QRadioButton,
    QTabBar,
    QWidget,
)

from klondike_qt.input.keypad import press
from klondike_qt.input.switch_controls import operate
from klondike_qt.play import commands
from klondike_qt.play.commands import Command
from klondike_qt.play.commands.key_names import WALKS_WITH_ARROWS

Key = Qt.Key
ARROWS = {
    commands.LEFT: Key.Key_Left,
    commands.RIGHT: Key.Key_Right,
    commands.UP: Key.Key_Up,
    commands.DOWN: Key.Key_Down,
}
_KEYS = ARROWS | {
    commands.ACTIVATE: Key.Key_Return,
    commands.CANCEL: Key.Key_Escape,
    commands.HINT: Key.Key_PageUp,
    commands.ASK_MOVES: Key.Key_PageDown,
}
_DIALOG_KEYS = _KEYS | {commands.TURN: Key.Key_Backspace, commands.ALL_MENUS: Key.Key_Return}
_SIDEWAYS, _UPRIGHT = (commands.LEFT, commands.RIGHT), (commands.UP, commands.DOWN)


def work_popup(popup: QWidget, command: Command) -> None:
    if command is commands.ALL_MENUS:
        while (top := QApplication.activePopupWidget()) and top.close():
            pass
    elif command in _KEYS:
        press(popup.focusWidget() or popup, _KEYS[command])


def work_dialog(dialog: QWidget, command: Command, report: Callable[[str], None]) -> None:
    control = dialog.focusWidget() or dialog
    step = {commands.UNDO: -1, commands.REDO: 1}.get(command) or step_from(control, command)
    if step:
        dialog.focusNextPrevChild(step > 0)
    elif command is commands.ACTIVATE:
        activate(control, report)
    elif command in _DIALOG_KEYS:
        press(control, _DIALOG_KEYS[command])


def step_from(control: QWidget, command: Command) -> int:
    """A direction that a control has no use for leads to the next one, 1, or the previous, -1."""
    if command not in ARROWS or command in _directions_of(control):
        return 0
    onward = commands.LEFT if control.isRightToLeft() else commands.RIGHT
    return 1 if command in (commands.DOWN, onward) else -1


def activate(control: QWidget, report: Callable[[str], None]) -> None:
    if isinstance(control, QComboBox):
        control.showPopup()
    elif isinstance(control, QLineEdit) and not control.isReadOnly():
        operate(control, report)
    elif isinstance(control, QAbstractButton) and not isinstance(control, QRadioButton):
        control.click()
    elif isinstance(control, QAbstractSlider | QTabBar) or control.inherits("SideList"):
        control.window().focusNextChild()
    else:
        press(control, Key.Key_Return)


def _directions_of(control: QWidget) -> tuple[Command, ...]:
    if isinstance(control, QRadioButton | QAbstractSlider | QTabBar):
        return _SIDEWAYS
    if isinstance(control, QListView) and _runs_across(control):
        return _SIDEWAYS
    if isinstance(control, QAbstractScrollArea):
        return _UPRIGHT
    return tuple(ARROWS) if control.property(WALKS_WITH_ARROWS) else ()


def _runs_across(view: QListView) -> bool:
    """A list that wraps after every item is a column to the eye."""
    first, second = (view.visualRect(view.model().index(row, 0)) for row in (0, 1))
    return view.flow() is QListView.Flow.LeftToRight and second.top() <= first.bottom()
