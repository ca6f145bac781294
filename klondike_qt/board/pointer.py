"""The mouse and touch on the board: clicks and drags become the controller's actions."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Game, Move, Pile, best_move, pick_up_refusal, refusal
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot, top_spot
from klondike_qt.play.modes import Mode

from .click_delay import ClickDelay
from .dragging import MIME_TYPE, Drag
from .hover import Hover
from .scrolling import Scroller
from .table_view import TableView


class _Press(NamedTuple):
    """Where and when a button went down, and what was on the table then."""

    point: QPoint  # In the scene.
    time: int
    spot: Spot | None
    table: tuple[Game, Mode]


class Pointer(QObject):
    """An event filter for the board's viewport."""

    pressed = Signal()
    drag_changed = Signal()  # A drag has begun or ended, or its cards have moved.

    def __init__(self, view: TableView, controller: Controller, scroller: Scroller) -> None:
        super().__init__(view)
        self._view, self._controller, self._scroller = view, controller, scroller
        self.hover = Hover(view)
        self.click_delay = ClickDelay(self)
        self.drag: Drag | None = None
        self.acting = False  # Whether the action under way is the pointer's.
        self._last: _Press | None = None
        self._down: _Press | None = None  # The last press, until it has become a click or a drag.
        self._panning_from: QPoint | None = None
        self._handlers: dict[QEvent.Type, Callable[..., object]] = {
            QEvent.Type.MouseButtonPress: self._press,
            QEvent.Type.MouseButtonDblClick: self._double_click,
            QEvent.Type.MouseMove: self._move,
            QEvent.Type.MouseButtonRelease: self._release,
            QEvent.Type.Leave: self._leave,
            QEvent.Type.DragEnter: self._drag_over,
            QEvent.Type.DragMove: self._drag_over,
            QEvent.Type.Drop: self._drop,
        }
        scroller.crept.connect(self._follow)
        view.viewport().setAcceptDrops(True)
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        handler = self._handlers.get(event.type())
        if handler is None or not self._view.is_drawn:
            return False
        if isinstance(event, QDropEvent) and not (
            self.drag and event.mimeData().hasFormat(MIME_TYPE)
        ):
            event.ignore()  # A file or some text, which the window takes.
            return True
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self.click_delay.note_press()
        self._act(partial(handler, event))
        return True

    def _act(self, action: Callable[[], object]) -> None:
        was_acting, self.acting = self.acting, True
        try:
            action()
        finally:
            self.acting = was_acting

    @property
    def _table(self) -> tuple[Game, Mode]:
        """An input that was meant for another game or another mode is dropped."""
        return self._controller.game, self._controller.mode

    def _run(self, command: Command, act: Callable[[], object], at: Spot | None = None) -> None:
        """If the click has to wait, a key may change the table or open a dialog before it."""
        table = self._table

        def run_unless_overtaken() -> None:
            if self._table == table and not QApplication.activeModalWidget():
                self._act(partial(self._controller.run, command, act, at))

        self.click_delay.run(run_unless_overtaken)

    def _point(self, event: QMouseEvent | QDropEvent) -> QPoint:
        return self._view.mapToScene(event.position().toPoint()).toPoint()

    # Clicks

    def _press(self, event: QMouseEvent) -> None:
        self._down = self._panning_from = None
        if self._is_tremor(event):
            return
        self.pressed.emit()
        self.hover.hold_still()
        self._view.table.stop()
        controller, point = self._controller, self._point(event)
        self._last = None
        if event.button() == Qt.MouseButton.LeftButton:
            spot = self._view.table.layout.spot_at(point)
            self._last = self._down = _Press(point, event.timestamp(), spot, self._table)
        elif event.button() == Qt.MouseButton.RightButton:
            self._run(commands.FINISH, controller.send_safe)

    def _is_tremor(self, event: QMouseEvent) -> bool:
        """Whether this is one more quick click where a click has just played a card.

        It would play whatever card lies there now. The stock is meant to be clicked quickly.
        """
        last = self._last
        if not last or not last.spot or last.spot.pile is Pile.STOCK:
            return False
        if event.button() != Qt.MouseButton.LeftButton or last.table == self._table:
            return False
        soon = 0 <= event.timestamp() - last.time <= QApplication.doubleClickInterval()
        reach = max(QApplication.startDragDistance(), self._view.table.layout.width // 4)
        if not soon or (self._point(event) - last.point).manhattanLength() > reach:
            return False
        self._last = last._replace(time=event.timestamp())
        return True

    def _double_click(self, event: QMouseEvent) -> None:
        last, controller = self._last, self._controller
        first, second = last and last.spot, self._view.table.layout.spot_at(self._point(event))
        # Qt pairs two quick taps on a touch screen, however far apart they are.
        if not (last and first and second and first.pile is second.pile):
            self._press(event)
            return
        is_left = event.button() == Qt.MouseButton.LeftButton
        if not is_left or first.pile is Pile.STOCK:
            self._press(event)
            return
        self._last = last._replace(time=event.timestamp())
        if last.table == self._table:
            # The first click's card, since its column may have opened out under the pointer.
            self._run(commands.BEST, partial(controller.play_best, first), first)

    def _release(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        press, self._down, self._panning_from = self._down, None, None
        # A key may have changed the board while the button was down.
        if press and press.table == self._table:
            command = commands.ACTIVATE if press.spot or self._controller.held else commands.POINT
            self._run(command, partial(self._click, press.point, press.spot), press.spot)

    def _click(self, point: QPoint, spot: Spot | None) -> None:
        controller, layout = self._controller, self._view.table.layout
        if spot and self._takes_instead(spot):
            (controller.play_best if self._plays_at_once(spot) else controller.take)(spot)
        elif spot and not controller.held and self._plays_at_once(spot):
            controller.play_best(spot)
        elif spot:
            controller.activate(spot)
        elif controller.held:
            below = (pile for pile in Pile if layout.drop_area(pile).contains(point))
            if pile := next(below, None):
                controller.activate(top_spot(controller.position, pile))
            else:
                controller.put_back()

    def _takes_instead(self, spot: Spot) -> bool:
        """Whether a click with a card in hand is on another card that it cannot be put on."""
        held, position = self._controller.held, self._controller.position
        if not held or not spot.card or spot.card == held:
            return False
        if pick_up_refusal(position, spot.card):
            return False
        source = position.pile_of(held)
        run = position.face_up(source) if source and source.is_column else (held,)
        return all(refusal(position, Move.to(card, spot.pile)) for card in run)

    def _plays_at_once(self, spot: Spot) -> bool:
        controller = self._controller
        if not controller.preferences[settings.SINGLE_CLICK] or not spot.card:
            return False
        return best_move(controller.position, spot.card) is not None

    # Moving and dragging

    def _move(self, event: QMouseEvent) -> None:
        point, press, controller = self._point(event), self._down, self._controller
        if not event.buttons():
            self.hover.move_to(point)
        elif self._panning_from is not None:
            self._scroller.scroll_by(self._panning_from - point)
        elif press and press.table == self._table:
            if (point - press.point).manhattanLength() < QApplication.startDragDistance():
                return
            card = press.spot.card if press.spot and controller.mode is Mode.PLAYING else None
            if press.spot and card and not pick_up_refusal(controller.position, card):
                self._down = self._last = None
                self._run_drag(Drag(self._view.table, press.spot, press.point))
            elif self._view.zoom > 1:
                self._down, self._last, self._panning_from = None, None, press.point

    def _leave(self, event: QEvent) -> None:
        if not self.drag:
            self.hover.move_to(None)

    def _run_drag(self, drag: Drag) -> None:
        controller, table, before = self._controller, self._view.table, self._table
        controller.begin_drag()
        self.drag = drag
        table.lift(drag.cards)
        self.drag_changed.emit()
        try:
            drag.run(self._view)
        finally:
            self.drag = None
            self._scroller.stop()
            unchanged = self._table == before
            table.release(drag.offset if unchanged else QPoint())
        target = (drag.legal_target() or drag.aimed_at()) if drag.dropped and unchanged else None
        controller.drop(drag.card, target)
        if controller.game is before[0] and not table.motion.running:
            table.move_to(table.layout, table.art.ratio)  # A miss glides back.

    def _drag_over(self, event: QDragMoveEvent) -> None:
        self._scroller.follow(event.position().toPoint())
        self._follow(event.position().toPoint())
        event.acceptProposedAction()  # Anywhere, so that a miss can glide back from where it fell.

    def _follow(self, pointer: QPoint) -> None:
        if self.drag:
            self.drag.follow(self._view.mapToScene(pointer).toPoint())
            self.drag_changed.emit()

    def _drop(self, event: QDropEvent) -> None:
        assert self.drag is not None
        self.drag.follow(self._point(event))
        self.drag.dropped = True
        event.acceptProposedAction()
