"""The awards for daily deals."""

from calendar import monthrange
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection

from ..record_table import RecordTable
from ..rows import read_time
from .award import Award, Counts, distinct

DONE = "daily IS NOT NULL AND won AND NOT assisted"  # Word for word as in the index.
_Wins = Iterator[tuple[int, date]]  # The row id and the day.


def counts(db: Connection, table: RecordTable) -> dict[Award, Counts]:
    def wins(on_time: bool) -> _Wins:
        for row_id, text, started in db.execute(f"""
            SELECT id, daily, started FROM records
            WHERE {DONE} AND kind = 'daily' AND {table.readable()} ORDER BY id"""):
            day = date.fromisoformat(text)
            if not on_time or read_time(started).date() == day:
                yield row_id, day

    return {
        Award.DAILY_STAR: distinct(wins(on_time=True)),
        Award.DAILY_WEEK: _days_in_a_row(wins(on_time=True)),
        Award.DAILY_MONTH: _whole_months(wins(on_time=False)),
    }


def _days_in_a_row(stars: _Wins) -> Counts:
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


def _whole_months(wins: _Wins) -> Counts:
    won: dict[tuple[int, int], set[date]] = defaultdict(set)
    for row_id, day in wins:
        month = day.year, day.month
        won[month].add(day)
        yield row_id, len(won[month]) // monthrange(*month)[1]
