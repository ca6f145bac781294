"""The awards for daily deals."""

from calendar import monthrange
from collections import defaultdict
from datetime import date
from sqlite3 import Connection

from ..record_table import RecordTable
from ..rows import read_time
from .award import Award, Counts, distinct


def counts(db: Connection, table: RecordTable) -> dict[Award, Counts]:
    days = _daily_wins(db, table)
    stars = [(row_id, day) for row_id, day, on_time in days if on_time]
    return {
        Award.DAILY_STAR: distinct(stars),
        Award.DAILY_WEEK: _days_in_a_row(stars),
        Award.DAILY_MONTH: _whole_months(days),
    }


def _daily_wins(db: Connection, table: RecordTable) -> list[tuple[int, date, bool]]:
    """Each with its day, and whether it was started on that day."""
    rows = db.execute(f"""
        SELECT id, daily, started FROM records
        WHERE daily IS NOT NULL AND kind = 'daily' AND +won AND NOT assisted AND {table.readable()}
        ORDER BY +id""")
    days = ((row_id, date.fromisoformat(day), started) for row_id, day, started in rows.fetchall())
    return [(row_id, day, read_time(started).date() == day) for row_id, day, started in days]


def _days_in_a_row(stars: list[tuple[int, date]]) -> Counts:
    """A win after midnight can come later than the next day's, and join two runs."""
    days: set[int] = set()
    for row_id, day in stars:
        first = last = day.toordinal()
        days.add(first)
        while first - 1 in days:
            first -= 1
        while last + 1 in days:
            last += 1
        yield row_id, last - first + 1


def _whole_months(wins: list[tuple[int, date, bool]]) -> Counts:
    won: dict[tuple[int, int], set[date]] = defaultdict(set)
    for row_id, day, _ in wins:
        month = day.year, day.month
        won[month].add(day)
        yield row_id, len(won[month]) // monthrange(*month)[1]
