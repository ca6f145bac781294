"""The win rate over time, as bars. The list beside it has the same facts as text."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy

from klondike_qt.storage.statistics import Period

from .words import percent, short_date

Align = Qt.AlignmentFlag
_FEWEST_SLOTS = 4  # A lone bar should not fill the chart.


class WinRateChart(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.periods: Sequence[Period] = ()
        self.marked = -1
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_periods(self, periods: Sequence[Period]) -> None:
        self.periods = periods
        self.mark(-1)

    def mark(self, index: int) -> None:
        """Outline the bar whose text is being read."""
        self.marked = index
        self.update()

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(14 * line, 5 * line)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        line = self.fontMetrics().height()
        axis = self.fontMetrics().horizontalAdvance(percent(1)) + line
        plot = QRectF(self.contentsRect()).adjusted(axis, line * 0.8, -line * 0.6, -line * 1.5)
        with QPainter(self) as painter:
            painter.fillRect(self.contentsRect(), self.palette().base())
            self._paint_scale(painter, plot)
            if self.periods:
                self._paint_bars(painter, plot)

    def _paint_scale(self, painter: QPainter, plot: QRectF) -> None:
        line, ink = self.fontMetrics().height(), self.palette().text().color()
        faint = QColor(ink)
        faint.setAlphaF(0.2)
        for rate in (0, 0.5, 1):
            y = round(plot.bottom() - rate * plot.height())
            across = self._mirrored(QRectF(plot.left(), y, plot.width(), 0))
            painter.setPen(faint)
            painter.drawLine(across.topLeft(), across.topRight())
            painter.setPen(ink)
            label = self._mirrored(QRectF(0, y - line / 2, plot.left() - line / 3, line))
            painter.drawText(label, Align.AlignVCenter | Align.AlignTrailing, percent(rate))

    def _paint_bars(self, painter: QPainter, plot: QRectF) -> None:
        line, ink = self.fontMetrics().height(), self.palette().text().color()
        slot = plot.width() / max(_FEWEST_SLOTS, len(self.periods))
        colour = self.palette().accent().color()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(colour)
        for index, period in enumerate(self.periods):
            height = max(2, period.win_rate * plot.height())  # No wins is still a bar.
            corner = QPointF(plot.left() + (index + 0.15) * slot, plot.bottom() - height)
            bar = QRectF(corner.x(), corner.y(), slot * 0.7, height)
            painter.setPen(QPen(ink, 2) if index == self.marked else QPen(Qt.PenStyle.NoPen))
            painter.drawRoundedRect(self._mirrored(bar), 2, 2)
        first = short_date(self.periods[0].first_ended)
        last = short_date(self.periods[-1].last_ended)
        width = slot * len(self.periods)
        dates = self._mirrored(QRectF(plot.left(), plot.bottom() + line / 4, width, line))
        painter.setPen(ink)
        painter.drawText(dates, Align.AlignLeading | Qt.TextFlag.TextDontClip, first)
        if first != last and self.fontMetrics().horizontalAdvance(f"{first}  {last}") < width:
            painter.drawText(dates, Align.AlignTrailing, last)

    def _mirrored(self, area: QRectF) -> QRectF:
        if self.isRightToLeft():
            area.moveLeft(self.width() - area.right())
        return area
