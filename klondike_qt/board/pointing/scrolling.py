"""Scrolls a zoomed board: to show something, under a dragged card, and by dragging the felt."""

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, Signal

from klondike_qt import timers
from klondike_qt.board.table_view import TableView

_TICK_MS = 16
_EDGE_SHARE = 0.14  # Of the view's shorter side: this near an edge, a dragged card scrolls it.
_SPEED = 0.25  # Pixels of scrolling in each tick, for each pixel into that edge.


class Scroller(QObject):
    """Moves the view's scroll bars. It does nothing while the whole board shows."""

    crept = Signal(QPoint)  # The scene has moved under a pointer at this point of the viewport.

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._pointer = QPoint()
        self._timer = timers.repeating(self, _TICK_MS)
        self._timer.timeout.connect(self._creep)

    def reveal(self, *rects: QRect) -> None:
        """Show all of these if they fit together, and otherwise the first."""
        view = self._view
        if view.zoom > 1:
            margin, whole = view.table.layout.width // 5, QRect()
            for rect in rects:
                whole = whole.united(rect)
            for rect in (whole, rects[0]):
                view.ensureVisible(QRectF(rect), margin, margin)

    def scroll_by(self, distance: QPoint) -> None:
        across, down = self._view.horizontalScrollBar(), self._view.verticalScrollBar()
        across.setValue(across.value() + distance.x())
        down.setValue(down.value() + distance.y())

    def follow(self, pointer: QPoint) -> None:
        """Keep scrolling for as long as a dragged card stays near an edge."""
        self._pointer = pointer
        if self._view.zoom > 1 and not self._timer.isActive():
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def _creep(self) -> None:
        size = self._view.viewport().size()
        edge = min(size.width(), size.height()) * _EDGE_SHARE

        def speed(at: int, length: int) -> int:
            return round(_SPEED * (max(0.0, at - length + edge) - max(0.0, edge - at)))

        x, y = self._pointer.x(), self._pointer.y()
        if distance := QPoint(speed(x, size.width()), speed(y, size.height())):
            self.scroll_by(distance)
            self.crept.emit(self._pointer)
