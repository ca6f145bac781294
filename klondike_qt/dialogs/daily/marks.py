"""A day's state as a word, a shape and a colour."""

from collections.abc import Callable, Container
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from klondike_qt.storage.daily import DayState
from klondike_qt.tasks.challenges import Level
from klondike_qt.text import Text
from klondike_qt.ui.icons import Icon, paint_icon
from klondike_qt.ui.text_layout import mirrored, paint_text, text_width
from klondike_qt.ui.tones import GOLD, paint_box, tones

STATE_NAMES = {
    DayState.WON: Text("Daily", "won", "A day's deal was started on that day and won."),
    DayState.WON_LATE: Text("Daily", "won late", "A day's deal was started later and won."),
    DayState.TRIED: Text("Daily", "tried", "A day's deal was played but not won."),
    DayState.OPEN: Text("Daily", "not played", "A day's deal has not been played yet."),
}
_CHALLENGES = Text("Daily", "challenges", "In the calendar's legend, beside a day's three dots.")
_ICONS = {DayState.WON: Icon.STAR, DayState.WON_LATE: Icon.TICK, DayState.TRIED: Icon.CROSS}


def paint_mark(painter: QPainter, area: QRect, state: DayState) -> None:
    """A star, a tick or a cross. A day that was not played has no mark."""
    if state is DayState.WON:
        paint_icon(painter, area, Icon.STAR, GOLD, filled=True, stroke=0)
    if state in _ICONS:
        colours = {DayState.WON: tones().gold, DayState.WON_LATE: tones().good}
        stroke = 1.4 if state is DayState.WON else 2.8
        paint_icon(painter, area, _ICONS[state], colours.get(state, tones().quiet), stroke=stroke)


def paint_dots(painter: QPainter, area: QRect, reached: Container[Level]) -> None:
    """A dot for each challenge, from the easy one down. It is filled once that one is done."""
    colours, side = tones(), area.height() / 4
    for index, level in enumerate(Level):
        top = area.top() + index * side * 1.5
        dot = QRectF(QRectF(area).center().x() - side / 2, top, side, side)
        if level in reached:
            paint_box(painter, dot, side / 2, colours.accent)
        else:
            paint_box(painter, dot, side / 2, None, colours.edge)


class LegendEntry(QWidget):
    """A mark and its meaning. It is only painted, since each day says its own state."""

    def __init__(self, name: Text, paint: Callable[[QPainter, QRect], None]) -> None:
        super().__init__()
        self._name, self._paint = str(name), paint

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(text_width(self.font(), self._name) + line * 3 // 2, line)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, whole = self.fontMetrics().height(), self.rect()
        entry = QRect(whole.topLeft(), self.sizeHint())
        entry.moveCenter(whole.center())
        with QPainter(self) as painter:
            mark = QRect(entry.topLeft(), QSize(line, line))
            self._paint(painter, mirrored(painter, entry, mark))
            name = mirrored(painter, entry, entry.adjusted(line * 3 // 2 - 2, 0, 0, 0))
            paint_text(painter, name, self._name, self.font(), tones().quiet)


def legend() -> list[QWidget]:
    marks = (LegendEntry(STATE_NAMES[state], partial(paint_mark, state=state)) for state in _ICONS)
    return [*marks, LegendEntry(_CHALLENGES, partial(paint_dots, reached=set(Level)))]
