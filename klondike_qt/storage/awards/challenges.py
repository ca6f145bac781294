"""The awards for challenges, and for the month's points."""

from collections import Counter
from collections.abc import Iterator
from sqlite3 import Connection

from klondike_qt.tasks.challenges import Level

from ..kinds import Kind
from ..medals import DEAL_POINTS, LEVEL_POINTS
from ..record_table import RecordTable
from .award import Award, Counts
from .daily import DONE

_Rows = Iterator[tuple[int, str, str, str]]  # The row id, the day, the kind and the level.


def counts(db: Connection, table: RecordTable) -> dict[Award, Counts]:
    def done(condition: str) -> _Rows:
        yield from db.execute(f"""
            SELECT id, daily, kind, task FROM records
            WHERE {DONE} AND {table.readable()} AND {condition} ORDER BY id""")

    challenges, with_points = "kind = 'challenge'", "kind IN ('daily', 'challenge')"
    return {
        Award.FULL_DAY: _levels_of_a_day(done(challenges)),
        Award.HARD_CHALLENGE: ((row[0], 1) for row in done(f"{challenges} AND task = 'hard'")),
        Award.BRONZE_MONTH: _points(done(with_points)),
        Award.GOLD_MONTH: _points(done(with_points)),
    }


def _levels_of_a_day(rows: _Rows) -> Counts:
    days: dict[str, set[str]] = {}
    for row_id, day, _, level in rows:
        days.setdefault(day, set()).add(level)
        yield row_id, len(days[day].intersection(Level))


def _points(rows: _Rows) -> Counts:
    """Summed as in `DailyPoints`, whose whole records take many times as long to read."""
    seen, months = set(), Counter[str]()
    worth: dict[str, int] = {level.value: points for level, points in LEVEL_POINTS.items()}
    for row_id, day, kind, level in rows:
        if (day, level) not in seen:
            seen.add((day, level))
            month = day[: len("2026-07")]
            months[month] += DEAL_POINTS if kind == Kind.DAILY else worth.get(level, 0)
            yield row_id, months[month]
