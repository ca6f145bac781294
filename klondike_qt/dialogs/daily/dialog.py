"""The daily deal: today's, with a button to play it, and a calendar of the days so far."""

from collections.abc import Callable
from datetime import UTC, date, datetime

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QVBoxLayout, QWidget

from klondike_qt.dialogs.base import Dialog
from klondike_qt.dialogs.dates import add_months, month_title, weekday_and_date
from klondike_qt.dialogs.store_watch import reload_on_change
from klondike_qt.speech.words.wording import qt_date
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.store import Store
from klondike_qt.text import Text, translate
from klondike_qt.ui.facts import FactTiles
from klondike_qt.ui.labels import caption
from klondike_qt.ui.layouts import Grid, Pair

from . import words
from .calendar import DayFacts, MonthCalendar
from .marks import legend
from .month_bar import MonthBar
from .today import TodayCard

_PLAY_DAY = Text(
    "Daily", "Play this &day", "Button: play the deal of the day chosen in the calendar."
)
_COPY = Text("Daily", "Copy &result", "Button: copy the selected day's result as a line of text.")
_FUTURE = Text("Daily", "Future days cannot be played.", "On trying to go past today.")


class DailyDialog(Dialog):
    """It opens on the Play button, so Enter plays today's deal."""

    day_chosen = Signal(object)  # The UTC date whose deal to play.

    def __init__(
        self,
        parent: QWidget | None,
        store: Store,
        speak: Callable[[str], None],
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        super().__init__(parent, translate("Daily", "Daily deal", "Window title."))
        self._store, self._speak, self._now = store, speak, now
        self._results = store.daily_results()
        opened = now()
        self._minute = opened.timestamp() // 60
        self._today = opened.astimezone(UTC).date()
        self.today = TodayCard()
        self.today.play.clicked.connect(lambda: self._play(today=True))
        self.figures = FactTiles(
            translate("Daily", "Streaks and badges", "Name of the list of these figures.")
        )
        self.body.addWidget(Pair(self.today, self._month(), room=20, fixed=0, stretch=True), 1)
        self.play = self.add_button(str(_PLAY_DAY))
        self.play.clicked.connect(lambda: self._play(today=False))
        self.copy = self.add_button(str(_COPY))
        self.copy.clicked.connect(self._copy)
        self._show_today()
        self._show_selection()
        self.today.play.setDefault(True)
        self.today.play.setFocus()
        self.resize_in_lines(52)
        reload_on_change(self, store, self._reload)
        # Looking at the clock, unlike a timer set for midnight, is right after a sleep too.
        self.timer = QTimer(self, interval=1000)
        self.timer.timeout.connect(self._follow_clock)
        self.timer.start()

    def _month(self) -> QWidget:
        self.month = MonthBar()
        self.month.earlier.clicked.connect(lambda: self._turn_month(-1))
        self.month.later.clicked.connect(lambda: self._turn_month(1))
        self.calendar = MonthCalendar(self._today, self._describe)
        self.calendar.setAccessibleName(translate("Daily", "Calendar", "Name of the grid of days."))
        self.calendar.day_selected.connect(self._show_selection)
        self.calendar.day_activated.connect(lambda: self._play(today=False))
        self.calendar.future_refused.connect(lambda: self._report(str(_FUTURE)))
        self.details = caption()
        self.details.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.details.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        holder = QWidget()
        column = QVBoxLayout(holder)
        column.setContentsMargins(self.body.spacing(), 0, 0, 0)
        column.addWidget(self.figures)
        column.addWidget(self.month)
        column.addWidget(self.calendar, 1)
        column.addWidget(Grid(legend()))
        column.addWidget(self.details)
        return holder

    def _describe(self, day: date) -> DayFacts:
        return words.day_facts(day, self._today, self._results)

    def _show_today(self) -> None:
        today, results = self._today, self._results
        self.today.show_day(
            weekday_and_date(today, today),
            words.today_status(today, results),
            words.play_label(today, results),
            results.state(today) is DayState.WON,
        )
        self.today.show_wait(words.next_deal(self._now()))
        self.figures.show_facts(words.figures(today, results))

    def _show_selection(self) -> None:
        day, results = self.calendar.selected, self._results
        facts = self._describe(day)
        share = results.days_won(day.year, day.month) / qt_date(day).daysInMonth()
        self.month.show_month(month_title(day), words.month_progress(day, results), share)
        self.details.setText(f"{facts.name}\n{facts.description or words.deal_note(day)}")
        # A listener cannot see which day or month the buttons act on.
        self.play.setAccessibleDescription(f"{facts.name}\n{words.deal_note(day)}")
        self.copy.setAccessibleDescription(facts.name)
        self.month.describe(words.month_sentence(day, results))

    def _reload(self) -> None:
        self._results = self._store.daily_results()
        self._show_today()
        self.calendar.refresh()
        self._show_selection()

    def _report(self, text: str) -> None:
        self.details.setText(text)
        self._speak(text)

    def _turn_month(self, months: int) -> None:
        target = add_months(self.calendar.selected, months)
        if target.replace(day=1) > self._today:
            self._report(str(_FUTURE))
        else:
            self.calendar.select(target)
            self._speak(words.month_sentence(self.calendar.selected, self._results))

    def _follow_clock(self) -> None:
        now = self._now()
        minute, today = now.timestamp() // 60, now.astimezone(UTC).date()
        if minute == self._minute:
            return
        self._minute = minute
        self.today.show_wait(words.next_deal(now))
        if today != self._today:
            self._today = today
            self._show_today()
            self.calendar.set_today(today)
            self._speak(translate("Daily", "A new daily deal is ready.", "Said at midnight UTC."))

    def _play(self, today: bool) -> None:
        self._follow_clock()
        self.day_chosen.emit(self._today if today else self.calendar.selected)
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
