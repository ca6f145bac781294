"""The records of a store as one value, and the changes that add records or delete them.

Playing, restoring and importing all add through `add`, so none of them can drop a record or
count one twice. Only `forget` deletes an attempt's record.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from klondike_qt.engine import DealId, layout_key

from . import database
from .progress import Progress, stage, tracked, unwatched
from .reconcile import Marked, one_record, prevails, with_marks_of
from .rows import GARBLED, insertion, read_time, record_or_none, record_row, time_text
from .saved import Attempt, Record, SavedGame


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

    def guess(deal: DealId, attempt: Marked) -> Marked:
        if attempt.assisted and first_keys.get(deal, attempt.key) != attempt.key:
            return replace(attempt, began_assisted=True)
        return attempt

    entries = [e._replace(record=guess(e.record.deal, e.record)) for e in old.entries]
    games = [replace(s, attempt=guess(s.game.number, s.attempt)) for s in old.games]
    return replace(old, entries=entries, games=games)


def add(db: Connection, entry: Entry) -> None:
    """Store a record as the latest, unless the store has an outcome of that attempt that stands."""
    if new := _settle(db, entry):
        _put(db, new)


def pass_marks_on(db: Connection, attempt: Attempt) -> None:
    """Help used in an open attempt also shows in the record that another computer made of it."""
    for row in database.rows(db, "SELECT * FROM records WHERE key = ?", [attempt.key]):
        if record := record_or_none(row):
            add(db, Entry(with_marks_of(attempt, record)))


def keep_accuracy(db: Connection, judged: Record) -> None:
    """A record that a Reset has deleted, or another outcome has replaced, gets none."""
    query = """
        UPDATE records SET accuracy = :accuracy, mistakes = :mistakes
        WHERE key = :key AND ended = :ended"""
    db.execute(query, record_row(judged))


def _settle(db: Connection, entry: Entry) -> Entry | None:
    """Reconcile an entry with the store's record of its attempt. Returns what is left to add."""
    rows = database.rows(db, "SELECT * FROM records WHERE key = ?", [entry.record.key])
    if not rows:
        return entry
    row, here = rows[0], record_or_none(rows[0])
    if here is None:  # A good copy takes the place of a row that cannot be read.
        _put(db, entry, row["id"])
    elif here != entry.record:
        joined = Entry(one_record(here, entry.record), import_id=row["import_id"])
        if prevails(entry.record, here):
            db.execute("INSERT OR IGNORE INTO replaced VALUES (:key, :ended)", row)
            db.execute("DELETE FROM records WHERE key = :key", row)
            db.execute("DELETE FROM record_steps WHERE key = :key", row)
            return joined._replace(steps=entry.steps)
        _put(db, joined, row["id"])
    return None


def _put(db: Connection, entry: Entry, row_id: int | None = None) -> None:
    row = record_row(entry.record) | {"id": row_id, "import_id": entry.import_id}
    db.execute("DELETE FROM records WHERE key = :key", row)
    db.execute(insertion("records", row), row)
    if entry.steps is not None:
        query = "INSERT OR REPLACE INTO record_steps (key, steps) VALUES (?, ?)"
        db.execute(query, (entry.record.key, entry.steps))
    if entry.record.assisted:
        mark_assisted(db, entry.record.deal)


def mark_assisted(db: Connection, deal: DealId) -> None:
    _add_to_set(db, "assisted_deals", [layout_key(deal)])


def is_assisted(db: Connection, deal: DealId) -> bool:
    query = "SELECT 1 FROM assisted_deals WHERE layout = ?"
    return bool(database.value(db, query, [layout_key(deal)]))


def assisted_layouts(db: Connection) -> set[str]:
    return set(database.column(db, "SELECT CAST(layout AS TEXT) FROM assisted_deals"))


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


def merge(db: Connection, contents: Contents, progress: Progress = unwatched) -> None:
    """Add whatever the store lacks, except the games. Doing it twice is the same as once."""
    _add_to_set(db, "assisted_deals", contents.assisted_layouts)
    _add_to_set(db, "forgotten", contents.forgotten)
    new: dict[str, Entry] = {}
    for entry in tracked(contents.entries, stage(progress, 0, 0.2)):
        if entry.record.key not in new and (left := _settle(db, entry)):
            new[entry.record.key] = left
    if not new:
        return
    present = db.execute("SELECT id, key, ended FROM records ORDER BY id").fetchall()
    places = {key: place for place, (_, key, _) in enumerate(present)}
    # The new entries that go before the present row at each place. Both sides keep their own
    # order, whatever their clocks said, and the time decides only between the two.
    before: dict[int, list[Entry]] = {}
    place = 0
    for entry in tracked(contents.entries, stage(progress, 0.2, 0.25)):
        key, ended = entry.record.key, entry.record.ended
        if key in new:
            while place < len(present) and _is_earlier(present[place][2], ended):
                place += 1
            before.setdefault(place, []).append(new.pop(key))
        elif key in places and present[places[key]][2] == time_text(ended):
            place = max(place, places[key] + 1)
    _insert(db, [row[0] for row in present], before, stage(progress, 0.25, 1))


def _is_earlier(text: str, time: datetime) -> bool:
    try:
        return read_time(text) < time
    except GARBLED:
        return True


def _insert(
    db: Connection, ids: Sequence[int], before: dict[int, list[Entry]], progress: Progress
) -> None:
    """Work from the end, and raise each id by the number of entries that go before it."""
    shift = sum(map(len, before.values()))
    arrivals: list[tuple[int, int | Entry]] = []  # An id, and the row or entry that gets it.
    for place in range(len(ids), min(before) - 1, -1):
        if place < len(ids):
            arrivals.append((ids[place] + shift, ids[place]))
        entries = before.get(place, [])
        shift -= len(entries)
        previous_id = ids[place - 1] + shift if place else 0
        arrivals += enumerate(entries, previous_id + 1)
    for row_id, arrival in tracked(arrivals, progress):
        if isinstance(arrival, Entry):
            _put(db, arrival, row_id)
        else:
            db.execute("UPDATE records SET id = ? WHERE id = ?", (row_id, arrival))


def _add_to_set(db: Connection, table: str, values: Iterable[str]) -> None:
    db.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?)", ([value] for value in values))
