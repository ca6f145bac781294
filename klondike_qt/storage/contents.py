"""The records of a store as one value, and the changes that add records or delete them.

Playing, restoring and importing all add through `add`, so none of them can drop a record or
count one twice. Only `forget` deletes.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from klondike_qt.engine import DealId, layout_key

from . import database
from .rows import GARBLED, insertion, read_time, record_or_none, record_row
from .saved import Attempt, Record, SavedGame

_Marked = TypeVar("_Marked", Attempt, Record)


class Entry(NamedTuple):
    """A record, with what the store keeps beside it."""

    record: Record
    steps: str | None = None  # As `rows.steps_text` gives them. Older records have none.
    # Set if the record came from an export file. A Reset forgets the key together with this,
    # so a record that is imported again after a Reset is protected like any other.
    import_id: str = ""


@dataclass
class Contents:
    """What a store, a kept file or an export file holds."""

    entries: list[Entry] = field(default_factory=list)  # In the order the games ended.
    assisted_layouts: set[str] = field(default_factory=set)
    forgotten: set[str] = field(default_factory=set)  # The key and import id of each reset record.
    games: list[SavedGame] = field(default_factory=list)  # At most one for each place.


def with_beginnings_guessed(old: Contents) -> Contents:
    """Older files do not say when a look came. At a deal played before, take it as beforehand."""
    first_keys = {entry.record.deal: entry.record.key for entry in reversed(old.entries)}

    def guess(deal: DealId, attempt: _Marked) -> _Marked:
        if attempt.assisted and first_keys.get(deal, attempt.key) != attempt.key:
            return replace(attempt, began_assisted=True)
        return attempt

    entries = [e._replace(record=guess(e.record.deal, e.record)) for e in old.entries]
    games = [replace(s, attempt=guess(s.game.number, s.attempt)) for s in old.games]
    return replace(old, entries=entries, games=games)


def add(db: Connection, entry: Entry, row_id: int | None = None) -> None:
    """Store a record, by default as the latest. A key that is there already is left alone."""
    row = record_row(entry.record) | {"id": row_id, "import_id": entry.import_id}
    added = db.execute(f"{insertion('records', row)} ON CONFLICT (key) DO NOTHING", row).rowcount
    if added and entry.steps is not None:
        query = "INSERT OR REPLACE INTO record_steps (key, steps) VALUES (?, ?)"
        db.execute(query, (entry.record.key, entry.steps))
    if entry.record.assisted:
        mark_assisted(db, entry.record.deal)


def mark_assisted(db: Connection, deal: DealId) -> None:
    _add_to_set(db, "assisted_deals", [layout_key(deal)])


def is_assisted(db: Connection, deal: DealId) -> bool:
    query = "SELECT 1 FROM assisted_deals WHERE layout = ?"
    return bool(database.value(db, query, [layout_key(deal)]))


def has_ended(db: Connection, key: str) -> bool:
    """Whether the attempt with this key has a record, or had one before a Reset."""
    query = "SELECT 1 FROM records WHERE key = :key UNION SELECT 1 FROM forgotten WHERE key = :key"
    return bool(database.value(db, query, {"key": key}))


def reset_keys(db: Connection) -> list[str]:
    """What `forget` takes to delete every record that there is now."""
    return database.column(db, "SELECT key || import_id FROM records")


def forget(db: Connection, keys: Iterable[str]) -> None:
    """Delete records, and note which, so that a backup that has them raises no alarm."""
    _add_to_set(db, "forgotten", keys)
    db.execute("DELETE FROM records WHERE key || import_id IN forgotten")
    db.execute("DELETE FROM record_steps WHERE key NOT IN (SELECT key FROM records)")


def merge(db: Connection, contents: Contents) -> None:
    """Add whatever the store lacks, except the games. Doing it twice is the same as once."""
    _add_to_set(db, "assisted_deals", contents.assisted_layouts)
    _add_to_set(db, "forgotten", contents.forgotten)
    present = database.rows(db, "SELECT id, key, ended FROM records ORDER BY id")
    places = {row["key"]: place for place, row in enumerate(present)}
    # The new entries that go before the present row at each place. Both sides keep their own
    # order, whatever their clocks said, and the time decides only between the two.
    before: dict[int, list[Entry]] = {}
    place, seen = 0, set()
    for entry in contents.entries:
        key = entry.record.key
        if key in places:
            place = max(place, places[key] + 1)
            _repair(db, entry)
        elif key not in seen:
            while place < len(present) and _is_earlier(present[place]["ended"], entry.record.ended):
                place += 1
            before.setdefault(place, []).append(entry)
        seen.add(key)
    _insert(db, [row["id"] for row in present], before)


def _is_earlier(text: str, time: datetime) -> bool:
    try:
        return read_time(text) < time
    except GARBLED:
        return True


def _repair(db: Connection, entry: Entry) -> None:
    """Put a good copy in the place of a row that cannot be read."""
    for row in database.rows(db, "SELECT * FROM records WHERE key = ?", [entry.record.key]):
        if record_or_none(row) is None:
            db.execute("DELETE FROM records WHERE id = ?", [row["id"]])
            add(db, entry, row["id"])


def _insert(db: Connection, ids: Sequence[int], before: dict[int, list[Entry]]) -> None:
    """Work from the end, and raise each id by the number of entries that go before it."""
    shift = sum(map(len, before.values()))
    for place in range(len(ids), min(before, default=len(ids)) - 1, -1):
        if place < len(ids):
            db.execute("UPDATE records SET id = id + ? WHERE id = ?", (shift, ids[place]))
        entries = before.get(place, [])
        shift -= len(entries)
        previous_id = ids[place - 1] + shift if place else 0
        for row_id, entry in enumerate(entries, previous_id + 1):
            add(db, entry, row_id)


def _add_to_set(db: Connection, table: str, values: Iterable[str]) -> None:
    db.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?)", ([value] for value in values))
