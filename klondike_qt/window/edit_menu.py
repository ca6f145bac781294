"""The Edit menu of macOS, without which Command+V cannot paste into the system's file dialogs."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QTextEdit, QWidget

from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.text import translate

_KEYS = {"Cut": "Ctrl+X", "Copy": "Ctrl+C", "Paste": "Ctrl+V", "Select All": "Ctrl+A"}


class EditMenu(QMenu):
    """macOS itself enables and runs these items in its own dialogs. Here they act on the game."""

    keys = frozenset(_KEYS.values())  # macOS gives a key to the first item that has it.

    def __init__(self, window: QWidget, controller: Controller) -> None:
        super().__init__(window)
        self._window, self._controller = window, controller
        self.items = {name: self.addAction(name) for name in _KEYS}
        for name, item in self.items.items():
            item.setMenuRole(QAction.MenuRole.TextHeuristicRole)
            item.setShortcut(QKeySequence(_KEYS[name]))
        self.items["Cut"].setEnabled(False)  # The window has no text that can be changed.
        self.items["Copy"].triggered.connect(self._copy)
        self.items["Paste"].triggered.connect(lambda: controller.run(commands.PASTE))
        self.items["Select All"].triggered.connect(self._select_all)
        self.aboutToShow.connect(self._enable_items)

    def retranslate(self) -> None:
        self.setTitle(translate("Window", "Edit", "macOS's menu that holds Cut, Copy and Paste"))
        # Qt gives an item its role only if the label is Qt's own word for it.
        for name, item in self.items.items():
            item.setText(QCoreApplication.translate("QCocoaMenuItem", name))

    @property
    def _text(self) -> QTextEdit | None:
        focus = self._window.focusWidget()
        return focus if isinstance(focus, QTextEdit) else None

    def _enable_items(self) -> None:
        self.items["Select All"].setEnabled(self._text is not None)

    def _copy(self) -> None:
        if self._text and self._text.textCursor().hasSelection():
            self._text.copy()
        else:
            self._controller.run(commands.COPY)

    def _select_all(self) -> None:
        if self._text:
            self._text.selectAll()
