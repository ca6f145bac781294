"""Working a dialog's control with one switch: a button is pressed, anything else gets a menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QComboBox,
    QLineEdit,
    QListWidget,
    QMenu,
    QRadioButton,
    QTabBar,
    QWidget,
)

from klondike_qt.grammar import Name
from klondike_qt.play.commands.key_names import WALKS_WITH_ARROWS
from klondike_qt.speech.words.card_names import KINDS, NAMES
from klondike_qt.speech.words.widgets import group_of, name_of, value_of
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


def operate(widget: QWidget, report: Callable[[str], None]) -> None:
    """`report` says a control's new value, which the menu would keep a listener from hearing."""
    if isinstance(widget, QAbstractButton) and not widget.property(WALKS_WITH_ARROWS):
        widget.click()
    elif isinstance(widget, QTabBar):
        widget.setCurrentIndex((widget.currentIndex() + 1) % widget.count())
    else:
        _open_menu(widget, report, active=int(isinstance(widget, QLineEdit)))


def _open_menu(widget: QWidget, report: Callable[[str], None], active: int = 0) -> None:
    window, group = widget.window(), group_of(widget)
    title = name_of(group if group and isinstance(widget, QRadioButton) else widget)
    menu = QMenu(title, window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def reopen(index: int) -> None:
        """On the same item, so that the next press repeats it."""
        if (focus := window.focusWidget()) and focus.isVisible():
            _open_menu(focus, report, index)
            if index or not isinstance(focus, QLineEdit):
                report(value_of(focus) or name_of(focus))

    def offer(parent: QMenu, label: str, act: Callable[[], None], again: bool = True) -> None:
        index = len(menu.actions()) if parent is menu else 0

        def run(_checked: bool = False) -> None:
            act()
            if again:
                QTimer.singleShot(0, window, partial(reopen, index))

        parent.addAction(label.replace("&", "&&")).triggered.connect(run)

    if choices := _choices_of(widget):
        for label, choose in choices:
            offer(menu, label, choose, again=False)
    elif isinstance(widget, QLineEdit):
        # The menu comes back on this item after each character, so every reader tells the text.
        done = translate("Switch", "Done: {text}", "Menu item: stop typing; text is what is typed")
        empty = translate("Switch", "Done", "Menu item: stop typing")
        typed = widget.text().replace("&", "&&")
        menu.addAction(done.format(text=typed) if typed else empty)
        for characters in _character_groups():
            submenu = menu.addMenu(" ".join(characters))
            for character in characters:
                offer(submenu, character, partial(press, widget, Key.Key_unknown, character))
        space = translate("Switch", "Space", "Menu item that types a space")
        offer(menu, space, partial(press, widget, Key.Key_Space, " "))
        erase = translate("Switch", "Delete", "Menu item that presses Backspace")
        offer(menu, erase, partial(press, widget, Key.Key_Backspace))
    else:
        for key in _keys_of(widget):
            offer(menu, str(_KEYS[key]), partial(press, widget, key), key != Key.Key_Return)
    menu.popup(widget.mapToGlobal(widget.rect().bottomLeft()))
    for _ in range(active + 1):  # `setActiveAction` would also open a submenu.
        press(menu, Key.Key_Down)


def _choices_of(widget: QWidget) -> list[tuple[str, Callable[[], None]]]:
    """For a control that offers a few named values, each name and how to choose it."""
    if isinstance(widget, QComboBox):
        rows = range(widget.count())
        return [(widget.itemText(row), partial(widget.setCurrentIndex, row)) for row in rows]
    if isinstance(widget, QListWidget) and widget.inherits("SideList"):
        rows = range(widget.count())
        return [(widget.item(row).text(), partial(widget.setCurrentRow, row)) for row in rows]
    if isinstance(widget, QRadioButton) and (group := widget.group()):
        options = (option for option in group.buttons() if option.isVisible())
        return [(name_of(option), partial(_choose, option)) for option in options]
    return []


def _choose(option: QAbstractButton) -> None:
    option.setChecked(True)
    option.setFocus()


def _keys_of(widget: QWidget) -> list[Key]:
    """Only the keys that do something there: each item costs a switch user time."""
    if isinstance(widget, QAbstractSlider):
        return [Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown]
    if isinstance(widget, QListWidget):
        return [key for key in _KEYS if key not in (Key.Key_Left, Key.Key_Right)]
    if isinstance(widget, QAbstractItemView) or widget.property(WALKS_WITH_ARROWS):
        return list(_KEYS)
    return [Key.Key_Down, Key.Key_Up]


def _character_groups() -> list[str]:
    """The digits, the Latin letters, and those of this language's card names."""
    used = "".join(map(Name.parse, (*NAMES, *KINDS))).lower() + "abcdefghijklmnopqrstuvwxyz"
    letters = "".join(sorted(set(filter(str.isalpha, used))))
    starts = range(0, len(letters), _LETTERS_A_GROUP)
    return ["0123456789", *(letters[start : start + _LETTERS_A_GROUP] for start in starts)]
