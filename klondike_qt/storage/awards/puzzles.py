"""The awards for puzzles."""

from bisect import bisect_left
from sqlite3 import Connection

from .. import database
from ..puzzle_results import PuzzleResults
from ..record_table import RecordTable
from ..rows import read_record
from ..saved import Record
from .award import Award, Counts, distinct


def counts(db: Connection, table: RecordTable) -> dict[Award, Counts]:
    query = f"SELECT * FROM records WHERE kind = 'puzzle' AND {table.readable()} ORDER BY id"
    tries = {row["id"]: read_record(row) for row in database.rows(db, query)}
    solved = [(row_id, r.task) for row_id, r in tries.items() if r.won and not r.assisted]
    return {
        Award.FIRST_PUZZLE: distinct(solved),
        Award.FIFTY_PUZZLES: distinct(solved),
        Award.THEME_MASTERED: _best_theme(tries),
    }


def _best_theme(tries: dict[int, Record]) -> Counts:
    """The try that brought a theme as far as any has come, up to mastery."""
    records = list(tries.values())

    def after(place: int) -> int:
        return max(PuzzleResults(records[: place + 1]).clean.values(), default=0)

    if best := min(after(len(records)), Award.THEME_MASTERED.needed):
        yield list(tries)[bisect_left(range(len(records)), best, key=after)], best
