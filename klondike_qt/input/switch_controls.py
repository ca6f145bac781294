"""Working a dialog's control with one switch: a button is pressed, anything else gets a menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from klondike_qt.play.key_names import WALKS_WITH_ARROWS
from klondike_qt.speech.words.card_names import KINDS, NAMES
from klondike_qt.text import Text, translate

from .keypad import press

Key = Qt.Key
_KEYS = {
    Key.Key_Down: Text("Switch", "Down", "Menu item that presses this key"),
    Key.Key_Up: Text("Switch", "Up", "Menu item that presses this key"),
    Key.Key_Return: Text("Switch", "Enter", "Menu item that presses this key"),
    Key.Key_Right: Text("Switch", "Right", "Menu item that presses this key"),
    Key.Key_Left: Text("Switch", "Left", "Menu item that presses this key"),
    Key.Key_PageDown: Text("Switch", "Page down", "Menu item that presses this key"),
    Key.Key_PageUp: Text("Switch", "Page up", "Menu item that presses this key"),
}
_LETTERS_A_GROUP = 7


def operate(widget: QWidget) -> None:
    if isinstance(widget, QAbstractButton) and not widget.property(WALKS_WITH_ARROWS):
        widget.click()
    elif isinstance(widget, QTabBar):
        widget.setCurrentIndex((widget.currentIndex() + 1) % widget.count())
    else:
        _open_menu(widget)


def _open_menu(widget: QWidget | None, active: int = 0) -> None:
    if widget is None or not widget.isVisible():
        return
    window = widget.window()
    menu = QMenu(widget.accessibleName(), window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def offer(parent: QMenu, label: str, act: Callable[[], None], again: bool = True) -> None:
        index = len(menu.actions()) if parent is menu else 0

        def run(_checked: bool = False) -> None:
            act()
            if again:  # Where it was, so that the next press repeats it.
                QTimer.singleShot(0, window, lambda: _open_menu(window.focusWidget(), index))

        parent.addAction(label.replace("&", "&&")).triggered.connect(run)

    if isinstance(widget, QComboBox):
        for row in range(widget.count()):
            offer(menu, widget.itemText(row), partial(widget.setCurrentIndex, row), again=False)
    elif isinstance(widget, QLineEdit):
        for group in _character_groups():
            submenu = menu.addMenu(" ".join(group))
            for character in group:
                offer(submenu, character, partial(press, widget, Key.Key_unknown, character))
        space = translate("Switch", "Space", "Menu item that types a space")
        offer(menu, space, partial(press, widget, Key.Key_Space, " "))
        erase = translate("Switch", "Delete", "Menu item that presses Backspace")
        offer(menu, erase, partial(press, widget, Key.Key_Backspace))
    else:
        is_grid = isinstance(widget, QAbstractItemView) or widget.property(WALKS_WITH_ARROWS)
        keys = list(_KEYS) if is_grid else [Key.Key_Down, Key.Key_Up]
        for key in keys:
            offer(menu, str(_KEYS[key]), partial(press, widget, key), key != Key.Key_Return)
    menu.popup(widget.mapToGlobal(widget.rect().bottomLeft()))
    for _ in range(active + 1):  # `setActiveAction` would also open a submenu.
        press(menu, Key.Key_Down)


def _character_groups() -> list[str]:
    """The digits, the Latin letters, and those of this language's card names."""
    used = "".join(map(str, (*NAMES, *KINDS))).lower() + "abcdefghijklmnopqrstuvwxyz"
    letters = "".join(sorted(set(filter(str.isalpha, used))))
    starts = range(0, len(letters), _LETTERS_A_GROUP)
    return ["0123456789", *(letters[start : start + _LETTERS_A_GROUP] for start in starts)]
