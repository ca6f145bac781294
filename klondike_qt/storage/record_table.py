"""Reading records from the store. A row that cannot be read stays where it is, and is skipped."""

from collections.abc import Callable
from datetime import date
from sqlite3 import Connection
from typing import TypeVar

from . import database
from .contents import Entry
from .kinds import Kind
from .rows import GARBLED, read_record, record_or_none
from .saved import Record
from .statistics import Selection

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

    def chosen(self, draw: int, include_assisted: bool = True) -> Selection:
        """The readable, counted records of one draw."""
        condition = f"draw = {draw:d} AND {_COUNTED} AND {self.readable()}"
        return Selection.of(condition, include_assisted)

    def history(self, db: Connection, chosen: Selection, skip: int, limit: int) -> list[Record]:
        page = f"SELECT id FROM records WHERE {chosen.condition} ORDER BY id DESC LIMIT ? OFFSET ?"
        records = self._select(db, f"id IN ({page}) ORDER BY id DESC", limit, skip)
        return list(map(chosen.as_counted, records))

    def unjudged(self, db: Connection, latest: int) -> list[Record]:
        recent = "SELECT id FROM records ORDER BY id DESC LIMIT ?"
        has_moves = "EXISTS (SELECT 1 FROM record_steps WHERE key = records.key)"
        waiting = f"{_COUNTED} AND accuracy IS NULL AND {has_moves}"
        return self._select(db, f"id IN ({recent}) AND {waiting} ORDER BY id DESC", latest)

    def with_mistakes(self, db: Connection, latest: int) -> list[Record]:
        has_moves = "EXISTS (SELECT 1 FROM record_steps WHERE key = records.key)"
        return self._select(db, f"mistakes != '' AND {has_moves} ORDER BY id DESC LIMIT ?", latest)

    def ids(self, db: Connection) -> list[int]:
        return database.column(db, "SELECT id FROM records ORDER BY id")

    def entries(self, db: Connection, first_id: int, last_id: int) -> list[Entry]:
        """A stretch of the records, with their moves."""
        query = f"""
            SELECT records.*, CAST(steps AS TEXT) AS steps
            FROM records LEFT JOIN record_steps USING (key)
            WHERE id BETWEEN ? AND ? AND {self.readable()} ORDER BY id"""
        rows = database.rows(db, query, (first_id, last_id))
        return [Entry(read_record(row), row["steps"]) for row in rows]

    def outcomes(self, db: Connection) -> dict[str, bool]:
        """Whether each recorded attempt was won, by its key."""
        rows = db.execute(f"SELECT key, won FROM records WHERE {self.readable()}").fetchall()
        return {key: won == 1 for key, won in rows}

    def daily(self, db: Connection) -> list[Record]:
        return self._select(db, "daily IS NOT NULL AND kind = 'daily' ORDER BY daily, id")

    def of_day(self, db: Connection, day: date) -> list[Record]:
        return self._select(db, "daily = ? AND kind = 'daily' ORDER BY id", day.isoformat())

    def of_kind(self, db: Connection, kind: Kind) -> list[Record]:
        return self._select(db, "kind = ? ORDER BY id", kind.value)

    def with_key(self, db: Connection, key: str) -> Record | None:
        return next(iter(self._select(db, "key = ?", key)), None)

    def _select(self, db: Connection, condition: str, *parameters: object) -> list[Record]:
        query = f"SELECT * FROM records WHERE {self.readable()} AND {condition}"
        return [read_record(row) for row in database.rows(db, query, parameters)]

    def readable(self) -> str:
        return f"id NOT IN ({', '.join(map(str, self.unreadable))})"
