"""The list of awards: a tile to the eye, and a few sentences to the ear, for each."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QSizePolicy

from klondike_qt.board.art.awards import medal, sketch
from klondike_qt.dialogs.dates import full_date, local_day
from klondike_qt.speech.words.awards import name, what_it_takes
from klondike_qt.speech.words.wording import number, sentence, utterance
from klondike_qt.storage.awards.award import AwardState
from klondike_qt.text import translate
from klondike_qt.ui.layouts import wraps
from klondike_qt.ui.painted_list import PaintedList
from klondike_qt.ui.text_layout import mirrored, paint_text, text_height, text_width
from klondike_qt.ui.tones import blend, paint_box, paint_focus, scaled, tones

_GAP = 8
_PADDING = 8
_LEAST_LINES = 16  # The width of a tile.
_LARGEST_PICTURE = 112


def summary(states: Sequence[AwardState]) -> str:
    earned = sum(state.earned_by is not None for state in states)
    return translate(
        "Awards", "Awards earned: {count} of {total}.", "Above the list of all awards"
    ).format(count=number(earned), total=number(len(states)))


def _date_or_count(state: AwardState, short: bool = True) -> str:
    """When it was earned, or how far the player has come."""
    if record := state.earned_by:
        text = translate("Awards", "Earned on {date}", "Of an award; date is like 26 July 2026")
        return text.format(date=full_date(local_day(record.ended), short_month=short))
    if not state.done:
        return ""
    text = translate("Awards", "{count} of {total} so far", "Progress towards an award: 3 of 10")
    return text.format(count=number(state.done), total=number(state.award.needed))


def _spoken(state: AwardState) -> str:
    so_far = _date_or_count(state, short=False) or translate(
        "Awards", "Not earned yet", "Of an award"
    )
    return utterance([sentence(name(state.award)), sentence(so_far), what_it_takes(state.award)])


class AwardList(PaintedList):
    """It is as tall as its tiles, and the dialog's body scrolls."""

    rows_are_targets = False

    def __init__(self, title: str) -> None:
        super().__init__(title, across=True)
        self.states: Sequence[AwardState] = ()
        self._row_heights: dict[int, list[int]] = {}  # By the list's width.
        wraps(self, QSizePolicy.Policy.Minimum)

    def show_states(self, states: Sequence[AwardState]) -> None:
        self.states, self._row_heights = states, {}
        for row, state in enumerate(states):
            if row == self.count():
                self.addItem("")
            self.item(row).setText(_spoken(state))
        self.setCurrentRow(max(0, self.currentRow()))
        self.updateGeometry()
        self.scheduleDelayedItemsLayout()

    def _columns(self, width: int) -> int:
        return max(1, width // (_LEAST_LINES * self.fontMetrics().height()))

    def _side(self) -> int:
        return min(self.fontMetrics().height() * 9 // 2, _LARGEST_PICTURE)

    def _lines(self, state: AwardState) -> list[tuple[str, QFont]]:
        award, font = state.award, self.font()
        bold = scaled(font, bold=True)
        return [(name(award), bold), (what_it_takes(award), font), (_date_or_count(state), font)]

    def _heights(self, width: int) -> list[int]:
        """That of each row of tiles."""
        if width not in self._row_heights:
            columns = self._columns(width)
            room = (width - 1) // columns - _GAP - 3 * _PADDING - self._side()
            texts = [
                sum(text_height(font, text, room) for text, font in self._lines(state))
                for state in self.states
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
        colours, state, side = tones(), self.states[row], self._side()
        earned, ratio = state.earned_by is not None, self.devicePixelRatioF()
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
            medal(state.award, side, ratio)
            if earned
            else sketch(state.award, side, ratio, colours.quiet.name(), ground.name())
        )
        place = QRect(tile.left() + _PADDING, tile.center().y() - side // 2, side, side)
        painter.drawPixmap(mirrored(painter, tile, place).topLeft(), picture)
        room = area.width() - _GAP - 3 * _PADDING - side
        self._paint_words(painter, tile, QRect(place.right() + 1 + _PADDING, 0, room, 0), state)

    def _paint_words(self, painter: QPainter, tile: QRect, box: QRect, state: AwardState) -> None:
        colours, lines = tones(), self._lines(state)
        heights = [text_height(font, text, box.width()) for text, font in lines]
        inks = (colours.ink, colours.quiet, colours.gold if state.earned_by else colours.ink)
        top = tile.center().y() - sum(heights) // 2
        for (text, font), height, ink in zip(lines, heights, inks, strict=True):
            box = QRect(box.left(), top, box.width(), height)
            paint_text(painter, mirrored(painter, tile, box), text, font, ink)
            top += height
        if state.done and not state.earned_by:
            self._paint_bar(painter, tile, box, state)

    def _paint_bar(self, painter: QPainter, tile: QRect, line: QRect, state: AwardState) -> None:
        """After the count, if its line has room."""
        colours, taken = tones(), text_width(self.font(), _date_or_count(state)) + _PADDING
        bar = QRect(line.left() + taken, line.center().y() - 2, line.width() - taken, 6)
        if bar.width() >= 4 * _PADDING:
            track = blend(colours.ground, colours.ink, 0.2)
            paint_box(painter, mirrored(painter, tile, bar), 3, track)
            bar.setWidth(max(6, bar.width() * state.done // state.award.needed))
            paint_box(painter, mirrored(painter, tile, bar), 3, colours.accent)
