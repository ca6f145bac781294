"""The list of things to practise: each theme with its progress, and the player's own mistakes."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from klondike_qt.speech.words.wording import number, sentence, utterance
from klondike_qt.storage.puzzle_results import TO_MASTER
from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.layouts import wraps
from klondike_qt.ui.painted_list import PaintedList
from klondike_qt.ui.targets import least_target
from klondike_qt.ui.text_layout import TRAILING, mirrored, paint_text, text_height
from klondike_qt.ui.tones import GOLD, paint_box, paint_focus, scaled, tones

_PADDING, _GAP = 7, 4


class Topic(NamedTuple):
    """A row. The eye gets `figure` as dots or as a number, and the ear gets `status`."""

    name: str
    remark: str
    status: str
    figure: int
    is_theme: bool = True


class PracticeList(PaintedList):
    """Enter or a double click plays the row."""

    chosen = Signal()

    def __init__(self) -> None:
        super().__init__(across=True)
        self._topics: Sequence[Topic] = ()
        self.itemDoubleClicked.connect(self.chosen)
        wraps(self, QSizePolicy.Policy.Minimum)

    def show_topics(self, topics: Sequence[Topic]) -> None:
        self._topics, row = topics, max(0, self.currentRow())
        self.clear()
        self.addItems([utterance([sentence(t.name), t.status, t.remark]) for t in topics])
        self.setCurrentRow(row)
        self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit()
        else:
            super().keyPressEvent(event)

    @property
    def _bold(self) -> QFont:
        return scaled(self.font(), bold=True)

    @property
    def _dot(self) -> int:
        return min(12, self.fontMetrics().height() * 3 // 5)

    def _parts(self, row: int, width: int) -> tuple[QRect, QRect, QRect]:
        """Where the name, the remark and the count go."""
        topic, marks = self._topics[row], TO_MASTER * (self._dot + 3)
        room = width - marks - 5 * _PADDING
        name = QRect(2 * _PADDING, _PADDING, room, text_height(self._bold, topic.name, room))
        remark = name.translated(0, name.height())
        remark.setHeight(text_height(self.font(), topic.remark, room))
        count = QRect(width - marks - 2 * _PADDING, 0, marks, remark.bottom() + _PADDING)
        return name, remark, count

    def row_size(self, row: int, width: int) -> QSize:
        return QSize(width - 1, self._parts(row, width - 1)[2].height() + _GAP)

    def heightForWidth(self, width: int) -> int:
        least = least_target()
        return sum(max(least, self.row_size(row, width).height()) for row in range(self.count()))

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        colours, topic, tile = tones(), self._topics[row], area.adjusted(0, 0, 0, -_GAP)
        is_current = row == self.currentRow()
        fill, edge = (
            (colours.chosen, colours.accent) if is_current else (colours.card, colours.line)
        )
        paint_box(painter, tile, 8, fill, edge)
        if self.is_focused(row):
            paint_focus(painter, tile, 8)
        name, remark, count = (
            mirrored(painter, area, part.translated(area.topLeft()))
            for part in self._parts(row, area.width())
        )
        paint_text(painter, name, topic.name, self._bold, colours.ink)
        paint_text(painter, remark, topic.remark, self.font(), colours.quiet)
        if not topic.is_theme:
            figure = scaled(self.font(), 1.3, bold=True)
            paint_text(painter, count, number(topic.figure), figure, colours.accent, TRAILING)
        elif topic.figure >= TO_MASTER:
            side = self._dot * 5 // 2
            star = QRect(count.right() - side, count.center().y() - side // 2, side, side)
            star = mirrored(painter, count, star)
            paint_icon(painter, star, Icon.STAR, GOLD, filled=True, stroke=0)
            paint_icon(painter, star, Icon.STAR, colours.gold, stroke=1.2)
        else:
            self._paint_dots(painter, count, topic.figure)

    def _paint_dots(self, painter: QPainter, area: QRect, filled: int) -> None:
        colours, side = tones(), self._dot
        for index in range(TO_MASTER):
            dot = QRect(
                area.left() + 3 + index * (side + 3), area.center().y() - side // 2, side, side
            )
            fill, edge = (colours.accent,) * 2 if index < filled else (None, colours.edge)
            paint_box(painter, mirrored(painter, area, dot), side / 2, fill, edge)
