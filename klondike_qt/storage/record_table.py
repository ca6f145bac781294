"""Reading records from the store. A row that cannot be read stays where it is, and is skipped."""

from collections.abc import Callable
from datetime import date
from sqlite3 import Connection
from typing import TypeVar

from . import database
from .contents import Contents, Entry
from .kinds import Kind
from .rows import GARBLED, read_record, record_or_none
from .saved import Record

T = TypeVar("T")
_COUNTED = f"kind IN {tuple(kind.value for kind in Kind if kind.counted)}"


class RecordTable:
    """Queries over the readable records.

    Checking every row would be slow, so that happens only once a query has met a bad one.
    """

    def __init__(self) -> None:
        self.unreadable: set[int] = set()  # Row ids.

    def skipping_unreadable(self, db: Connection, query: Callable[[Connection], T]) -> T:
        try:
            return query(db)
        except GARBLED:
            rows = database.rows(db, "SELECT * FROM records")
            self.unreadable = {row["id"] for row in rows if record_or_none(row) is None}
        return query(db)

    def chosen(self, draw: int, include_assisted: bool = True) -> str:
        """The SQL condition for the readable, counted records of one draw."""
        assisted = f"assisted <= {include_assisted:d}"
        return f"draw = {draw:d} AND {_COUNTED} AND {assisted} AND {self._readable()}"

    def history(self, db: Connection, chosen: str, skip: int, limit: int) -> list[Record]:
        page = f"SELECT id FROM records WHERE {chosen} ORDER BY id DESC LIMIT ? OFFSET ?"
        return self._select(db, f"id IN ({page}) ORDER BY id DESC", limit, skip)

    def all(self, db: Connection) -> list[Record]:
        return self._select(db, "TRUE ORDER BY id")

    def daily(self, db: Connection) -> list[Record]:
        return self._select(db, "daily IS NOT NULL AND kind = 'daily' ORDER BY daily, id")

    def of_day(self, db: Connection, day: date) -> list[Record]:
        return self._select(db, "daily = ? AND kind = 'daily' ORDER BY id", day.isoformat())

    def with_key(self, db: Connection, key: str) -> Record | None:
        return next(iter(self._select(db, "key = ?", key)), None)

    def contents(self, db: Connection) -> Contents:
        """Every record with its moves, and the assisted deals."""
        rows = database.rows(db, "SELECT key, CAST(steps AS TEXT) AS steps FROM record_steps")
        steps = {row["key"]: row["steps"] for row in rows}
        return Contents(
            [Entry(record, steps.get(record.key)) for record in self.all(db)],
            set(database.column(db, "SELECT CAST(layout AS TEXT) FROM assisted_deals")),
        )

    def _select(self, db: Connection, condition: str, *parameters: object) -> list[Record]:
        query = f"SELECT * FROM records WHERE {self._readable()} AND {condition}"
        return [read_record(row) for row in database.rows(db, query, parameters)]

    def _readable(self) -> str:
        return f"id NOT IN ({', '.join(map(str, self.unreadable))})"
