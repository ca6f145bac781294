"""A day's state as a word, a shape and a colour."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from klondike_qt.storage.daily import DayState
from klondike_qt.text import Text

STATE_NAMES = {
    DayState.WON: Text("Daily", "won", "A day's deal was started on that day and won."),
    DayState.WON_LATE: Text("Daily", "won late", "A day's deal was started later and won."),
    DayState.TRIED: Text("Daily", "tried", "A day's deal was played but not won."),
    DayState.OPEN: Text("Daily", "open", "A day's deal has not been played yet."),
}
_COLOURS = {  # On a light ground, and on a dark one.
    DayState.WON: ("#17753a", "#63d68b"),
    DayState.WON_LATE: ("#1c5fb8", "#82b8ff"),
    DayState.TRIED: ("#a85400", "#ffb35c"),
    DayState.OPEN: ("#707070", "#a8a8a8"),
}


def state_colour(state: DayState, palette: QPalette) -> QColor:
    return QColor(_COLOURS[state][palette.base().color().lightness() < 128])


def paint_mark(painter: QPainter, area: QRectF, state: DayState, palette: QPalette) -> None:
    """A star, a tick, a cross or a ring, in the middle of the area."""
    colour, radius = state_colour(state, palette), min(area.width(), area.height()) / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.center())
    painter.scale(radius, radius)
    painter.setPen(QPen(colour, 0.3, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    match state:
        case DayState.WON:
            corners = ((math.pi * n / 5, 0.44 if n % 2 else 1) for n in range(10))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawPolygon([QPointF(r * math.sin(a), -r * math.cos(a)) for a, r in corners])
        case DayState.WON_LATE:
            painter.drawPolyline([QPointF(-0.65, 0.05), QPointF(-0.2, 0.5), QPointF(0.65, -0.5)])
        case DayState.TRIED:
            painter.drawLine(QPointF(-0.5, -0.5), QPointF(0.5, 0.5))
            painter.drawLine(QPointF(-0.5, 0.5), QPointF(0.5, -0.5))
        case DayState.OPEN:
            painter.setPen(QPen(colour, 0.15))
            painter.drawEllipse(QPointF(), 0.45, 0.45)
    painter.restore()


class _Mark(QWidget):
    def __init__(self, state: DayState) -> None:
        super().__init__()
        self._state = state

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().height(), self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_mark(painter, QRectF(self.rect()), self._state, self.palette())


def legend() -> QHBoxLayout:
    row = QHBoxLayout()
    row.addStretch()
    for state, name in STATE_NAMES.items():
        row.addWidget(_Mark(state))
        row.addWidget(QLabel(str(name)))
        row.addStretch()
    return row
