"""Keys pressed in the main window, and key practice."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from klondike_qt.play import commands
from klondike_qt.play.commands.key_names import is_character, is_modifier, key_names
from klondike_qt.play.commands.keymap import Keymap, key_label
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import UnboundKey
from klondike_qt.play.modes import Mode

from .key_repeat import RepeatLimit

_SYSTEM_MODIFIERS = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def _is_ordinary(key: int) -> bool:
    return 0 < key <= Qt.Key.Key_F35 and key not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


def _in_a_menu() -> bool:
    """Menus pass the keys that they have no use for on to the window."""
    focus = QApplication.focusWidget()
    return bool(QApplication.activePopupWidget() or (focus and focus.inherits("QMenuBar")))


class BoardFocus(Protocol):
    """The keyboard focus on the cards."""

    def has_focus(self) -> bool: ...

    def take_focus(self) -> None: ...


class Keyboard(QObject):
    """Turns keys into commands, on the board and on every other control of the main window.

    Such a control keeps the keys that work it, as a button keeps Space. Enter presses a button,
    and Escape leads back to the board. One with the property `playsCards` is played on as the
    board is.
    """

    def __init__(
        self, board: QWidget, focus: BoardFocus, controller: Controller, keymap: Keymap
    ) -> None:
        super().__init__(board)
        self._board, self._window = board, board.window()
        self._focus, self._controller, self._keymap = focus, controller, keymap
        self._repeats = RepeatLimit(0.15, self)
        board.installEventFilter(self)  # The handles pass their keys up to it.
        self._window.installEventFilter(self)  # It gets the keys that a control has no use for.
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._watch_list)

    @property
    def _practising(self) -> bool:
        return self._controller.mode is Mode.PRACTISING

    def toggle_practice(self) -> None:
        self._focus.take_focus()
        self._controller.set_practising(not self._practising)

    def follow_focus(self) -> None:
        """Key practice ends when the focus leaves the board."""
        if not self._focus.has_focus():
            self._controller.set_practising(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or is_modifier(event) or _in_a_menu():
            return False
        if watched not in (self._board, self._window) and not is_character(event.key()):
            return False
        command = self._keymap.command_for(event)
        # Tab, the menus' access keys and media keys are not ours.
        foreign = event.modifiers() & _SYSTEM_MODIFIERS or not _is_ordinary(event.key())
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if not command and (foreign or (overriding and not self._practising)):
            event.ignore()
            return watched is self._board  # The view would scroll on it.
        event.accept()  # For a shortcut override: this comes as a key, not through the menus.
        if event.type() == QEvent.Type.KeyPress:
            self._repeats.press(event, self._answer_to(event, command))
        elif event.type() == QEvent.Type.KeyRelease:
            self._repeats.release(event)
        return True

    def _watch_list(self, _old: QWidget | None, new: QWidget | None) -> None:
        """A list would keep letters and digits for its own search."""
        if new and new.inherits("QAbstractItemView") and new.window() is self._window:
            new.installEventFilter(self)

    def _answer_to(self, event: QKeyEvent, command: commands.Command | None) -> Callable[[], None]:
        control = self._window.focusWidget()
        if not (self._focus.has_focus() or (control and control.property("playsCards"))):
            if event.key() == Qt.Key.Key_Escape or command is commands.CANCEL:
                return self._focus.take_focus
            if "Return" in key_names(event) and isinstance(control, QAbstractButton):
                return control.click
        if self._practising and event.key() == Qt.Key.Key_Escape:  # However it has been rebound.
            command = commands.CANCEL
        label = key_label(key_names(event)[0])
        if command:
            return partial(self._controller.run, command, key=label)
        return partial(self._controller.tell, UnboundKey(label))
