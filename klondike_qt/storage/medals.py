"""The points that daily deals and challenges have earned, and each month's medal."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from enum import IntEnum

from klondike_qt.tasks.challenges import Level

from .kinds import Kind
from .saved import Attempt, Record

DEAL_POINTS = 20
LEVEL_POINTS = {Level.EASY: 10, Level.MEDIUM: 20, Level.HARD: 30}


class Medal(IntEnum):
    """Each value is the points that it takes in one month."""

    BRONZE = 200  # From 25 February on, with no hard challenge and no earlier day.
    SILVER = 700
    GOLD = 1400  # Likewise for the whole of February.


def medal_for(points: int) -> Medal | None:
    return max((medal for medal in Medal if medal <= points), default=None)


def next_medal(points: int) -> Medal | None:
    return min((medal for medal in Medal if medal > points), default=None)


def level_of(attempt: Attempt | Record) -> Level | None:
    """None for anything but a challenge that this version knows."""
    known = attempt.kind is Kind.CHALLENGE and attempt.day and attempt.task in LEVEL_POINTS
    return Level(attempt.task) if known else None


class DailyPoints:
    """A day's deal or challenge earns its points once, for its own month, whenever it is done."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._done: set[tuple[date, Level | None]] = set()  # The deal has no level.
        self._earned: dict[str, int] = {}
        self._months: Counter[tuple[int, int]] = Counter()
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        day, level = record.day, level_of(record)
        counts = record.won and (level or record.kind is Kind.DAILY)
        if day and counts and (day, level) not in self._done:
            self._done.add((day, level))
            self._earned[record.key] = LEVEL_POINTS[level] if level else DEAL_POINTS
            self._months[day.year, day.month] += self._earned[record.key]

    def earned_by(self, record: Record) -> int:
        """Nothing, unless it was the first to do its deal or challenge."""
        return self._earned.get(record.key, 0)

    def reached(self, day: date) -> set[Level]:
        return {level for level in Level if (day, level) in self._done}

    def next_level(self, day: date, after: Level | None = None) -> Level | None:
        """Another of the day's challenges that is not done: a harder one if there is one."""
        levels = list(Level)
        if after:
            levels = levels[levels.index(after) + 1 :] + levels[: levels.index(after)]
        return next((level for level in levels if (day, level) not in self._done), None)

    def of_month(self, day: date) -> int:
        return self._months[day.year, day.month]

    def medal(self, day: date) -> Medal | None:
        return medal_for(self.of_month(day))
