"""Keys pressed on the board, and key practice."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from klondike_qt.play import commands
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice, Practised, UnboundKey
from klondike_qt.play.key_names import is_modifier, key_names
from klondike_qt.play.keymap import Keymap, key_label

from .key_repeat import RepeatLimit

_SYSTEM_MODIFIERS = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def _is_ordinary(key: int) -> bool:
    return 0 < key <= Qt.Key.Key_F35 and key not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


class BoardFocus(Protocol):
    """The keyboard focus on the cards."""

    def has_focus(self) -> bool: ...

    def take_focus(self) -> None: ...


class Keyboard(QObject):
    """Turns the keys that reach the board into commands."""

    def __init__(
        self, board: QWidget, focus: BoardFocus, controller: Controller, keymap: Keymap
    ) -> None:
        super().__init__(board)
        self._focus, self._controller, self._keymap = focus, controller, keymap
        self.practising = False
        self._repeats = RepeatLimit(0.15, self)
        board.installEventFilter(self)  # The handles pass their keys up to it.

    def start_practice(self) -> None:
        self._focus.take_focus()
        self.practising = True
        self._controller.tell(Notice.PRACTICE_ON)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or is_modifier(event):
            return False
        command = self._keymap.command_for(event)
        # Tab, the menus' access keys and media keys are not the board's.
        foreign = event.modifiers() & _SYSTEM_MODIFIERS or not _is_ordinary(event.key())
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if not command and (foreign or (overriding and not self.practising)):
            event.ignore()
            return True  # The view would scroll on it.
        event.accept()  # For a shortcut override: this comes as a key, not through the menus.
        if event.type() == QEvent.Type.KeyPress:
            self._repeats.press(event, self._answer_to(event, command))
        elif event.type() == QEvent.Type.KeyRelease:
            self._repeats.release(event)
        return True

    def _answer_to(self, event: QKeyEvent, command: commands.Command | None) -> Callable[[], None]:
        if self.practising and (event.key() == Qt.Key.Key_Escape or command is commands.CANCEL):
            return self._end_practice
        if command and not self.practising:
            return partial(self._controller.run, command)
        label = key_label(key_names(event)[0])
        told = Practised(label, command) if self.practising else UnboundKey(label)
        return partial(self._controller.tell, told)

    def _end_practice(self) -> None:
        self.practising = False
        self._controller.tell(Notice.PRACTICE_OFF)

    def review_focus(self) -> None:
        """Key practice ends when the focus leaves the board."""
        if self.practising and not self._focus.has_focus():
            self._end_practice()
