"""How each daily deal went, and the daily streak. Every date here is a UTC date."""

from collections.abc import Iterable
from datetime import UTC, date, timedelta
from enum import IntEnum

from .saved import Attempt, Record

_DAY = timedelta(days=1)


class DayState(IntEnum):
    """A day has the best state of any attempt at it, in either draw."""

    OPEN = 0
    TRIED = 1
    WON_LATE = 2
    WON = 3  # Started on its own date, whenever it ended.


def state_of(record: Record) -> DayState:
    if not record.won:
        return DayState.TRIED
    on_time = record.started.astimezone(UTC).date() == record.day
    return DayState.WON if on_time else DayState.WON_LATE


def _days_in(year: int, month: int) -> int:
    return 31 if month == 12 else (date(year, month + 1, 1) - _DAY).day


class DailyResults:
    """The state of every day, and the streaks and months that follow from those."""

    def __init__(self, records: Iterable[Record], current: Attempt | None = None) -> None:
        """`records` come oldest first. The open attempt counts as tried once it has started."""
        self._best: dict[date, Record] = {}
        self.in_progress = current.day if current and current.under_way else None
        for record in records:
            if record.day and state_of(record) > self._recorded(record.day):
                self._best[record.day] = record

    def record(self, day: date) -> Record | None:
        """The first attempt that reached the day's state."""
        return self._best.get(day)

    def state(self, day: date) -> DayState:
        return self._recorded(day) or DayState(day == self.in_progress)

    def streak(self, today: date) -> int:
        """Today's deal adds to the streak once won, and cannot break it before the day is out."""
        last = today if self.state(today) is DayState.WON else today - _DAY
        length = 0
        while self.state(last - length * _DAY) is DayState.WON:
            length += 1
        return length

    def best_streak(self) -> int:
        ending_on: dict[int, int] = {}
        for day in sorted(self._best):
            if self.state(day) is DayState.WON:
                ending_on[day.toordinal()] = ending_on.get(day.toordinal() - 1, 0) + 1
        return max(ending_on.values(), default=0)

    def days_won(self, year: int, month: int) -> int:
        """How many of the month's deals have been won, on their own date or later."""
        days = (date(year, month, day + 1) for day in range(_days_in(year, month)))
        return sum(self.state(day) >= DayState.WON_LATE for day in days)

    def month_complete(self, year: int, month: int) -> bool:
        return self.days_won(year, month) == _days_in(year, month)

    def complete_months(self) -> list[tuple[int, int]]:
        """The year and the month of each, the oldest first."""
        months = {(day.year, day.month) for day in self._best}
        return sorted(month for month in months if self.month_complete(*month))

    def _recorded(self, day: date) -> DayState:
        return state_of(self._best[day]) if day in self._best else DayState.OPEN
