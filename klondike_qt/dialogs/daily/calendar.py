"""A month of daily deals: one real button a day, and one Tab stop for them all."""

from collections.abc import Callable, Collection
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLocale, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from klondike_qt.dialogs.dates import add_months, first_weekday
from klondike_qt.input.key_repeat import RepeatLimit
from klondike_qt.play.commands.key_names import WALKS_WITH_ARROWS
from klondike_qt.speech.words.wording import number, qt_date
from klondike_qt.storage.daily import DayState
from klondike_qt.tasks.challenges import Level
from klondike_qt.ui.targets import least_target
from klondike_qt.ui.text_layout import CENTRED, mirrored, paint_text, text_width
from klondike_qt.ui.tones import blend, paint_box, paint_focus, scaled, tones

from .marks import paint_dots, paint_mark

FIRST_DAY = date(1970, 1, 1)  # Only so that the calendar ends somewhere.
Key = Qt.Key
_WALKING_KEYS = (
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down),
    *(Key.Key_Home, Key.Key_End, Key.Key_PageUp, Key.Key_PageDown),
)


class DayFacts(NamedTuple):
    """What a day's button shows and says."""

    state: DayState | None  # None for a day that has not come.
    name: str
    description: str
    reached: Collection[Level] = ()  # The challenges that are done.


class MonthCalendar(QWidget):
    """The days of one month. The arrows walk from day to day, and on into other months."""

    day_selected = Signal()
    day_activated = Signal()
    future_refused = Signal()

    def __init__(self, today: date, describe: Callable[[date], DayFacts]) -> None:
        super().__init__()
        self.today = self.selected = today
        self.last_pressed: date | None = None
        self.repeats = RepeatLimit(0.3, self)  # A new month renames thirty buttons.
        self.days: dict[date, DayButton] = {}
        self._describe = describe
        self._first_weekday = first_weekday()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        for column in range(7):
            weekday = (self._first_weekday - 1 + column) % 7 + 1
            self._grid.addWidget(_Weekday(weekday), 0, column)
            self._grid.setColumnStretch(column, 1)
        # Room for six weeks, so that nothing around the calendar moves between months.
        week = _day_size(self).height() + self._grid.spacing()
        self.setMinimumHeight(6 * week + self.fontMetrics().height() + 4)
        self._buttons = [DayButton(self) for _ in range(32)]
        self.select(today)

    def select(self, day: date) -> None:
        """Go to the nearest day that can be played. The focus follows if it is on a day."""
        day = min(max(day, FIRST_DAY), self.today)
        before = self.days.get(self.selected)
        had_focus = before is not None and self.window().focusWidget() is before
        self.selected = day
        if day not in self.days:
            self._show_month(day.replace(day=1), but_not_on=before)
        button = self.days[day]
        button.show_facts(self._describe(day))
        button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if before is not None and before is not button:
            QWidget.setTabOrder(before, button)
            before.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        if had_focus:
            button.setFocus()
        for spare in set(self._buttons) - set(self.days.values()):
            spare.hide()
        self.update()
        self.day_selected.emit()

    def set_today(self, today: date) -> None:
        """Whoever was about to play today's deal still is."""
        follow = self.selected == self.today or self.selected > today
        self.today = today
        self.select(today if follow else self.selected)
        self.refresh()

    def refresh(self) -> None:
        for day, button in self.days.items():
            button.show_facts(self._describe(day))

    def walk(self, key: int) -> None:
        day, forward = self.selected, -1 if self.isRightToLeft() else 1
        days: dict[int, int] = {
            Key.Key_Left: -forward,
            Key.Key_Right: forward,
            Key.Key_Up: -7,
            Key.Key_Down: 7,
            Key.Key_Home: 1 - day.day,
            Key.Key_End: len(self.days) - day.day,
        }
        if key in days:
            target = day + timedelta(days[key])
        else:
            target = add_months(day, -1 if key == Key.Key_PageUp else 1)
        if target > day == self.today:
            self.future_refused.emit()
        else:
            self.select(target)

    def _show_month(self, first: date, but_not_on: "DayButton | None") -> None:
        """Buttons are used again, since a reader takes seconds to get over deleted ones.

        The selected one sits out: renaming it while it has the focus would be spoken as well.
        """
        offset = (first.isoweekday() - self._first_weekday) % 7
        free = [button for button in self._buttons if button is not but_not_on]
        self.days = {}
        for index, button in enumerate(free[: qt_date(first).daysInMonth()]):
            button.day = first + timedelta(index)
            self.days[button.day] = button
            button.show_facts(self._describe(button.day))
            week, column = divmod(offset + index, 7)
            self._grid.removeWidget(button)
            self._grid.addWidget(button, week + 1, column)
            button.show()
        for row in range(1, 7):
            self._grid.setRowStretch(row, int(row <= week + 1))


def _day_size(widget: QWidget) -> QSize:
    line = widget.fontMetrics().height()
    return QSize(line * 2, line * 2 + 4).expandedTo(QSize(least_target(), least_target()))


class _Weekday(QWidget):
    """The heading of a column: the weekday's short name, or its letter where that is too wide."""

    def __init__(self, weekday: int) -> None:
        super().__init__()
        self._weekday = weekday
        self.setFixedHeight(self.fontMetrics().height() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        locale, form = QLocale(), QLocale.FormatType.ShortFormat
        names = (locale.standaloneDayName(day, form) for day in range(1, 8))
        if any(text_width(self.font(), name) > self.width() for name in names):
            form = QLocale.FormatType.NarrowFormat
        name = locale.standaloneDayName(self._weekday, form)
        with QPainter(self) as painter:
            paint_text(painter, self.rect(), name, self.font(), tones().quiet, CENTRED)


class DayButton(QAbstractButton):
    """A click selects it. A double click, Space, Enter or a reader's "press" plays it."""

    def __init__(self, calendar: MonthCalendar) -> None:
        super().__init__(calendar)
        self._calendar, self.day = calendar, calendar.today
        self.state: DayState | None = None
        self.reached: Collection[Level] = ()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setProperty(WALKS_WITH_ARROWS, True)
        self.clicked.connect(self._activate)

    def show_facts(self, facts: DayFacts) -> None:
        self.state, self.reached = facts.state, facts.reached
        if self.accessibleName() != facts.name:
            self.setAccessibleName(facts.name)
        # An announcement may have borrowed it. A change would be spoken if it had the focus.
        if not self.hasFocus():
            self.setAccessibleDescription(facts.description)
        self.setEnabled(facts.state is not None)
        self.update()

    def _activate(self) -> None:
        self._calendar.select(self.day)
        self._calendar.day_activated.emit()

    def minimumSizeHint(self) -> QSize:
        return _day_size(self)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._calendar.selected != self.day:
            self._calendar.select(self.day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Return, Key.Key_Enter):
            self.click()
        elif event.key() in _WALKING_KEYS:
            self._calendar.repeats.press(event, partial(self._calendar.walk, event.key()))
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._calendar.repeats.release(event)
        super().keyReleaseEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._calendar.last_pressed = self.day
        self._calendar.select(self.day)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._calendar.last_pressed != self.day:  # Qt has paired quick taps on two days.
            self.mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line, tile = tones(), self.fontMetrics().height(), self.rect()
        is_today = self.day == self._calendar.today
        fills = {DayState.WON: colours.starred, DayState.WON_LATE: colours.chosen}
        digits = QRect(0, (self.height() - 2 * line) // 2 - 1, self.width(), line)
        mark = QRect(0, digits.bottom() + 1, self.width(), line + 2)
        with QPainter(self) as painter:
            ink = blend(colours.ground, colours.ink, 0.45)
            if self.state is not None:
                ink = colours.ink
                paint_box(painter, tile, 6, fills.get(self.state, colours.card), colours.line)
                paint_mark(painter, mark, self.state)
            if self.reached:
                dots = QRect(0, 0, line // 2, line * 4 // 3)
                dots.moveCenter(tile.center())
                dots.moveRight(tile.right() - min(line // 4, self.width() // 16))
                paint_dots(painter, mirrored(painter, tile, dots), self.reached)
            if self.hasFocus():
                paint_focus(painter, tile, 6)
            elif self.day == self._calendar.selected:
                paint_box(painter, tile, 6, None, colours.accent)
            if is_today:
                pill = QRect(0, 0, line * 8 // 5, line)
                pill.moveCenter(digits.center())
                paint_box(painter, pill, line / 2, colours.accent)
                ink = colours.on_accent
            font = scaled(self.font(), bold=is_today)
            paint_text(painter, digits, number(self.day.day), font, ink, CENTRED)
