"""A day's deal and challenges, with their buttons, and a calendar to choose the day from."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QVBoxLayout, QWidget

from klondike_qt import timers
from klondike_qt.dialogs.base import Dialog
from klondike_qt.dialogs.dates import add_months, month_title, weekday_and_date
from klondike_qt.dialogs.store_watch import reload_on_change
from klondike_qt.speech.words.challenges import medal_progress
from klondike_qt.speech.words.wording import Wording
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.kinds import Place
from klondike_qt.storage.medals import level_of
from klondike_qt.storage.store import Store
from klondike_qt.tasks.challenges import Level
from klondike_qt.text import Text, translate
from klondike_qt.ui.facts import FactTiles
from klondike_qt.ui.layouts import Grid, Pair

from . import words
from .calendar import DayFacts, MonthCalendar
from .day_card import DayCard
from .marks import legend
from .month_bar import BadgeLine, MonthBar

_COPY = Text("Daily", "Copy &result", "Button: copy the selected day's result as a line of text.")
_FUTURE = Text("Daily", "Future days cannot be played.", "On trying to go past today.")


class DailyDialog(Dialog):
    """It opens on the Play button, so Enter plays today's deal."""

    day_chosen = Signal(object)  # The UTC date whose deal to play.
    challenge_chosen = Signal(object, object)  # Its date and its level.

    def __init__(
        self,
        parent: QWidget | None,
        store: Store,
        wording: Wording,
        speak: Callable[[str], None],
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        super().__init__(parent, translate("Daily", "Daily deal", "Window title."))
        self._store, self._wording, self._speak, self._now = store, wording, speak, now
        self._results, self._points = store.daily_results(), store.daily_points()
        opened = now()
        self._minute = opened.timestamp() // 60
        self._today = opened.astimezone(UTC).date()
        self.card = DayCard()
        self.card.play.clicked.connect(lambda: self._play())
        for level, button in self.card.challenges.items():
            button.clicked.connect(lambda _=False, level=level: self._play(level))
        self.figures = FactTiles(
            translate("Daily", "Streaks and badges", "Name of the list of these figures.")
        )
        self.body.addWidget(Pair(self.card, self._month(), room=20, fixed=0, stretch=True), 1)
        # The card follows the calendar in the Tab order, as it shows the day chosen there.
        day = self.calendar.days[self._today]
        for stops in pairwise([day, self.card.play, *self.card.challenges.values()]):
            QWidget.setTabOrder(*stops)
        self.copy = self.add_button(str(_COPY))
        self.copy.clicked.connect(self._copy)
        self._show_everything()
        self.card.play.setDefault(True)
        self.card.play.setFocus()
        self.resize_in_lines(55)
        bar = self.scroller.verticalScrollBar()
        bar.rangeChanged.connect(self._make_room, Qt.ConnectionType.QueuedConnection)
        reload_on_change(self, store, self._reload)
        # Looking at the clock, unlike a timer set for midnight, is right after a sleep too.
        self.timer = timers.repeating(self, 1000)
        self.timer.timeout.connect(self._follow_clock)
        self.timer.start()

    def _month(self) -> QWidget:
        self.month = MonthBar()
        self.month.earlier.clicked.connect(lambda: self._turn_month(-1))
        self.month.later.clicked.connect(lambda: self._turn_month(1))
        self.calendar = MonthCalendar(self._today, self._describe)
        self.calendar.setAccessibleName(translate("Daily", "Calendar", "Name of the grid of days."))
        self.calendar.day_selected.connect(self._show_selection)
        self.calendar.day_activated.connect(self._play)
        self.calendar.future_refused.connect(lambda: self._report(str(_FUTURE)))
        self.foot = BadgeLine()
        holder = QWidget()
        column = QVBoxLayout(holder)
        column.setContentsMargins(self.body.spacing(), 0, 0, 0)
        column.addWidget(self.figures)
        column.addWidget(self.month)
        column.addWidget(self.calendar, 1)
        column.addWidget(Grid(legend()))
        column.addWidget(self.foot)
        return holder

    def _describe(self, day: date) -> DayFacts:
        return words.day_facts(day, self._today, self._results, self._points)

    def _show_everything(self) -> None:
        self.figures.show_facts(words.figures(self._today, self._results))
        self.card.wait.setText(words.next_deal(self._now()))
        self._show_selection()

    def _show_selection(self) -> None:
        day, results = self.calendar.selected, self._results
        points = self._points.of_month(day)
        self.month.show_month(month_title(day), medal_progress(points), points)
        self.month.describe(words.month_sentence(day, results, self._points))
        complete = results.month_complete(day.year, day.month)
        self.foot.show_month(words.month_progress(day, results), complete)
        self._show_card(day)
        self._size_at_choice = self.size() if self.isVisible() else None
        # A listener cannot see which day the buttons act on.
        self.card.play.setAccessibleDescription(words.deal_description(day, self._now(), results))
        self.copy.setAccessibleDescription(self._describe(day).name)

    def _show_card(self, day: date) -> None:
        self.card.show_deal(
            words.deal_heading(day, self._today),
            weekday_and_date(day, self._today),
            words.shown_status(day, self._results),
            words.play_label(day, self._results),
            self._results.state(day) is DayState.WON,
        )
        saved = self._store.game_in(Place.PRACTICE)
        begun = saved and saved.attempt.under_way and (saved.attempt.day, level_of(saved.attempt))
        for level, button in self.card.challenges.items():
            under_way = begun == (day, level)
            button.show_facts(
                words.challenge_facts(self._wording, day, level, self._points, under_way)
            )

    def _make_room(self) -> None:
        """A day whose goals take more lines should not bring a scroll bar."""
        if self.size() != self._size_at_choice:  # The player is resizing the dialog.
            return
        wanted = self.height() + self.scroller.verticalScrollBar().maximum()
        if self.height() < wanted <= self.room_on_screen().height():
            self.resize(self.width(), wanted)

    def _reload(self) -> None:
        self._results, self._points = self._store.daily_results(), self._store.daily_points()
        self.calendar.refresh()
        self._show_everything()

    def _report(self, text: str) -> None:
        self.foot.show_remark(text)
        self._speak(text)

    def _turn_month(self, months: int) -> None:
        target = add_months(self.calendar.selected, months)
        if target.replace(day=1) > self._today:
            self._report(str(_FUTURE))
        else:
            self.calendar.select(target)
            self._speak(words.month_sentence(self.calendar.selected, self._results, self._points))

    def _follow_clock(self) -> None:
        now = self._now()
        minute, today = now.timestamp() // 60, now.astimezone(UTC).date()
        if minute == self._minute:
            return
        self._minute = minute
        self.card.wait.setText(words.next_deal(now))
        if today != self._today:
            self._today = today
            self.calendar.set_today(today)
            self._show_everything()
            self._speak(translate("Daily", "A new daily deal is ready.", "Said at midnight UTC."))
        elif not self.card.play.hasFocus():  # A reader would speak every minute.
            description = words.deal_description(self.calendar.selected, now, self._results)
            self.card.play.setAccessibleDescription(description)

    def _play(self, level: Level | None = None) -> None:
        """With no level, the day's deal."""
        read = self.calendar.selected  # At midnight the player still means the goal that they read.
        self._follow_clock()
        if level:
            self.challenge_chosen.emit(min(read, self._today), level)
        else:
            self.day_chosen.emit(self.calendar.selected)
        self.accept()

    def _copy(self) -> None:
        line = words.result_line(self.calendar.selected, self._results)
        if line is None:
            self._report(
                translate("Daily", "This day has no result to copy yet.", "After Copy Result.")
            )
            return
        QGuiApplication.clipboard().setText(line)
        copied = translate("Daily", "Copied: {line}", "{line} is the result that was copied.")
        self._report(copied.format(line=line))
