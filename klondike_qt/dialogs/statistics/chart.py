"""Win rate or accuracy over time. Each bar is also an item of a list, named by a sentence."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent

from klondike_qt.dialogs.dates import day_and_month, local_day
from klondike_qt.speech.words.shares import percent
from klondike_qt.storage.statistics import AccuracyPeriod, Period
from klondike_qt.ui.painted_list import PaintedList
from klondike_qt.ui.text_layout import CENTRED, paint_text, text_width
from klondike_qt.ui.tones import blend, paint_box, paint_focus, scaled, tones

from .words import NO_GAMES, accuracy_sentence, period_sentence

_WIDEST_BAR = 44


class Bar(NamedTuple):
    """A run of games."""

    share: float
    last_ended: datetime
    sentence: str


def win_rate_bars(periods: Sequence[Period]) -> list[Bar]:
    return [Bar(each.win_rate, each.last_ended, period_sentence(each)) for each in periods]


def accuracy_bars(periods: Sequence[AccuracyPeriod]) -> list[Bar]:
    return [Bar(each.accuracy / 100, each.last_ended, accuracy_sentence(each)) for each in periods]


class BarChart(PaintedList):
    """Each bar has its percentage above it and its last day below."""

    def __init__(self) -> None:
        super().__init__(across=True)
        self.setObjectName("")  # It has a card of its own, unlike the tiles.
        self.bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.clear()
        self.bars = bars
        for sentence in [bar.sentence for bar in bars] or [str(NO_GAMES)]:
            self.addItem(sentence)
            self.item(self.count() - 1).setToolTip(sentence)
        self.setCurrentRow(0)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(12 * line, 7 * line + 8)

    def row_size(self, row: int, width: int) -> QSize:
        return QSize((width - 1) // max(1, len(self.bars)), self.viewport().height())

    def _plot(self, area: QRect) -> QRect:
        """The place of a bar of 100%."""
        line = self.fontMetrics().height()
        width = min(_WIDEST_BAR, area.width() * 2 // 3)
        left = area.center().x() - width // 2 + 1
        return QRect(left, area.top() + line + 6, width, area.height() - 2 * line - 14)

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        colours = tones()
        if self.is_focused(row):
            paint_focus(painter, area, 6)
        if not self.bars:
            paint_text(painter, area, str(NO_GAMES), self.font(), colours.quiet, CENTRED)
            return
        plot = self._plot(area)
        height = max(3, round(self.bars[row].share * plot.height()))  # 0% is still a bar.
        paint_box(painter, plot, 4, blend(colours.card, colours.ink, 0.06))
        paint_box(painter, plot.adjusted(0, plot.height() - height, 0, 0), 4, colours.accent)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Labels may be wider than a bar's place, so they are painted over the whole chart."""
        super().paintEvent(event)
        rates = [percent(bar.share) for bar in self.bars]
        days = [day_and_month(local_day(bar.last_ended)) for bar in self.bars]
        days = [day if day != after else "" for day, after in pairwise([*days, ""])]
        plot, line = self._plot(self.viewport().rect()), self.fontMetrics().height()
        with QPainter(self.viewport()) as painter:
            bold = scaled(self.font(), bold=True)
            self._paint_labels(painter, rates, plot.top() - line - 2, bold, tones().ink)
            self._paint_labels(painter, days, plot.bottom() + 4, self.font(), tones().quiet)

    def _paint_labels(
        self, painter: QPainter, texts: list[str], top: int, font: QFont, colour: QColor
    ) -> None:
        """One for each bar, from the latest back, leaving out those that would overlap."""
        taken = QRect()
        for row, text in reversed(list(enumerate(texts))):
            label = QRect(0, top, text_width(font, text) + 4, self.fontMetrics().height())
            left = self.visualItemRect(self.item(row)).center().x() - label.width() // 2
            label.moveLeft(min(max(0, left), self.viewport().width() - label.width()))
            if text and not label.intersects(taken):
                taken = label
                paint_text(painter, label, text, font, colour, CENTRED)
