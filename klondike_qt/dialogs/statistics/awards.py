"""The list of awards: a tile to the eye, and a few sentences to the ear, for each."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QSizePolicy

from klondike_qt.board.art.medals import medal, sketch
from klondike_qt.dialogs.dates import full_date, local_day
from klondike_qt.speech.words.awards import name, what_it_takes
from klondike_qt.speech.words.wording import number, sentence, utterance
from klondike_qt.storage.awards.award import Standing
from klondike_qt.text import translate
from klondike_qt.ui.layouts import wraps
from klondike_qt.ui.painted_list import PaintedList
from klondike_qt.ui.text_layout import mirrored, paint_text, text_height, text_width
from klondike_qt.ui.tones import blend, paint_box, paint_focus, scaled, tones

_GAP = 8
_PADDING = 8
_LEAST_LINES = 16  # The width of a tile.
_LARGEST_PICTURE = 112


def summary(standings: Sequence[Standing]) -> str:
    earned = sum(standing.earned_by is not None for standing in standings)
    return translate(
        "Awards", "Awards earned: {count} of {total}.", "Above the list of all awards"
    ).format(count=number(earned), total=number(len(standings)))


def _state(standing: Standing, short: bool = True) -> str:
    """When it was earned, or how far the player has come."""
    if record := standing.earned_by:
        text = translate("Awards", "Earned on {date}", "Of an award; date is like 26 July 2026")
        return text.format(date=full_date(local_day(record.ended), short_month=short))
    if not standing.done:
        return ""
    text = translate("Awards", "{count} of {total} so far", "Progress towards an award: 3 of 10")
    return text.format(count=number(standing.done), total=number(standing.award.needed))


def _spoken(standing: Standing) -> str:
    state = _state(standing, short=False) or translate("Awards", "Not earned yet", "Of an award")
    return utterance(
        [sentence(name(standing.award)), sentence(state), what_it_takes(standing.award)]
    )


class AwardList(PaintedList):
    """It is as tall as its tiles, and the dialog's body scrolls."""

    rows_are_targets = False

    def __init__(self, title: str) -> None:
        super().__init__(title, across=True)
        self.standings: Sequence[Standing] = ()
        self._row_heights: dict[int, list[int]] = {}  # By the list's width.
        wraps(self, QSizePolicy.Policy.Minimum)

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self.standings, self._row_heights = standings, {}
        for row, standing in enumerate(standings):
            if row == self.count():
                self.addItem("")
            self.item(row).setText(_spoken(standing))
        self.setCurrentRow(max(0, self.currentRow()))
        self.updateGeometry()
        self.scheduleDelayedItemsLayout()

    def _columns(self, width: int) -> int:
        return max(1, width // (_LEAST_LINES * self.fontMetrics().height()))

    def _side(self) -> int:
        return min(self.fontMetrics().height() * 9 // 2, _LARGEST_PICTURE)

    def _lines(self, standing: Standing) -> list[tuple[str, QFont]]:
        award, font = standing.award, self.font()
        bold = scaled(font, bold=True)
        return [(name(award), bold), (what_it_takes(award), font), (_state(standing), font)]

    def _heights(self, width: int) -> list[int]:
        """That of each row of tiles."""
        if width not in self._row_heights:
            columns = self._columns(width)
            room = (width - 1) // columns - _GAP - 3 * _PADDING - self._side()
            texts = [
                sum(text_height(font, text, room) for text, font in self._lines(standing))
                for standing in self.standings
            ]
            self._row_heights[width] = [
                max(self._side(), *texts[start : start + columns]) + 2 * _PADDING + _GAP
                for start in range(0, len(texts), columns)
            ]
        return self._row_heights[width]

    def row_size(self, row: int, width: int) -> QSize:
        columns = self._columns(width)
        return QSize((width - 1) // columns, self._heights(width)[row // columns])

    def heightForWidth(self, width: int) -> int:
        return sum(self._heights(width))

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        colours, standing, side = tones(), self.standings[row], self._side()
        earned, ratio = standing.earned_by is not None, self.devicePixelRatioF()
        columns = self._columns(self.viewport().width())
        column = round(area.left() / area.width())
        # The gaps lie between the tiles, so that the outer ones line up with the page's margins.
        before, after = _GAP * column // columns, _GAP * (columns - 1 - column) // columns
        tile = area.adjusted(before, 0, -after, -_GAP)
        ground = colours.card if earned else colours.ground
        paint_box(painter, tile, 8, ground, colours.line)
        if self.is_focused(row):
            paint_focus(painter, tile, 8)
        picture = (
            medal(standing.award, side, ratio)
            if earned
            else sketch(standing.award, side, ratio, colours.quiet.name(), ground.name())
        )
        place = QRect(tile.left() + _PADDING, tile.center().y() - side // 2, side, side)
        painter.drawPixmap(mirrored(painter, tile, place).topLeft(), picture)
        room = area.width() - _GAP - 3 * _PADDING - side
        self._paint_words(painter, tile, QRect(place.right() + 1 + _PADDING, 0, room, 0), standing)

    def _paint_words(self, painter: QPainter, tile: QRect, box: QRect, standing: Standing) -> None:
        colours, lines = tones(), self._lines(standing)
        heights = [text_height(font, text, box.width()) for text, font in lines]
        inks = (colours.ink, colours.quiet, colours.gold if standing.earned_by else colours.ink)
        top = tile.center().y() - sum(heights) // 2
        for (text, font), height, ink in zip(lines, heights, inks, strict=True):
            box = QRect(box.left(), top, box.width(), height)
            paint_text(painter, mirrored(painter, tile, box), text, font, ink)
            top += height
        if standing.done and not standing.earned_by:
            self._paint_bar(painter, tile, box, standing)

    def _paint_bar(self, painter: QPainter, tile: QRect, line: QRect, standing: Standing) -> None:
        """After the count, if its line has room."""
        colours, taken = tones(), text_width(self.font(), _state(standing)) + _PADDING
        bar = QRect(line.left() + taken, line.center().y() - 2, line.width() - taken, 6)
        if bar.width() >= 4 * _PADDING:
            track = blend(colours.ground, colours.ink, 0.2)
            paint_box(painter, mirrored(painter, tile, bar), 3, track)
            bar.setWidth(max(6, bar.width() * standing.done // standing.award.needed))
            paint_box(painter, mirrored(painter, tile, bar), 3, colours.accent)
