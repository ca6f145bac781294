"""A checked copy of the store, made on another thread a little after the store changes.

A backup is only ever replaced by one that has all of its records. Otherwise it is held: renamed,
so that no later backup takes its place and the player can restore from it.
"""

import os
import threading
from collections import deque
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from . import database
from .atomic import unused_name

FIRST_DELAY = 5.0  # Seconds after the first change, so that it does not slow the start.
LATER_DELAY = 60.0
_LATEST_RECORDS = 50
# Columns that every version has. They change only when another outcome replaces the record, which
# the store notes, so any other difference is damage.
_COMPARED = (
    *("key", "deal", "draw", "passes", "take_back", "scoring", "won", "seconds", "moves"),
    *("score", "daily", "started", "ended"),
)


class Backup:
    """Keeps `backup.sqlite3` up to date. Call its methods from the store's thread."""

    def __init__(self, store: Path) -> None:
        self.path = store.with_name("backup.sqlite3")
        # What the other thread has found. The store acts on these, on its own thread.
        self.found_damage = False
        self.unexpected: Exception | None = None
        self.held: deque[Path] = deque()
        self.is_newer = database.is_newer(self.path)  # It is then neither held nor replaced.
        self._store = store
        self._timer: threading.Timer | None = None
        self._behind = False

    def note_change(self) -> None:
        if self.is_newer:
            return
        self._behind = True
        if self._timer is None or not self._timer.is_alive():
            first = self._timer is None  # The full check is slow; once a run is enough.
            delay, check = (FIRST_DELAY, "integrity") if first else (LATER_DELAY, "quick")
            self._timer = threading.Timer(delay, self._make, [check])
            self._timer.daemon = True
            self._timer.start()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()

    def catch_up(self) -> None:
        self.stop()
        if self._behind:
            self._make("quick")

    def hold(self) -> None:
        """Hold the backup, because the store is damaged or new. Raises `OSError`."""
        self.stop()
        self.found_damage = self._behind = False
        self._hold()

    def hold_if_ahead(self) -> None:
        """A check that is quick enough for every start. Raises `OSError`.

        A store that has lost its log, or has been swapped for an older copy, lacks the backup's
        latest records. The full comparison comes with the next backup.
        """
        if self._has_more_than(self._store, _LATEST_RECORDS):
            self._hold()

    def _hold(self) -> None:
        if self.path.exists() and not self.is_newer:
            self.held.append(self.path.rename(unused_name(self.path, "held")))

    def _make(self, check: str) -> None:
        self._behind = False
        partial = self.path.with_suffix(".partial")
        try:
            partial.unlink(missing_ok=True)
            copy_store(self._store, partial)
            with closing(database.connect(partial, "mode=ro")) as copy:
                database.check(copy, check)
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            if self._has_more_than(partial):
                self._hold()
            partial.replace(self.path)
        except Exception as error:
            self._behind, self.found_damage = True, database.is_damage(error)
            with suppress(OSError):
                partial.unlink()
            newer = isinstance(error, database.NewerStoreError)
            if not (self.found_damage or newer or database.is_disk_trouble(error)):
                self.unexpected = error

    def _has_more_than(self, store: Path, latest: int = -1) -> bool:
        """Whether the backup has a record that this store lacks, other than by a Reset.

        A backup that cannot be read may have one, so that counts as a yes.
        """
        if self.is_newer or not self.path.exists():
            return False
        with closing(database.connect(store, "mode=ro")) as db:
            try:
                db.execute("ATTACH ? AS backup", [database.uri(self.path, "mode=ro&immutable=1")])
                return _backup_has_more(db, latest)
            except Exception as error:
                if database.is_damage(error):
                    return True
                raise


def _backup_has_more(db: Connection, latest: int) -> bool:
    version = database.value(db, "PRAGMA backup.user_version")
    if version > database.version_of(db):
        return True
    same = " AND ".join(f"new.{name} IS old.{name}" for name in _COMPARED)
    reset_key = "old.key" if version == 1 else "old.key || old.import_id"
    query = f"""
        SELECT 1 FROM (SELECT * FROM backup.records ORDER BY id DESC LIMIT ?) AS old
        WHERE NOT EXISTS (
            SELECT 1 FROM main.records AS new WHERE {same} AND new.assisted >= old.assisted)
        AND NOT EXISTS (
            SELECT 1 FROM main.replaced JOIN main.records USING (key)
            WHERE key = old.key AND replaced.ended = old.ended AND records.won >= old.won)
        AND {reset_key} NOT IN main.forgotten LIMIT 1"""
    return bool(database.value(db, query, [latest]))


def copy_store(store: Path, target: Path) -> None:
    """Copy the store into one file that needs no log beside it."""
    with closing(database.connect(store, "mode=ro")) as db:
        if not database.version_of(db):
            raise database.DamagedStoreError("the store has been emptied")
        with closing(database.connect(target)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA synchronous = OFF")
            database.copy(db, copy)
    with closing(database.connect(target)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")  # The copy took over the store's mode.
