"""Labelled figures: tiles to the eye, and one sentence each to the ear."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFocusEvent, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from klondike_qt.text import translate

from .layouts import even_columns, wraps
from .painted_list import PaintedList
from .text_layout import Align, longest_word, paint_text, text_height, text_width
from .tones import paint_box, paint_focus, scaled, tones

_GAP = 8
_PADDING = 7
_TOP = Align.AlignHCenter | Align.AlignTop


class Fact(NamedTuple):
    """A figure and its label."""

    label: str
    value: str
    spoken_value: str = ""  # Where the short form would be misread, as 3:20 is.
    headline: bool = False  # Shown in large type. Headlines come first.

    @property
    def sentence(self) -> str:
        return translate(
            "Statistics", "{label}: {value}", "A figure as it is spoken, such as 'Played: 12'."
        ).format(label=self.label, value=self.spoken_value or self.value)


class FactTiles(PaintedList):
    """A row of headline tiles above a row of smaller ones. Each row wraps when it must."""

    def __init__(self, name: str) -> None:
        super().__init__(name, across=True)
        self.facts: Sequence[Fact] = ()
        self._least_widths: list[int] = []
        self._cells: dict[int, list[list[QSize]]] = {}
        self.currentRowChanged.connect(self._update_sentences)
        wraps(self, QSizePolicy.Policy.Minimum)

    def show_facts(self, facts: Sequence[Fact], quietly: bool = False) -> None:
        """`quietly` leaves the focused tile's sentence alone: readers would speak each change."""
        self.facts = facts
        self._least_widths = list(map(self._least_width, facts))
        self._cells.clear()
        for row, fact in enumerate(facts):
            if row == self.count():
                self.addItem(fact.sentence)
            elif not (quietly and self.is_focused(row)):
                self.item(row).setText(fact.sentence)
        if self.currentRow() < 0:
            self.setCurrentRow(0)
        self.updateGeometry()
        self.scheduleDelayedItemsLayout()

    def _update_sentences(self) -> None:
        for row, fact in enumerate(self.facts):
            if not self.is_focused(row):
                self.item(row).setText(fact.sentence)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._update_sentences()

    def _value_font(self, fact: Fact) -> QFont:
        return scaled(self.font(), 1.9 if fact.headline else 1.15, bold=True)

    def _least_width(self, fact: Fact) -> int:
        value = text_width(self._value_font(fact), fact.value)
        return max(value, longest_word(self.font(), fact.label)) + 2 * _PADDING + _GAP

    def _rows(self, width: int) -> list[list[QSize]]:
        """The size of each tile, row by row, in a list of this width."""
        if width not in self._cells:
            rows = []
            for headline in (True, False):
                chosen = [n for n, fact in enumerate(self.facts) if fact.headline is headline]
                widest = max((self._least_widths[n] for n in chosen), default=1)
                facts = [self.facts[n] for n in chosen]
                columns = even_columns(len(facts), width // widest)
                rows += [facts[start : start + columns] for start in range(0, len(facts), columns)]
            self._cells[width] = [[self._cell(row, width)] * len(row) for row in rows]
        return self._cells[width]

    def _cell(self, row: list[Fact], width: int) -> QSize:
        cell = (width - 1) // len(row)
        room = cell - 2 * _PADDING - _GAP
        label = max(text_height(self.font(), fact.label, room) for fact in row)
        value = QFontMetrics(self._value_font(row[0])).height()
        return QSize(cell, value + label + 2 * _PADDING + _GAP)

    def row_size(self, row: int, width: int) -> QSize:
        return [cell for cells in self._rows(width) for cell in cells][row]

    def heightForWidth(self, width: int) -> int:
        return sum(cells[0].height() for cells in self._rows(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._least_widths, default=0), 0)

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        colours, fact = tones(), self.facts[row]
        tile = area.adjusted(0, 0, 0, -_GAP)
        # The gaps lie between the tiles, so that the outer ones line up with the page's margins.
        columns = max(1, round(self.viewport().width() / area.width()))
        column = round(area.left() / area.width())
        tile.adjust(_GAP * column // columns, 0, -_GAP * (columns - 1 - column) // columns, 0)
        paint_box(painter, tile, 8, colours.card, colours.line)
        if self.is_focused(row):
            paint_focus(painter, tile, 8)
        inner, font = tile.adjusted(_PADDING, _PADDING, -_PADDING, 0), self._value_font(fact)
        ink = colours.accent if fact.headline else colours.ink
        paint_text(painter, inner, fact.value, font, ink, _TOP)
        inner.adjust(0, QFontMetrics(font).height(), 0, 0)
        paint_text(painter, inner, fact.label, self.font(), colours.quiet, _TOP)
