"""The viewer's timeline."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider

from klondike_qt.ui.targets import least_target
from klondike_qt.ui.tones import GOLD

_LOST, _MISTAKE = "#ff9a8c", "#ffffff"


class Timeline(QSlider):
    """The steps from first to last.

    A cross marks each mistake. A diamond marks the turning point, and dots follow it.
    """

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.turning_point: int | None = None
        self.mistakes: Sequence[int] = ()
        self._pressed_at: float | None = None  # Where a press on a mark began.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # As media controls are everywhere.
        self.setMinimumHeight(max(self._thickness, least_target()))
        self.setMinimumWidth(2 * self._thickness)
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
                corners = ((0, -1.55), (1.3, 0), (0, 1.55), (-1.3, 0))
                painter.drawPolygon([self._point(turn) + QPointF(*c) * unit for c in corners])
            for step in self.mistakes:
                self._paint_cross(painter, self._point(step), unit)
            self._paint_handle(painter, unit)
            if self.hasFocus():
                painter.setPen(QPen(QColor("white"), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), unit, unit)

    def _paint_cross(self, painter: QPainter, centre: QPointF, unit: float) -> None:
        for colour, width in (("black", unit * 0.85), (_MISTAKE, unit * 0.45)):
            painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
            for arm in (QPointF(0.75, 0.75) * unit, QPointF(0.75, -0.75) * unit):
                painter.drawLine(centre - arm, centre + arm)

    def _paint_handle(self, painter: QPainter, unit: float) -> None:
        """On a mark it is a ring, which leaves the mark to be seen."""
        on_mark = self.value() in self._marks
        painter.setPen(QPen(GOLD, unit * 0.35) if on_mark else QPen(QColor("black"), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush if on_mark else GOLD)
        radius = unit * (1.75 if on_mark else 1.05)
        painter.drawEllipse(self._point(self.value()), radius, radius)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press on a mark goes to its very step."""
        away = {step: abs(self._point(step).x() - event.position().x()) for step in self._marks}
        nearest = min(away, key=away.__getitem__, default=None)
        if nearest is not None and away[nearest] <= self._thickness / 3:
            self._pressed_at = event.position().x()
            self.setValue(nearest)
        else:
            self._pressed_at = None
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start = self._pressed_at
        stays = start is not None and abs(event.position().x() - start) <= self._thickness / 3
        if event.buttons() & Qt.MouseButton.LeftButton and not stays:
            self._pressed_at = None
            share = (event.position().x() - self._inset) / max(1, self.width() - 2 * self._inset)
            self.setValue(round(share * self.maximum()))

    @property
    def _marks(self) -> list[int]:
        return [*self.mistakes, *([] if self.turning_point is None else [self.turning_point])]

    @property
    def _thickness(self) -> int:
        return max(26, self.fontMetrics().height() * 3 // 2)

    @property
    def _inset(self) -> float:
        return self._thickness / 2

    def _point(self, step: int) -> QPointF:
        share = step / max(1, self.maximum())
        return QPointF(self._inset + share * (self.width() - 2 * self._inset), self.height() / 2)
