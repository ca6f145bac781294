"""A checked copy of the store, made on another thread a little after it changes."""

import os
import threading
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from . import database
from .atomic import unused_name

FIRST_DELAY = 5.0  # Seconds after the first change: clear of start-up.
LATER_DELAY = 60.0


class Backup:
    def __init__(self, store: Path) -> None:
        self.path = store.with_name("backup.sqlite3")
        # The store acts on these two, on its own thread.
        self.found_damage = False
        self.unexpected: Exception | None = None
        self._store = store
        self._timer: threading.Timer | None = None
        self._behind = False

    def note_change(self) -> None:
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
        """Put the backup where no later one replaces it. Raises `OSError`."""
        self.stop()
        self.found_damage = self._behind = False
        if self.path.exists():
            self.path.rename(unused_name(self.path, "held"))

    def release(self, restored: list[Path]) -> None:
        """Once their contents are in the store, held backups need not be offered again."""
        self.stop()
        for path in restored:
            with suppress(OSError):
                path.replace(self.path)

    def sources(self) -> list[tuple[datetime, Path]]:
        """What there is to restore, oldest first: the held backups, or else the latest one."""
        with suppress(OSError):
            paths = list(self.path.parent.glob("backup.held-*.sqlite3")) or [self.path]
            return sorted((datetime.fromtimestamp(p.stat().st_mtime, UTC), p) for p in paths)
        return []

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
            partial.replace(self.path)
        except Exception as error:
            self._behind, self.found_damage = True, database.is_damage(error)
            with suppress(OSError):
                partial.unlink()
            newer = isinstance(error, database.NewerStoreError)
            if not (self.found_damage or newer or database.is_disk_trouble(error)):
                self.unexpected = error


def copy_store(store: Path, target: Path) -> None:
    """Into one file that needs no log beside it."""
    with closing(database.connect(store, "mode=ro")) as db:
        if not database.version_of(db):
            raise database.DamagedStoreError("the store has been emptied")
        with closing(database.connect(target)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA synchronous = OFF")
            database.copy(db, copy)
    with closing(database.connect(target)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")  # The copy took over the store's mode.
