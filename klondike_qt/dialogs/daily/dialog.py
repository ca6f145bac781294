"""The daily deal: today's number, the streaks, and a calendar of the days so far."""

from collections.abc import Callable
from datetime import UTC, date, datetime

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from klondike_qt.dialogs.base import Dialog, paragraph
from klondike_qt.dialogs.statistics.facts import FactList
from klondike_qt.storage.saved import Attempt
from klondike_qt.storage.store import Store
from klondike_qt.text import Text, translate

from . import words
from .calendar import DayFacts, MonthCalendar, add_months
from .marks import legend

_EARLIER = Text("Daily", "&Earlier month", "Button: show the month before.")
_LATER = Text("Daily", "&Later month", "Button: show the month after.")
_PLAY = Text("Daily", "&Play", "Button: play the selected day's deal.")
_COPY = Text("Daily", "Copy &result", "Button: copy the selected day's result as a line of text.")
_FUTURE = Text("Daily", "Future days cannot be played.", "On trying to go past today.")


def _utc_now() -> datetime:
    return datetime.now(UTC)


class DailyDialog(Dialog):
    day_chosen = Signal(object)  # The UTC date whose deal to play.

    def __init__(
        self,
        parent: QWidget | None,
        store: Store,
        announce: Callable[[str], None],
        current: Attempt | None,
        now: Callable[[], datetime] = _utc_now,
    ) -> None:
        super().__init__(parent, translate("Daily", "Daily deal", "Window title."))
        self._announce, self._now = announce, now
        self._results = store.daily_results(current)
        opened = now()
        self._minute = opened.timestamp() // 60
        self._today = opened.astimezone(UTC).date()
        self.summary = FactList(
            translate("Daily", "Summary", "Name of the list: today's deal, next deal, streaks.")
        )
        self._show_summary(opened)
        self.body.addWidget(self.summary)
        self._add_calendar()
        self.details = paragraph()
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeading)
        self.details.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        self.details.setBuddy(self.month)  # Orca reads out any label that belongs to nothing.
        self.body.addWidget(self.details)
        self.play = self.add_button(str(_PLAY))
        self.play.setDefault(True)
        self.play.clicked.connect(self._play)
        self.copy = self.add_button(str(_COPY))
        self.copy.clicked.connect(self._copy)
        self._show_selection()
        self.calendar.days[self._today].setFocus()
        self.resize_in_lines(34, 37)
        # Looking at the clock, unlike a timer set for midnight, is right after a sleep too.
        self.timer = QTimer(self, interval=1000)
        self.timer.timeout.connect(self._follow_clock)
        self.timer.start()

    def _add_calendar(self) -> None:
        self.earlier, self.later = QPushButton(str(_EARLIER)), QPushButton(str(_LATER))
        self.earlier.clicked.connect(lambda: self._turn_month(-1))
        self.later.clicked.connect(lambda: self._turn_month(1))
        self.month = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        font = self.month.font()
        font.setBold(True)
        self.month.setFont(font)
        row = QHBoxLayout()
        row.addWidget(self.earlier)
        row.addWidget(self.month, 1)
        row.addWidget(self.later)
        self.body.addSpacing(self.fontMetrics().height() // 3)
        self.body.addLayout(row)
        self.calendar = MonthCalendar(self._today, self._describe)
        self.calendar.setAccessibleName(translate("Daily", "Calendar", "Name of the grid of days."))
        self.calendar.day_selected.connect(self._show_selection)
        self.calendar.day_activated.connect(self._play)
        self.calendar.future_refused.connect(lambda: self._report(str(_FUTURE)))
        self.body.addWidget(self.calendar, 1)
        self.body.addLayout(legend())

    def _describe(self, day: date) -> DayFacts:
        return words.day_facts(day, self._today, self._results)

    def _show_summary(self, now: datetime, quietly: bool = False) -> None:
        self.summary.show_facts(words.summary(now, self._results), quietly)

    def _show_selection(self) -> None:
        facts = self._describe(self.calendar.selected)
        self.month.setText(words.month_title(self.calendar.selected))
        self._show_details(f"{facts.name}\n{facts.description}")
        for button in (self.play, self.copy):  # A listener cannot see which day they act on.
            button.setAccessibleDescription(facts.name)

    def _show_details(self, text: str) -> None:
        self.details.setText(text)
        if self.isVisible():  # A window's minimum size takes no account of wrapped text.
            self.details.setMinimumHeight(self.details.heightForWidth(self.details.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_details(self.details.text())

    def _report(self, text: str) -> None:
        self._show_details(text)
        self._announce(text)

    def _turn_month(self, months: int) -> None:
        target = add_months(self.calendar.selected, months)
        if target.replace(day=1) > self._today:
            self._report(str(_FUTURE))
        else:
            self.calendar.select(target)
            self._announce(self.month.text())

    def _follow_clock(self) -> None:
        now = self._now()
        minute, today = now.timestamp() // 60, now.astimezone(UTC).date()
        if minute == self._minute:
            return
        self._minute = minute
        self._show_summary(now, quietly=today == self._today)
        if today != self._today:
            self._today = today
            self.calendar.set_today(today)
            self._announce(
                translate("Daily", "A new daily deal is ready.", "Said at midnight UTC.")
            )

    def _play(self) -> None:
        self._follow_clock()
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
