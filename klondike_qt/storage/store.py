"""The saved game and the records. Whatever the disk does, play goes on."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from . import database, statistics
from .atomic import unused_name
from .backup import Backup, copy_store
from .daily import DailyResults
from .damage import is_damaged, sound_rows
from .database import DamagedStoreError, NewerStoreError
from .faults import Fault, FaultHandler, FaultKind
from .game_table import GameTable, clear_game
from .rows import ADD_RECORD, Row, record_row
from .saved import Attempt, Record, SavedGame
from .statistics import Statistics

__all__ = ["Fault", "FaultKind", "Statistics", "Store"]
T = TypeVar("T")


class Store:
    """Use it from one thread. `on_fault` is called on that thread, maybe from the constructor.

    Changes wait in memory until a transaction has taken them, and every save tries again.
    While the file is out of reach, queries run on a copy in memory that includes them.
    """

    def __init__(self, folder: Path, on_fault: FaultHandler) -> None:
        self.path = folder / "store.sqlite3"
        self._on_fault = on_fault
        self._backup = Backup(self.path)
        self._table = GameTable()
        self._disk: Connection | None = None
        self._memory: Connection | None = None
        self._latest: SavedGame | None = None
        self._records: list[Row] = []  # Added since opening; a fresh store gets them again.
        self._records_written = 0
        self._must_clear = False  # Whether the file's records are to be deleted first.
        self._behind = False
        self._hands_off = False  # The file is a later version's, or the store is closed.
        self._reported: set[str] = set()  # Each fault's error as text; one entry for the disk.
        self._on_disk(lambda db: None)

    def load(self) -> SavedGame | None:
        if self._latest is None:
            self._latest = self._read(self._replay)
        return self._latest

    def save(self, saved: SavedGame, ended: Record | None = None) -> None:
        """Store the game and, in the same transaction, the record of an attempt that ended."""
        self._latest = saved
        if ended:
            self._records.append(record_row(ended))
            self._drop_memory()
        self._write()

    def statistics(self, draw: int, include_assisted: bool = True) -> Statistics:
        return self._read(lambda db: statistics.statistics(db, draw, include_assisted))

    def history(
        self, draw: int, include_assisted: bool = True, skip: int = 0, limit: int = 100
    ) -> list[Record]:
        """A page of one draw's records, the latest first."""
        return self._read(lambda db: statistics.history(db, draw, include_assisted, skip, limit))

    def records(self) -> list[Record]:
        """Every record, the oldest first."""
        return self._read(statistics.all_records)

    def daily_results(self, current: Attempt | None = None) -> DailyResults:
        return DailyResults(self._read(statistics.daily_records), current)

    def reset_statistics(self) -> None:
        """Delete every record. The game in progress stays."""
        self._replace_records([])

    def backup_time(self) -> datetime | None:
        """When the backup that `restore_backup` would use was made, in UTC."""
        sources = self._backup.sources()
        return sources[-1][0] if sources else None

    def restore_backup(self) -> bool:
        """Merge the backup's records with those there are, and `load` its game from now on,
        unless a started game would be lost. False, and no change, if none can be read."""
        rows: list[Row] = []
        game, restored = None, []
        for _, path in self._backup.sources():
            with suppress(Exception), closing(database.in_memory(path)) as db:
                rows += sound_rows(db)
                restored.append(path)
                game = GameTable().read(db) or game
        if not restored:
            return False
        current = self.load()
        rows += self._read(sound_rows)
        if game and not (current and current.attempt.started):
            if any(row[0] == game.attempt.key for row in rows):  # It ended after the backup.
                game = replace(game, attempt=replace(game.attempt, finished=True))
            self._latest = game
        self._replace_records(rows)
        if not self._behind:
            self._records, self._records_written = [], 0
            self._backup.release(restored)
        return True

    def close(self) -> None:
        """Write what is still waiting and bring the backup up to date."""
        if self._behind:
            self._write()
        if not self._hands_off:
            self._backup.catch_up()
        self._hands_off = True
        self._backup.stop()
        self._disconnect()
        self._drop_memory()

    # Writing

    def _replace_records(self, rows: list[Row]) -> None:
        self._records, self._records_written, self._must_clear = rows, 0, True
        self._drop_memory()
        self._write()

    def _write(self) -> None:
        self._behind = True
        self._on_disk(lambda db: None)

    def _catch_up(self, db: Connection) -> None:
        with database.transaction(db):
            self._write_records(db)
            if self._latest:
                self._table.write(db, self._latest)
        self._records_written, self._must_clear, self._behind = len(self._records), False, False
        self._backup.note_change()

    def _write_records(self, db: Connection) -> None:
        if self._must_clear:
            db.execute("DELETE FROM records")
        db.executemany(ADD_RECORD, self._records[self._records_written :])

    # Reading

    def _read(self, query: Callable[[Connection], T]) -> T:
        if answer := self._on_disk(query):
            return answer[0]
        if self._memory is None and not self._hands_off:
            with suppress(Exception):
                self._memory = database.in_memory(self.path)
                self._write_records(self._memory)
        if self._memory is not None:
            with suppress(Exception):
                return query(self._memory)
        self._drop_memory()
        self._memory = database.in_memory()  # Nothing on the disk can be read.
        self._write_records(self._memory)
        return query(self._memory)

    def _replay(self, db: Connection) -> SavedGame | None:
        try:
            return self._table.read(db)
        except (ValueError, TypeError):
            if db is not self._disk:
                return None
        # The file is sound, so the records stay in use. A copy keeps the game for repair.
        kept = unused_name(self.path, "damaged")
        self._backup.hold()
        copy_store(self.path, kept)
        with database.transaction(db):
            clear_game(db)
        self._backup.note_change()
        self._on_fault(Fault(FaultKind.DAMAGED, kept))
        return None

    # The file

    def _on_disk(self, job: Callable[[Connection], T]) -> tuple[T] | None:
        """Open the file if need be, write what is waiting, and do the job. None if that fails."""
        if self._hands_off:
            return None
        answer, faults = None, []
        for may_set_aside in (True, False):
            try:
                db = self._connection()
                if self._behind:
                    self._catch_up(db)
                answer = (job(db),)
                self._drop_memory()
            except NewerStoreError:
                self._hands_off = True
                self._disconnect()
                faults.append(Fault(FaultKind.NEWER, self.path))
            except Exception as error:
                fault = self._diagnose(error)
                if fault.kind is FaultKind.DAMAGED:
                    if may_set_aside and (kept := self._set_aside()):
                        faults.append(Fault(FaultKind.DAMAGED, kept))
                        continue
                    fault = Fault(FaultKind.CANNOT_WRITE, self.path)
                self._disconnect()  # Only a new connection notices that it may write again.
                faults += self._if_first(fault)
            break
        if self._backup.unexpected:
            faults += self._if_first(
                Fault(FaultKind.UNEXPECTED, self.path, self._backup.unexpected)
            )
        for fault in faults:
            self._on_fault(fault)
        return answer

    def _if_first(self, fault: Fault) -> list[Fault]:
        is_first = repr(fault.error) not in self._reported
        self._reported.add(repr(fault.error))
        return [fault] if is_first else []

    def _diagnose(self, error: Exception) -> Fault:
        if database.is_disk_trouble(error):
            return Fault(FaultKind.CANNOT_WRITE, self.path)
        # Garbled content can raise nearly anything, and so can a bug: only a check tells which.
        checked = repr(error) in self._reported
        if isinstance(error, DamagedStoreError) or (not checked and is_damaged(self.path)):
            return Fault(FaultKind.DAMAGED, self.path)
        return Fault(FaultKind.UNEXPECTED, self.path, error)

    def _connection(self) -> Connection:
        if self._backup.found_damage:
            raise DamagedStoreError("the store failed the backup's check")
        if self._disk is None:
            self._backup.stop()  # Reading the file directly would drop that thread's locks.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self._backup.hold()
            elif not self.path.stat().st_size and self._backup.path.exists():
                raise DamagedStoreError("the store has been emptied")
            else:
                database.inspect(self.path)
            self._disk = database.connect(self.path)
            database.prepare(self._disk)
        return self._disk

    def _set_aside(self) -> Path | None:
        """Where the damaged file is now; None if it cannot be moved."""
        try:
            kept = unused_name(self.path, "damaged")
            self._backup.hold()
            try:  # Move it while open: closing it in place would write its log into it.
                database.move_with_log(self.path, kept)
            except PermissionError:  # Windows does not move an open file.
                self._disconnect()
                database.move_with_log(self.path, kept)
        except OSError:
            return None
        self._disconnect()
        self._drop_memory()
        self._records_written, self._behind = 0, bool(self._latest or self._records)
        return kept

    def _disconnect(self) -> None:
        if self._disk is not None:
            self._disk.close()
            self._disk = None

    def _drop_memory(self) -> None:
        if self._memory is not None:
            self._memory.close()
            self._memory = None
