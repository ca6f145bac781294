"""Turns a press, a click and a drop into commands, for the mouse, a finger and a pen alike."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QApplication

from klondike_qt.board.table_view import TableView
from klondike_qt.engine import Game, Pile, pick_up_refusal
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot
from klondike_qt.play.modes import MOVES_CARDS, Mode

from .click_delay import ClickDelay
from .clicks import click, pick_up, turn_to_card
from .dragging import Drag
from .hover import Hover
from .scrolling import Scroller

_STILL = 16  # In pixels: a press that has moved no further is standing still.


class Press(NamedTuple):
    """Where and when a button or a finger went down, and what was on the table then."""

    point: QPoint  # In the scene.
    time: int
    spot: Spot | None
    table: tuple[Game, Mode]
    doubles: Spot | None = None  # The spot of the click that this one makes a double click.
    may_click: bool = True

    def has_moved(self, point: QPoint) -> bool:
        distance = math.dist((point.x(), point.y()), (self.point.x(), self.point.y()))
        return distance > max(_STILL, QApplication.startDragDistance())


class Pointer(QObject):
    """What pointing means. `Mouse` and `Finger` report to it, in the scene's coordinates."""

    pressed = Signal()
    drag_changed = Signal()  # A drag has begun or ended, or its cards have moved.

    def __init__(self, view: TableView, controller: Controller, scroller: Scroller) -> None:
        super().__init__(view)
        self._view, self._controller, self._scroller = view, controller, scroller
        self.hover = Hover(view)
        self.click_delay = ClickDelay(self)
        self.drag: Drag | None = None
        self.acting = False  # Whether the action under way is the pointer's.
        self._last_click: Press | None = None
        scroller.crept.connect(self._follow)

    @property
    def _table(self) -> tuple[Game, Mode]:
        return self._controller.game, self._controller.mode

    def is_current(self, press: Press) -> bool:
        """A key may have changed the game or the mode since. The press is then dropped."""
        return press.table == self._table

    def _act(self, action: Callable[[], object]) -> None:
        was_acting, self.acting = self.acting, True
        try:
            action()
        finally:
            self.acting = was_acting

    def _run(self, command: Command, act: Callable[[], object], at: Spot | None = None) -> None:
        """If the click has to wait, a key may change the table or open a dialog before it."""
        table = self._table

        def run_unless_overtaken() -> None:
            if self._table == table and not QApplication.activeModalWidget():
                self._act(partial(self._controller.run, command, act, at))

        self.click_delay.run(run_unless_overtaken)

    # Clicks

    def press(self, point: QPoint, time: int, paired: bool = False) -> Press:
        """`paired` says that the system has counted it as the second of a double click."""
        self.click_delay.note_press()
        press = Press(point, time, self._view.table.layout.spot_at(point), self._table)
        last, self._last_click = self._last_click, None
        if last and self._follows(last, press, paired):
            if not self.is_current(last):
                # A click has just played a card, and this one would play whatever lies there now.
                self._last_click = last._replace(time=time)
                return press._replace(may_click=False)
            if paired or press.spot == last.spot:
                # The first click's card, since its column may have opened out under the pointer.
                press = press._replace(doubles=last.spot)
        self.pressed.emit()
        self.hover.hold_still()
        self._view.table.stop()
        return press

    def _follows(self, last: Press, press: Press, paired: bool) -> bool:
        """Whether a press comes quickly on a click's pile. The stock is meant for quick clicks."""
        if not last.spot or last.spot.pile is Pile.STOCK:
            return False
        soon = paired or 0 <= press.time - last.time <= QApplication.doubleClickInterval()
        same_pile = press.spot is not None and press.spot.pile is last.spot.pile
        return soon and (same_pile or self.is_on_its_card(last, press.point))

    def is_on_its_card(self, press: Press, point: QPoint) -> bool:
        """Whether the press would be a click if it ended here."""
        spot, layout = press.spot, self._view.table.layout
        if not press.has_moved(point):
            return True
        if spot is None:
            return False
        return (layout.card(spot.card) if spot.card else layout.extent(spot.pile)).contains(point)

    def click(self, press: Press) -> None:
        controller = self._controller
        if not (press.may_click and self.is_current(press)):
            return
        self._last_click = press
        if first := press.doubles:
            self._run(commands.BEST, partial(controller.play_best, first), first)
        elif listed := self._view.table.layout.listed_at(press.point):
            self._run(commands.TURN_TO_FIT, partial(turn_to_card, controller, listed))
        else:
            command = commands.ACTIVATE if press.spot or controller.held else commands.POINT
            act = partial(click, controller, self._view.table.layout, press.point, press.spot)
            self._run(command, act, press.spot)

    def pick_up(self, press: Press) -> None:
        """Take the card of a long press in hand. This never moves one."""
        if press.spot and self.is_current(press):
            self._last_click = None
            self._run(commands.ACTIVATE, partial(pick_up, self._controller, press.spot), press.spot)

    def send_safe(self) -> None:
        self.click_delay.note_press()
        self.pressed.emit()
        self._view.table.stop()
        self._last_click = None
        self._run(commands.FINISH, self._controller.send_safe)

    # Drags

    def can_drag(self, press: Press) -> bool:
        controller, card = self._controller, press.spot.card if press.spot else None
        if not (card and controller.preferences[settings.DRAGGING] and self.is_current(press)):
            return False
        return controller.mode in MOVES_CARDS and not pick_up_refusal(controller.position, card)

    def starts_drag(self, press: Press, point: QPoint) -> bool:
        """With a card in hand, a shaky press on its target must not lift the target."""
        if not (press.has_moved(point) and self.can_drag(press)):
            return False
        aiming = press.spot and self._controller.held not in (None, press.spot.card)
        return not (aiming and self.is_on_its_card(press, point))

    def starts_pan(self, press: Press, point: QPoint) -> bool:
        return self._view.zoom > 1 and not self.is_on_its_card(press, point)

    def begin_drag(self, press: Press) -> Drag:
        assert press.spot is not None
        drag = self.drag = Drag(self._view.table, press.spot, press.point)
        self._view.table.lift(drag.cards)
        self.drag_changed.emit()
        return drag

    def drag_to(self, place: QPoint) -> None:
        """`place` is in the viewport, since near its edge the scene scrolls under the cards."""
        self._scroller.follow(place)
        self._follow(place)

    def _follow(self, place: QPoint) -> None:
        if self.drag:
            self.drag.follow(self._view.mapToScene(place).toPoint())
            self.drag_changed.emit()

    def end_drag(self, press: Press) -> None:
        """A drag that ends on its own card was a click. One that was not dropped is put back."""
        drag, self.drag = self.drag, None
        assert drag is not None
        controller, table, current = self._controller, self._view.table, self.is_current(press)
        self._scroller.stop()
        table.release(drag.offset if current else QPoint())
        if drag.dropped and current and self.is_on_its_card(press, press.point + drag.offset):
            self.click(press)
        elif current:
            self._last_click = None
            target = (drag.legal_target() or drag.aimed_at()) if drag.dropped else None
            controller.begin_drag()
            self._act(partial(controller.drop, drag.card, target))
        if self.is_current(press) and not table.motion.running:
            table.move_to(table.layout, table.art.ratio)  # A miss glides back.
        self.drag_changed.emit()
