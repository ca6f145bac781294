"""Two fingers zoom the board and pan it."""

from functools import partial

from PySide6.QtCore import QLineF, QPoint, QPointF

from klondike_qt.board.pointing.scrolling import Scroller
from klondike_qt.board.table_view import TableView
from klondike_qt.play import commands, settings
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Zoomed

_SLACK = 20  # In pixels: fingers that pan together drift this far apart or closer.
_STICKINESS = 0.7  # Of a step, so that the zoom does not flicker between two.


class Pinch:
    """Keeps the part of the table that lay between the fingers there. It zooms by the keys' steps.

    Places are in the viewport's coordinates.
    """

    def __init__(
        self, view: TableView, controller: Controller, scroller: Scroller, *places: QPoint
    ) -> None:
        self._view, self._controller, self._scroller = view, controller, scroller
        line, size = QLineF(*places), view.table.layout.size
        self._span = max(1.0, line.length())
        self._start = self._asked = controller.preferences[settings.ZOOM]
        self._zooming = False
        middle = view.mapToScene(line.center().toPoint())
        self._shares = middle.x() / size.width(), middle.y() / size.height()

    def follow(self, *places: QPoint) -> None:
        line = QLineF(*places)
        self._zooming = self._zooming or abs(line.length() - self._span) > _SLACK
        if self._zooming:
            self._zoom_to(self._start * line.length() / self._span)
        size, (across, down) = self._view.table.layout.size, self._shares
        anchor = QPointF(across * size.width(), down * size.height())
        middle = self._view.mapToScene(line.center().toPoint())
        self._scroller.scroll_by((anchor - middle).toPoint())

    def _zoom_to(self, wanted: float) -> None:
        steps = settings.ZOOM.span
        assert steps is not None
        percent = min(steps, key=lambda step: abs(step - wanted))
        if percent != self._asked and abs(wanted - self._asked) > _STICKINESS * steps.step:
            command = commands.ZOOM_IN if percent > self._asked else commands.ZOOM_OUT
            self._asked = percent
            self._controller.run(command, partial(self._set_zoom, percent))

    def _set_zoom(self, percent: int) -> None:
        self._controller.preferences[settings.ZOOM] = percent
        self._controller.tell(Zoomed(percent))
