"""Finding what the held backups and the damaged stores have that the store lacks.

The game never changes or deletes these files. It compares them with the store afresh whenever it
needs to know, so no note about them can go out of date and hide a record.
"""

import sqlite3
from collections.abc import Container, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from sqlite3 import Connection

from . import database
from .contents import Contents, Entry, with_beginnings_guessed
from .game_table import GameTable
from .kinds import Place
from .merging import News
from .migrations import FIRST_WITH_PLACES
from .rows import GARBLED, Row, record_or_none
from .saved import Record

_PATTERNS = ("backup.held-*.sqlite3", "store.damaged-*.sqlite3")  # The checked copies come first.
_UNREADABLE = (sqlite3.Error, database.DamagedStoreError, OSError, MemoryError, *GARBLED)
_LONGEST_GAP = 2000  # After this many row ids in a row that give nothing, a salvage ends.


@dataclass
class Restorable:
    """What can be restored."""

    parts: list[Contents] = field(default_factory=list)  # One for each file, to be merged in turn.
    news: News = field(default_factory=News)
    unreadable: set[Path] = field(default_factory=set)  # Files that could not be read in full.


def kept_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [path for pattern in _PATTERNS for path in sorted(folder.glob(pattern))]
    return []


def search(folder: Path, store: Connection) -> Restorable:
    found, paths = Restorable(), kept_files(folder)
    if not paths:
        return found
    stored = map(record_or_none, database.rows(store, "SELECT * FROM records"))
    known = {record.key: record for record in stored if record}
    games = set(map(_without_key, known.values()))
    wins = {key for key, record in known.items() if record.won}
    files = [_KeptFile(path, known.keys(), wins) for path in paths]
    forgotten = set(database.column(store, "SELECT key FROM forgotten"))
    forgotten = forgotten.union(*(file.contents.forgotten for file in files))
    for file in files:
        wanted = []
        for entry in file.contents.entries:
            record, here = entry.record, known.get(entry.record.key)
            # Damage to a key must not turn one game into two, nor other damage a loss into a win.
            is_double = not file.is_sound and _without_key(record) in games
            is_wanted = not (is_double or record.key + entry.import_id in forgotten)
            if is_wanted and found.news.note(record, here.won if here else None):
                known[record.key] = record
                games.add(_without_key(record))
                wanted.append(entry)
            elif here and here.ended == record.ended:  # It shows where the others belong.
                wanted.append(Entry(here))
        found.parts.append(replace(file.contents, entries=wanted))
        if not file.is_sound:
            found.unreadable.add(file.path)
    return found


def _without_key(record: Record) -> tuple[object, ...]:
    return record.deal, record.started, record.ended, record.seconds


class _KeptFile:
    """Reads as much of one file as can be read, of any version up to the present one."""

    def __init__(self, path: Path, in_store: Container[str], wins: set[str]) -> None:
        self.path = path
        self.contents = Contents()
        self.is_sound = False
        with (
            suppress(database.NewerStoreError, *_UNREADABLE),
            closing(database.open_read_only(path, salvage=True)) as db,
        ):
            self._read(db, in_store, wins)

    def _read(self, db: Connection, in_store: Container[str], wins: set[str]) -> None:
        skipped = False
        for row in _record_rows(db):
            if record := record_or_none(row):
                import_id = str(row.get("import_id") or "")
                is_known = record.key in (wins if record.won else in_store)
                steps = None if is_known else _steps(db, record)
                self.contents.entries.append(Entry(record, steps, import_id))
            else:
                skipped = True
        self.contents.assisted_layouts = _texts(db, "SELECT layout FROM assisted_deals")
        self.contents.forgotten = _texts(db, "SELECT key FROM forgotten")
        for place in Place:
            try:
                self.contents.games += filter(None, [GameTable(place).read(db)])
            except _UNREADABLE:
                skipped = True
        if database.version_of(db) < FIRST_WITH_PLACES:
            self.contents = with_beginnings_guessed(self.contents)
        database.check(db, "integrity")
        self.is_sound = not skipped and database.version_of(db) > 0


def _record_rows(db: Connection) -> Iterator[Row]:
    """Every row in order. If a page is damaged, the rows are looked up one by one."""
    with suppress(*_UNREADABLE):
        yield from database.rows(db, "SELECT * FROM records ORDER BY id")
        return
    row_id = gap = 0
    while gap < _LONGEST_GAP:
        row_id, gap = row_id + 1, gap + 1
        with suppress(*_UNREADABLE):
            for row in database.rows(db, "SELECT * FROM records WHERE id = ?", [row_id]):
                gap = 0
                yield row


def _steps(db: Connection, record: Record) -> str | None:
    found = _texts(db, "SELECT steps FROM record_steps WHERE key = ?", record.key)
    return found.pop() if found else None


def _texts(db: Connection, query: str, *parameters: object) -> set[str]:
    """Empty if the table is damaged, or if the file's version does not have it."""
    with suppress(*_UNREADABLE):
        return {text for text in database.column(db, query, parameters) if isinstance(text, str)}
    return set()
