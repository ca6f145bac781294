"""The mouse on the board. It drags with the system's own drag and drop."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QMouseEvent

from klondike_qt.board.table_view import TableView
from klondike_qt.input.devices import is_finger, is_pen

from .dragging import MIME_TYPE
from .pointer import Pointer, Press
from .scrolling import Scroller


class Mouse(QObject):
    """An event filter for the board's viewport."""

    def __init__(self, view: TableView, pointer: Pointer, scroller: Scroller) -> None:
        super().__init__(view)
        self._view, self._pointer, self._scroller = view, pointer, scroller
        self._down: Press | None = None  # The last press, until it has become a click or a drag.
        self._panning_from: QPoint | None = None
        self._handlers: dict[QEvent.Type, Callable[..., object]] = {
            QEvent.Type.MouseButtonPress: self._press,
            QEvent.Type.MouseButtonDblClick: self._press,
            QEvent.Type.MouseMove: self._move,
            QEvent.Type.MouseButtonRelease: self._release,
            QEvent.Type.Leave: self._leave,
            QEvent.Type.DragEnter: self._drag_over,
            QEvent.Type.DragMove: self._drag_over,
            QEvent.Type.DragLeave: lambda _: view.table.shade(None),
            QEvent.Type.Drop: self._drop,
        }
        view.viewport().setAcceptDrops(True)
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        handler = self._handlers.get(event.type())
        if handler is None or not self._view.is_drawn:
            return False
        if isinstance(event, QMouseEvent) and (is_finger(event) or is_pen(event)):
            return False
        if isinstance(event, QDropEvent) and not (
            self._pointer.drag and event.mimeData().hasFormat(MIME_TYPE)
        ):
            event.ignore()  # A file or some text, which the window takes.
        elif not (isinstance(event, QMouseEvent) and self._pointer.drag):  # A finger has the cards.
            handler(event)
        return True

    def _point(self, event: QMouseEvent | QDropEvent) -> QPoint:
        return self._view.mapToScene(event.position().toPoint()).toPoint()

    def _press(self, event: QMouseEvent) -> None:
        self._down = self._panning_from = None
        if event.button() == Qt.MouseButton.LeftButton:
            paired = event.type() == QEvent.Type.MouseButtonDblClick
            self._down = self._pointer.press(self._point(event), event.timestamp(), paired)
        elif event.button() == Qt.MouseButton.RightButton:
            self._pointer.send_safe()

    def _release(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            press, self._down, self._panning_from = self._down, None, None
            if press:
                self._pointer.click(press)

    def _move(self, event: QMouseEvent) -> None:
        point, press, pointer = self._point(event), self._down, self._pointer
        if not event.buttons():
            pointer.hover.move_to(point)
        elif self._panning_from is not None:
            self._scroller.scroll_by(self._panning_from - point)
        elif press and pointer.starts_drag(press, point):
            self._down = None
            drag = pointer.begin_drag(press)
            try:
                drag.run(self._view)
            finally:
                pointer.end_drag(press)
        elif press and pointer.starts_pan(press, point):
            self._down, self._panning_from = None, press.point

    def _leave(self, event: QEvent) -> None:
        if not self._pointer.drag:
            self._pointer.hover.move_to(None)

    def _drag_over(self, event: QDragMoveEvent) -> None:
        self._pointer.drag_to(event.position().toPoint())
        event.acceptProposedAction()  # Anywhere, so that a miss can glide back from where it fell.

    def _drop(self, event: QDropEvent) -> None:
        drag = self._pointer.drag
        assert drag is not None
        drag.follow(self._point(event))
        drag.dropped = True
        event.acceptProposedAction()
