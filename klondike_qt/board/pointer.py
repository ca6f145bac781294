"""The mouse and touch on the board: clicks and drags become the controller's actions."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Move, Pile, best_move, pick_up_refusal
from klondike_qt.play import settings
from klondike_qt.play.controller import Controller
from klondike_qt.play.cursor import Spot, top_spot
from klondike_qt.play.events import PutBack

from .dragging import MIME_TYPE, Drag
from .table_view import TableView


class Pointer(QObject):
    def __init__(
        self, view: TableView, controller: Controller, draw_marks: Callable[[], None]
    ) -> None:
        super().__init__(view)
        self._view, self._controller, self._draw_marks = view, controller, draw_marks
        self.drag: Drag | None = None
        self.acting = False  # Whether the action under way is the pointer's.
        self._pressed: tuple[QPoint, Spot | None] | None = None
        self._game_at_press = controller.game
        self._pile_at_press: Pile | None = None
        self._handlers: dict[QEvent.Type, Callable[..., object]] = {
            QEvent.Type.MouseButtonPress: self._press,
            QEvent.Type.MouseButtonDblClick: self._double_click,
            QEvent.Type.MouseMove: self._move,
            QEvent.Type.MouseButtonRelease: self._release,
            QEvent.Type.DragEnter: self._drag_over,
            QEvent.Type.DragMove: self._drag_over,
            QEvent.Type.Drop: self._drop,
        }
        view.viewport().setAcceptDrops(True)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        handler = self._handlers.get(event.type())
        if handler is None:
            return False
        if isinstance(event, QDropEvent) and not (
            self.drag and event.mimeData().hasFormat(MIME_TYPE)
        ):
            event.ignore()  # A file or some text, which the window takes.
            return True
        was_acting, self.acting = self.acting, True
        try:
            handler(event)
        finally:
            self.acting = was_acting
        return True

    def _point(self, event: QMouseEvent | QDropEvent) -> QPoint:
        return self._view.mapToScene(event.position().toPoint()).toPoint()

    def _press(self, event: QMouseEvent) -> None:
        self._view.table.motion.finish()
        self._pressed, self._game_at_press, self._pile_at_press = None, self._controller.game, None
        if event.button() == Qt.MouseButton.RightButton:
            self._controller.send_safe()
        elif event.button() == Qt.MouseButton.LeftButton:
            point = self._point(event)
            spot = self._view.table.layout.spot_at(point)
            self._pressed, self._pile_at_press = (point, spot), spot.pile if spot else None

    def _double_click(self, event: QMouseEvent) -> None:
        spot = self._view.table.layout.spot_at(self._point(event))
        first_click_moved = self._controller.game is not self._game_at_press
        is_left = event.button() == Qt.MouseButton.LeftButton
        # Qt pairs two quick taps on a touch screen, however far apart they are.
        if not (is_left and spot and spot.pile is self._pile_at_press) or spot.pile is Pile.STOCK:
            self._press(event)
        elif not first_click_moved:  # Or this would play whatever card lies there now.
            self._controller.play_best(spot)

    def _release(self, event: QMouseEvent) -> None:
        if self._pressed is None or event.button() != Qt.MouseButton.LeftButton:
            return
        (point, spot), self._pressed = self._pressed, None
        controller, layout = self._controller, self._view.table.layout
        if controller.game is not self._game_at_press:
            return  # A key changed the board while the button was down.
        if spot is None and controller.held:
            below = (pile for pile in Pile if layout.drop_area(pile).contains(point))
            spot = next((top_spot(controller.position, pile) for pile in below), None)
        if spot is None:
            if controller.held:
                controller.put_back()
            elif controller.session.paused:
                controller.toggle_pause()
        elif self._plays_at_once(spot):
            controller.play_best(spot)
        else:
            controller.activate(spot)

    def _plays_at_once(self, spot: Spot) -> bool:
        controller = self._controller
        if (
            not controller.preferences[settings.SINGLE_CLICK]
            or controller.held
            or spot.card is None
        ):
            return False
        return best_move(controller.position, spot.card) is not None

    def _move(self, event: QMouseEvent) -> None:
        if self._pressed is None or self._controller.game is not self._game_at_press:
            return
        start, spot = self._pressed
        if (self._point(event) - start).manhattanLength() < QApplication.startDragDistance():
            return
        if spot and spot.card and not pick_up_refusal(self._controller.position, spot.card):
            self._pressed = None
            self._run_drag(Drag(self._view.table, spot, start))

    def _run_drag(self, drag: Drag) -> None:
        controller, table = self._controller, self._view.table
        controller.begin_drag()
        self.drag = drag
        table.lift(drag.cards)
        self._draw_marks()
        try:
            drag.run(self._view)
        finally:
            self.drag = None
            unchanged = controller.game is self._game_at_press
            table.release(drag.offset if unchanged else QPoint())
        target = (drag.legal_target() or drag.aimed_at()) if drag.dropped and unchanged else None
        controller.drop(drag.card, target)

    def _drag_over(self, event: QDragMoveEvent) -> None:
        assert self.drag is not None
        self.drag.follow(self._point(event))
        self._draw_marks()
        event.acceptProposedAction()  # Anywhere, so that a miss can glide back from where it fell.

    def _drop(self, event: QDropEvent) -> None:
        assert self.drag is not None
        self.drag.follow(self._point(event))
        self.drag.dropped = True
        event.acceptProposedAction()
