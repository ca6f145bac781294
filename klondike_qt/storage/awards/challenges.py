"""The awards for challenges, and for the month's points."""

from collections import Counter
from collections.abc import Iterator
from itertools import tee
from sqlite3 import Connection

from klondike_qt.tasks.challenges import Level

from ..kinds import Kind
from ..medals import DEAL_POINTS, LEVEL_POINTS
from ..record_table import RecordTable
from .award import Award, Counts


def counts(db: Connection, table: RecordTable) -> dict[Award, Counts]:
    done = f"daily IS NOT NULL AND +won AND NOT assisted AND {table.readable()}"
    challenges = f"{done} AND kind = 'challenge'"
    hard = f"SELECT id, 1 FROM records WHERE {challenges} AND task = ? ORDER BY +id LIMIT 1"
    bronze, gold = tee(_points(db, f"{done} AND kind IN ('daily', 'challenge')"))
    return {
        Award.FULL_DAY: _levels_of_a_day(db, challenges),
        Award.HARD_CHALLENGE: db.execute(hard, [Level.HARD.value]).fetchall(),
        Award.BRONZE_MONTH: bronze,
        Award.GOLD_MONTH: gold,
    }


def _levels_of_a_day(db: Connection, challenges: str) -> Counts:
    days: dict[str, set[str]] = {}
    query = f"SELECT id, daily, task FROM records WHERE {challenges} ORDER BY +id"
    for row_id, day, level in db.execute(query).fetchall():
        days.setdefault(day, set()).add(level)
        yield row_id, len(days[day].intersection(Level))


def _points(db: Connection, done: str) -> Iterator[tuple[int, int]]:
    """Summed as in `DailyPoints`, whose whole records take many times as long to read."""
    seen, months = set(), Counter[str]()
    query = f"SELECT id, daily, kind, task FROM records WHERE {done} ORDER BY +id"
    for row_id, day, kind, level in db.execute(query).fetchall():
        if (day, level) not in seen:
            seen.add((day, level))
            month = day[: len("2026-07")]
            months[month] += DEAL_POINTS if kind == Kind.DAILY else LEVEL_POINTS.get(level, 0)
            yield row_id, months[month]
