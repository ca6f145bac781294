"""A gamepad in the main window: on the cards, and on the panel and the bars below them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QWidget

from klondike_qt.input.keyboard import BoardFocus
from klondike_qt.input.keypad import press
from klondike_qt.play import commands
from klondike_qt.play.board_commands import arrangement
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import top_spot
from klondike_qt.play.events import UnboundKey
from klondike_qt.play.modes import IN_THE_VIEWER, MOVES_CARDS, Mode

from .steering import taker_towards
from .widgets import ARROWS, activate, step_from


class Table:
    """There is no Tab key, so Down leads on from the end of a column to the buttons."""

    def __init__(
        self, board: QWidget, focus: BoardFocus, controller: Controller, say: Callable[[str], None]
    ) -> None:
        self._board, self._focus, self._controller, self._say = board, focus, controller, say

    def act(self, command: Command | None, label: str, repeated: bool) -> bool:
        """Returns whether holding the button may do more."""
        # To the board this is a key press: it shows the focus, and cuts a celebration short.
        press(self._board, Qt.Key.Key_unknown)
        control = self._board.window().focusWidget()
        if command is None:
            self._controller.tell(UnboundKey(label))
        elif control and not (self._focus.has_focus() or control.property("playsCards")):
            self._work_control(control, command, label)
        elif command is commands.DOWN and self._at_the_bottom() and (controls := self._controls()):
            if not repeated:
                controls[0].setFocus(Qt.FocusReason.TabFocusReason)
            return False
        else:
            return self._play(command, label)
        return True

    def _play(self, command: Command, label: str) -> bool:
        controller, before = self._controller, self._controller.cursor
        if command in ARROWS and controller.held and controller.mode in MOVES_CARDS:
            piles, position = arrangement(controller.preferences), controller.position
            if pile := taker_towards(command, piles, position, controller.held, before.pile):
                controller.run(command, partial(controller.go_to, top_spot(position, pile)))
                return False  # A held direction stops where the card fits.
        controller.run(command, key=label)
        return controller.cursor != before

    def _at_the_bottom(self) -> bool:
        controller = self._controller
        if controller.held or controller.mode not in Mode.PLAYING | IN_THE_VIEWER:
            return False
        piles, position = arrangement(controller.preferences), controller.position
        return position.won or piles.vertically(position, controller.cursor, 1) is None

    def _controls(self) -> list[QWidget]:
        """A panel's, then the bars'."""
        window = self._board.window()
        centre = window.centralWidget() if isinstance(window, QMainWindow) else None
        assert centre is not None
        controls, widget = [], window.nextInFocusChain()
        while widget and widget is not window:
            takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            on_the_table = self._board in (widget, widget.focusProxy()) or widget.inherits("Handle")
            usable = takes_tab and widget.isVisible() and widget.isEnabled()
            if usable and not on_the_table and centre.isAncestorOf(widget):
                controls.append(widget)
            widget = widget.nextInFocusChain()
        return sorted(controls, key=lambda control: not self._board.isAncestorOf(control))

    def _work_control(self, control: QWidget, command: Command, label: str) -> None:
        if step := step_from(control, command):
            controls = self._controls()
            index = controls.index(control) + step if control in controls else -1
            if 0 <= index < len(controls):
                controls[index].setFocus(Qt.FocusReason.TabFocusReason)
            else:
                self._focus.take_focus()
        elif command in ARROWS:
            press(control, ARROWS[command])
        elif command is commands.ACTIVATE:
            activate(control, self._say)
        elif command is commands.CANCEL:
            self._focus.take_focus()
        else:
            self._controller.run(command, key=label)
