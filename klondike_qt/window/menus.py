"""The menus, made from the command table."""

import sys
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QToolButton

from klondike_qt.input.keypad import press
from klondike_qt.play import commands
from klondike_qt.play.commands import COMMANDS, Command, Menu
from klondike_qt.play.commands.key_names import suits_a_shortcut
from klondike_qt.play.commands.keymap import Keymap, key_label
from klondike_qt.play.controller import Controller
from klondike_qt.play.offers import Offers
from klondike_qt.speech.output.detection import screen_reader_runs
from klondike_qt.text import translate

from .mnemonics import with_mnemonics

if TYPE_CHECKING:
    from .edit_menu import EditMenu

_ON_A_MAC = sys.platform == "darwin"
# macOS moves these to the application menu.
_ROLES = {
    commands.SETTINGS: QAction.MenuRole.PreferencesRole,
    commands.ABOUT: QAction.MenuRole.AboutRole,
    commands.QUIT: QAction.MenuRole.QuitRole,
}
_IN_THE_BAR = [menu for menu in Menu if menu.parent is None]


def menu_text(label: str, key: str, platform: str = sys.platform) -> str:
    """A label with its key, which is shown and spoken but does not become a shortcut."""
    if not key:
        return label
    return f"{label}  [{key}]" if platform == "darwin" else f"{label}\t{key}"


class Menus(QObject):
    """The menu bar, and the pop-up that holds all its menus.

    Keys reach their commands through `Keyboard`, so they also work while the bar is hidden. An item
    has its key in its text, because Orca does not speak the shortcut of a Qt menu item.
    """

    def __init__(
        self, bar: QMenuBar, controller: Controller, offers: Offers, keymap: Keymap
    ) -> None:
        super().__init__(window := bar.window())
        self._window, self._controller, self._keymap = window, controller, keymap
        self.menus = {menu: QMenu(window) for menu in Menu}
        self.actions: dict[Command, QAction] = {}
        self._bar, self._offers = bar, offers
        self._finish_label = ""
        self._hidden: set[Command] = set()
        self._opening_alt_is_down = False
        self.edit: EditMenu | None = None
        if _ON_A_MAC:
            from . import edit_menu

            self.edit = edit_menu.EditMenu(window, controller)
        self.all = QMenu(window)
        for menu in _IN_THE_BAR:
            self.all.addMenu(self.menus[menu])
        for shown in self.menus.values():
            shown.installEventFilter(self)
        window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        window.installEventFilter(self)
        bar.installEventFilter(self)
        self.retranslate()
        keymap.changed.connect(self.retranslate)

    def fill(self) -> None:
        """Make the menus' items, which the first frame does not need."""
        for command in COMMANDS:
            action = self.actions[command] = QAction(self)
            self._append(action, command.menu, command.starts_group)
            action.setMenuRole(_ROLES.get(command, QAction.MenuRole.NoRole))
            action.triggered.connect(partial(self._run, command))
        self._label_items()
        # The button for the menus that do not fit has a fixed picture, which a dark bar hides.
        for overflow in self._bar.findChildren(QToolButton):
            overflow.setArrowType(Qt.ArrowType.DownArrow)

    def retranslate(self) -> None:
        english = with_mnemonics([menu.value.source for menu in _IN_THE_BAR])
        titles = with_mnemonics([str(menu.value) for menu in _IN_THE_BAR], english)
        # Qt 6.12 can crash if a title changes while a narrow bar moves menus into its overflow.
        bar = self._bar
        bar.clear()
        for menu, title in zip(_IN_THE_BAR, titles, strict=True):
            self.menus[menu].setTitle(title)
            bar.addMenu(self.menus[menu])
        if self.edit:
            self.edit.retranslate()
            bar.insertMenu(bar.actions()[1], self.edit)
        self._label_items()
        self.all.setTitle(translate("Window", "All commands", "Name of the menu of all menus"))

    def refresh(self) -> None:
        """Disable what cannot act, and a submenu in which nothing can."""
        for command, action in self.actions.items():
            action.setEnabled(self._offers.has_effect(command))
        if self._finish_label != (label := self._offers.label(commands.FINISH)):
            self._finish_label = label
            self._label_items()
        for menu, shown in self.menus.items():
            if menu.parent:
                items = (item for item in shown.actions() if not item.isSeparator())
                shown.menuAction().setEnabled(any(item.isEnabled() for item in items))

    def set_shown(self, command: Command, shown: bool) -> None:
        """Hide a command that has no use at present, or bring it back."""
        self._hidden = self._hidden - {command} if shown else self._hidden | {command}
        if command in self.actions:
            self.actions[command].setVisible(shown)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Shortcut:
            self._opening_alt_is_down = True
        elif kind == QEvent.Type.Hide and isinstance(watched, QMenu):
            self._opening_alt_is_down = False
            QTimer.singleShot(0, self, partial(_report_return_from, watched))
        elif kind == QEvent.Type.Show and isinstance(watched, QMenu):
            if sys.platform == "linux" and screen_reader_runs():
                QTimer.singleShot(0, self, partial(self._stay_on_title, watched))
        elif isinstance(event, QKeyEvent):
            if event.key() == Qt.Key.Key_Alt:
                return self._is_late_alt(event)
            if watched is self._window and kind == QEvent.Type.KeyPress:
                return self._open_without_bar(event)
        return False

    def _append(self, item: QAction, menu: Menu, starts_group: bool) -> None:
        shown = self.menus[menu]
        if menu.parent and not shown.actions():
            self._append(shown.menuAction(), menu.parent, starts_group)
        elif starts_group:
            shown.addSeparator()
        shown.addAction(item)

    def _is_late_alt(self, event: QKeyEvent) -> bool:
        """Whether this is the Alt of the Alt+G that opened the menu, which it would close again.

        On Linux Qt holds each key back until Orca has seen it, but runs a shortcut at once.
        """
        late = self._opening_alt_is_down
        if event.type() == QEvent.Type.KeyRelease:
            self._opening_alt_is_down = False
        elif late:
            event.accept()
        return late

    def _open_without_bar(self, event: QKeyEvent) -> bool:
        """In full screen no menu bar answers Alt+G, so the key gets as far as the window."""
        if self._bar.isHidden() and event.modifiers() == Qt.KeyboardModifier.AltModifier:
            for menu in map(self.menus.__getitem__, _IN_THE_BAR):
                if QKeySequence.mnemonic(menu.title()) == QKeySequence(event.keyCombination()):
                    menu.popup(self._window.mapToGlobal(QPoint()))
                    press(menu, Qt.Key.Key_Down)
                    return True
        return False

    def _stay_on_title(self, menu: QMenu) -> None:
        """Orca does not name a Qt menu as it opens, so the focus first rests on its title."""
        bar = self._bar
        if menu.isVisible() and bar.activeAction() is menu.menuAction():
            menu.setActiveAction(None)  # type: ignore[arg-type]
            _report_focus(bar)

    def _label_items(self) -> None:
        owners = {action: command for command, action in self.actions.items()}
        labels = {action: self._offers.label(command) for action, command in owners.items()}
        labels |= {shown.menuAction(): str(menu.value) for menu, shown in self.menus.items()}
        sources = {action: command.english_label for action, command in owners.items()}
        sources |= {shown.menuAction(): menu.value.source for menu, shown in self.menus.items()}
        for menu in self.menus.values():
            items = [action for action in menu.actions() if action in labels]
            english = with_mnemonics([sources[action] for action in items])
            marked = with_mnemonics([labels[action] for action in items], english)
            for action, label in zip(items, marked, strict=True):
                if action in owners:
                    self._label(owners[action], label)
                else:
                    action.setText(label)

    def _label(self, command: Command, label: str) -> None:
        action, keys = self.actions[command], self._keymap.keys(command)
        # The native menus of macOS show a key properly only if it is the item's shortcut.
        free = [name for name in keys if name not in self.edit.keys] if self.edit else []
        shortcuts = list(filter(suits_a_shortcut, free))
        action.setShortcuts([QKeySequence(name) for name in shortcuts])
        shown = key_label(keys[0]) if keys and keys[0] not in shortcuts else ""
        action.setText(menu_text(label, shown))
        action.setVisible(command not in self._hidden)

    def _run(self, command: Command, _checked: bool = False) -> None:
        self._controller.run(command)


def _report_return_from(submenu: QMenu) -> None:
    """Qt tells a screen reader nothing when a submenu closes and leaves its menu open."""
    menu = QApplication.activePopupWidget()
    if isinstance(menu, QMenu) and menu.activeAction() is submenu.menuAction():
        _report_focus(menu)


def _report_focus(holder: QMenu | QMenuBar) -> None:
    event = QAccessibleEvent(holder, QAccessible.Event.Focus)
    event.setChild(holder.actions().index(holder.activeAction()))
    QAccessible.updateAccessibility(event)
