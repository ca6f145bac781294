"""Getting changes into the store's file, whatever state the file or the disk is in."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection, ProgrammingError
from typing import TypeVar

from . import database
from .atomic import unused_name
from .backup import Backup, copy_store
from .damage import is_damaged
from .database import DamagedStoreError, NewerStoreError
from .faults import Fault, FaultKind
from .progress import Cancelled, Progress, unwatched

T = TypeVar("T")
Change = Callable[[Connection], object]  # Making one twice must be the same as making it once.
WatchedChange = Callable[[Connection, Progress], object]


class StoreFile:
    """Runs changes and queries, and collects a fault for each thing that goes wrong.

    Changes wait in memory until a transaction has taken them, and every write tries again.
    While the file is out of reach, queries run on a copy in memory that includes them.
    """

    def __init__(self, path: Path, on_share: bool = False) -> None:
        self.path = path
        self._on_share = on_share
        self._backup = Backup(path)
        self._faults: list[Fault] = []
        self._disk: Connection | None = None
        self._opened: os.stat_result | None = None  # The file that `_disk` is connected to.
        self._memory: Connection | None = None
        self._changes: list[Change] = []  # All since opening: a fresh file gets them again.
        self._changes_written = 0
        self._states: dict[str, Change] = {}  # The latest of each name.
        self._states_waiting: set[str] = set()
        self._hands_off = False  # The file is a later version's, or has been closed.
        self.failing = False  # The player has been warned, and no write has succeeded since.
        self._errors: set[str] = set()  # The unexpected ones that have been reported.
        self._long_write: Connection | None = None  # Its transaction is open.
        self._on_disk(lambda db: None)
        if self._backup.is_newer and not self._hands_off:
            self._faults.append(Fault(FaultKind.NEWER, self._backup.path))

    @property
    def changes_waiting(self) -> bool:
        return self._changes_written < len(self._changes)

    @property
    def states_waiting(self) -> bool:
        return bool(self._states_waiting)

    def take_faults(self) -> list[Fault]:
        """The faults since the last call. Every newly held backup is among them, as MISSING."""
        while self._backup.held:
            self._faults.append(Fault(FaultKind.MISSING, self._backup.held.popleft()))
        if self._backup.unexpected:
            self._report_error(self._backup.unexpected)
        faults, self._faults = self._faults, []
        return faults

    def write(self, *changes: Change, states: Mapping[str, Change] | None = None) -> None:
        """Write these, and all that is waiting, in one transaction.

        Of the changes given as `states`, only the latest of each name needs to reach the file.
        """
        self._changes += changes
        self._states.update(states or {})
        self._states_waiting.update(states or {})
        self._on_disk(lambda db: None)
        if self._memory is not None:
            try:
                _apply(self._memory, changes)
            except Exception:  # The copy is of a damaged file. The next query makes another.
                self._drop_memory()

    def write_watched(self, change: WatchedChange, progress: Progress) -> None:
        """Write a long change. If `progress` raises `Cancelled`, nothing of it is written.

        `progress` may use the store. What it writes waits until this transaction has ended.
        """

        def job(db: Connection) -> None:
            self._long_write = db
            try:
                with database.transaction(db):
                    change(db, progress)
            except ProgrammingError:
                if self._hands_off:  # `progress` has closed the store.
                    raise Cancelled from None
                raise
            finally:
                self._long_write = None

        def again(db: Connection) -> None:
            change(db, unwatched)

        try:
            if self._on_disk(job):
                self._changes.insert(self._changes_written, again)
                self._changes_written += 1
                self._secure_records()
            else:
                self.write(again)
        finally:
            self.write()

    def note_states(self, states: Mapping[str, Change]) -> None:
        """The file has these already. A fresh file gets them again."""
        self._states.update(states)

    def read(self, query: Callable[[Connection], T]) -> T:
        if answer := self._on_disk(query):
            return answer[0]
        if self._memory is None and not self._hands_off:
            with suppress(Exception):
                self._copy_to_memory(self.path, self._changes[self._changes_written :])
        if self._memory is not None:
            with suppress(Exception):
                return query(self._memory)
        return query(self._copy_to_memory(None, self._changes))  # The disk cannot be read.

    def keep_copy(self) -> bool:
        """Set a copy of the file aside as damaged, and hold the backup. False if that fails."""
        if self._disk is None:
            return False
        kept = unused_name(self.path, "damaged")
        try:
            self._backup.hold()
            copy_store(self.path, kept)
        except Exception:
            with suppress(OSError):
                kept.unlink()
            return False
        self._faults.append(Fault(FaultKind.DAMAGED, kept))
        return True

    def close(self) -> None:
        """Write what is still waiting, and bring the backup up to date."""
        if self._long_write:  # The process is being ended in the middle of it.
            self._long_write.rollback()
            self._long_write = None
        if self.changes_waiting or self.states_waiting or self._has_been_replaced():
            self.write()
        if not self._hands_off:
            self._backup.catch_up()
        self._hands_off = True
        self._backup.stop()
        self._disconnect()
        self._drop_memory()

    def _on_disk(self, job: Callable[[Connection], T]) -> tuple[T] | None:
        """Open the file if need be, write what is waiting, and do the job. None if that fails."""
        if self._long_write:
            return (job(self._long_write),)
        for is_last_try in (False, False, True):
            if self._hands_off:
                break
            try:
                db = self._connection()
                self._catch_up(db)
                answer = job(db)
            except Exception as error:
                if not self._recover(error, is_last_try):
                    break
            else:
                self._drop_memory()
                return (answer,)
        return None

    def _catch_up(self, db: Connection) -> None:
        changes = self._changes[self._changes_written :]
        states = [state for name, state in self._states.items() if name in self._states_waiting]
        if not changes and not states:
            return
        _apply(db, changes + states)
        self._changes_written, self.failing = len(self._changes), False
        self._states_waiting.clear()
        if changes:
            self._secure_records()
        else:
            self._backup.note_change()

    def _secure_records(self) -> None:
        """They then outlast a power cut, and the loss of the log."""
        if self._disk is not None:
            database.empty_log(self._disk)
        self._backup.note_change()

    def _recover(self, error: Exception, is_last_try: bool) -> bool:
        """Deal with an error from the file. True if another try may succeed."""
        if isinstance(error, NewerStoreError):
            self._hands_off = True
            self._faults.append(Fault(FaultKind.NEWER, self.path))
        elif database.is_disk_trouble(error):
            if self._disk is not None and not (self.failing or is_last_try):
                self._disconnect()  # This frees the room that the log took, which may be enough.
                return True
            self._report_failing()
        elif not self._means_damage(error):
            self._report_error(error)
        elif not is_last_try and self._set_aside():
            return True
        else:
            self._report_failing()
        self._disconnect()  # Only a new connection notices that it may write again.
        return False

    def _means_damage(self, error: Exception) -> bool:
        """Garbled content can raise nearly anything, and so can a bug. A check tells which."""
        if isinstance(error, DamagedStoreError):
            return True
        return repr(error) not in self._errors and is_damaged(self.path)

    def _report_failing(self) -> None:
        if not self.failing:
            self.failing = True
            self._faults.append(Fault(FaultKind.CANNOT_WRITE, self.path))

    def _report_error(self, error: Exception) -> None:
        if repr(error) not in self._errors:
            self._errors.add(repr(error))
            self._faults.append(Fault(FaultKind.UNEXPECTED, self.path, error))

    def _connection(self) -> Connection:
        if self._backup.found_damage:
            raise DamagedStoreError("the store failed the backup's check")
        if self._has_been_replaced():
            self._disconnect()
            self._write_all_again()
        if self._disk is None:
            self._backup.stop()  # Reading the file directly would drop that thread's locks.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            database.inspect(self.path)
            self._disk = database.connect(self.path)
            if self._on_share:
                database.give_up_log(self._disk)
            if not database.version_of(self._disk):
                self._backup.hold()
            database.prepare(self._disk, with_log=not self._on_share)
            self._opened = self.path.stat()
            self._backup.hold_if_ahead()
        return self._disk

    def _has_been_replaced(self) -> bool:
        """Outside Windows an open file can be deleted, and writing to it would go unnoticed."""
        try:
            return bool(self._opened and not os.path.samestat(self._opened, self.path.stat()))
        except OSError:
            return True

    def _set_aside(self) -> bool:
        kept = unused_name(self.path, "damaged")
        try:
            self._backup.hold()
            try:  # Move it while it is open, since closing it would write its log into it.
                database.move_with_log(self.path, kept)
            except PermissionError:  # Windows does not move an open file.
                self._disconnect()
                database.move_with_log(self.path, kept)
        except OSError:
            return False
        self._disconnect()
        self._write_all_again()
        self._faults.append(Fault(FaultKind.DAMAGED, kept))
        return True

    def _write_all_again(self) -> None:
        self._opened = None
        self._changes_written, self._states_waiting = 0, set(self._states)
        self._drop_memory()

    def _copy_to_memory(self, source: Path | None, changes: list[Change]) -> Connection:
        self._drop_memory()
        db = database.in_memory(source)
        _apply(db, changes)
        self._memory = db
        return db

    def _disconnect(self) -> None:
        if self._disk is not None:
            self._disk.close()
            self._disk = None

    def _drop_memory(self) -> None:
        if self._memory is not None:
            self._memory.close()
            self._memory = None


def _apply(db: Connection, changes: Sequence[Change]) -> None:
    with database.transaction(db):
        for change in changes:
            change(db)
