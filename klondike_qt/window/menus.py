"""The menus, made from the command table."""

import sys
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from klondike_qt.play import commands
from klondike_qt.play.commands import COMMANDS, Command, Menu
from klondike_qt.play.controller import Controller
from klondike_qt.play.key_names import works_off_the_board
from klondike_qt.play.keymap import Keymap, key_label
from klondike_qt.text import translate

# macOS moves these to the application menu.
_ROLES = {
    commands.SETTINGS: QAction.MenuRole.PreferencesRole,
    commands.ABOUT: QAction.MenuRole.AboutRole,
    commands.QUIT: QAction.MenuRole.QuitRole,
}
_FIRST_IDEOGRAPH = "\u2e80"  # From here on, characters are typed through an input method.


def with_mnemonics(labels: Sequence[str]) -> list[str]:
    """Give each label its own access key, in any language: a digit or an initial if one is free."""
    taken: set[str] = set()
    marked = []
    for label in labels:
        ranked = sorted(
            (not character.isdigit(), label[index - 1 : index].isalpha(), index)
            for index, character in enumerate(label)
            if character.isalnum() and character < _FIRST_IDEOGRAPH
            if character.isascii() or not character.casefold() < "\u0370"  # No accented letters.
            if character.casefold() not in taken
        )
        if ranked:
            index = ranked[0][2]
            key, text = label[index], f"{label[:index]}&{label[index:]}"
        else:
            key = next(key for key in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if key.casefold() not in taken)
            name = label.rstrip("…")
            text = f"{name}(&{key}){label[len(name) :]}"
        taken.add(key.casefold())
        marked.append(text)
    return marked


def menu_text(label: str, key: str, platform: str = sys.platform) -> str:
    """A key that works only on the board is shown, but must not become a menu shortcut."""
    if not key:
        return label
    return f"{label}  [{key}]" if platform == "darwin" else f"{label}\t{key}"


class Menus:
    """The menu bar, and the pop-up that holds all its menus."""

    def __init__(self, window: QMainWindow, controller: Controller, keymap: Keymap) -> None:
        self._window, self._controller, self._keymap = window, controller, keymap
        self.menus = {menu: QMenu(window) for menu in Menu}
        self.actions: dict[Command, QAction] = {}
        self._hidden: set[Command] = set()
        self.all = QMenu(window)
        for menu in self.menus.values():
            self.all.addMenu(menu)
        window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.retranslate()
        keymap.changed.connect(self.retranslate)

    def fill(self) -> None:
        """The menus' items, which the first frame does not need."""
        for command in COMMANDS:
            if command.starts_group:
                self.menus[command.menu].addSeparator()
            action = self.actions[command] = self.menus[command.menu].addAction("")
            action.setMenuRole(_ROLES.get(command, QAction.MenuRole.NoRole))
            action.triggered.connect(partial(self._run, command))
        self._label_items()

    def retranslate(self) -> None:
        titles = with_mnemonics([str(menu.value) for menu in Menu])
        # Qt 6.12 can crash if a title changes while a narrow bar moves menus into its overflow.
        bar = self._window.menuBar()
        bar.clear()
        for menu, title in zip(self.menus.values(), titles, strict=True):
            menu.setTitle(title)
            bar.addMenu(menu)
        self._label_items()
        self.all.setTitle(translate("Window", "All commands", "Name of the menu of all menus"))

    def set_shown(self, command: Command, shown: bool) -> None:
        """Hide a command that has no use at present, or bring it back."""
        self._hidden = self._hidden - {command} if shown else self._hidden | {command}
        self._label_items()

    def _label_items(self) -> None:
        for menu in Menu:
            members = [command for command in self.actions if command.menu is menu]
            labels = with_mnemonics([command.label for command in members])
            for command, label in zip(members, labels, strict=True):
                self._label(command, label)

    def _label(self, command: Command, label: str) -> None:
        action, keys = self.actions[command], self._keymap.keys(command)
        shortcuts = list(filter(works_off_the_board, keys))
        action.setShortcuts([QKeySequence(name) for name in shortcuts])
        shown = key_label(keys[0]) if keys and keys[0] not in shortcuts else ""
        action.setText(menu_text(label, shown))
        action.setVisible(command not in self._hidden)

    def _run(self, command: Command, _checked: bool = False) -> None:
        self._controller.run(command)
