"""The viewer's timeline."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider

from klondike_qt.ui.targets import least_target
from klondike_qt.ui.tones import GOLD

_LOST = "#ff9a8c"


class Timeline(QSlider):
    """The steps from first to last. A diamond marks the turning point, and dashes follow it."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.turning_point: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # As media controls are everywhere.
        self.setMinimumHeight(max(self._thickness, least_target()))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, last = self._thickness / 4, self.maximum()
        turn = last if self.turning_point is None else self.turning_point
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            round_cap = Qt.PenCapStyle.RoundCap
            painter.setPen(QPen(QColor("#aab4af"), unit * 0.6, c=round_cap))
            painter.drawLine(self._point(0), self._point(turn))
            if self.turning_point is not None:
                painter.setPen(QPen(QColor(_LOST), unit * 0.6, Qt.PenStyle.DotLine, round_cap))
                painter.drawLine(self._point(turn), self._point(last))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(_LOST))
                corners = ((0, -1.9), (1.5, 0), (0, 1.9), (-1.5, 0))
                painter.drawPolygon([self._point(turn) + QPointF(*c) * unit for c in corners])
            painter.setPen(QPen(QColor("black"), 1.5))
            painter.setBrush(GOLD)
            painter.drawEllipse(self._point(self.value()), unit * 1.05, unit * 1.05)
            if self.hasFocus():
                painter.setPen(QPen(QColor("white"), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), unit, unit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - self._inset) / max(1, self.width() - 2 * self._inset)
            self.setValue(round(share * self.maximum()))

    @property
    def _thickness(self) -> int:
        return max(26, self.fontMetrics().height() * 3 // 2)

    @property
    def _inset(self) -> float:
        return self._thickness / 2

    def _point(self, step: int) -> QPointF:
        share = step / max(1, self.maximum())
        return QPointF(self._inset + share * (self.width() - 2 * self._inset), self.height() / 2)
