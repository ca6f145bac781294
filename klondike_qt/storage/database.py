"""The store's SQLite file: opening, checking and upgrading it without harming it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from operator import methodcaller
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from klondike_qt.engine import layout_key

from .migrations import MIGRATIONS

APPLICATION_ID = int.from_bytes(b"Klnd")
_DISK_CODES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_WAIT_FOR_LOCK = 0.1  # Seconds. Saving runs on the GUI thread, and catches up later anyway.


class NewerStoreError(Exception):
    """The file is from a later version of the game."""


class DamagedStoreError(Exception):
    """The file has failed a check."""


def is_disk_trouble(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, OSError) or code in _DISK_CODES


def is_damage(error: Exception) -> bool:
    """Whether an error in opening or checking a file comes from its content."""
    kinds = DamagedStoreError | sqlite3.DatabaseError | UnicodeDecodeError
    misuse = isinstance(error, sqlite3.ProgrammingError)
    return isinstance(error, kinds) and not misuse and not is_disk_trouble(error)


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def uri(path: Path, options: str) -> str:
    address = path.absolute().as_uri()
    if not address.startswith("file:///"):  # A Windows share: SQLite wants its host in the path.
        address = address.replace("file://", "file:////", 1)
    return f"{address}?{options}"


def connect(path: Path, options: str = "mode=rwc") -> Connection:
    return _connect(uri(path, options))


def _connect(address: str) -> Connection:
    db = sqlite3.connect(address, timeout=_WAIT_FOR_LOCK, isolation_level=None, uri=True)
    # Garbled text then spoils its own row, and not the whole query.
    db.text_factory = methodcaller("decode", "utf-8", "replace")
    return db


def value(db: Connection, query: str, parameters: Any = ()) -> Any:
    """The answer to a query for one value, or None if it finds no row."""
    found = column(db, query, parameters)
    return found[0] if found else None


def rows(db: Connection, query: str, parameters: Any = ()) -> list[dict[str, Any]]:
    """The answers to a query, each with its columns by name."""
    cursor = db.execute(query, parameters)
    names = [name for name, *_ in cursor.description]
    return [dict(zip(names, row, strict=False)) for row in cursor.fetchall()]


def column(db: Connection, query: str, parameters: Any = ()) -> list[Any]:
    """The answers to a query for one column."""
    return [row[0] for row in db.execute(query, parameters).fetchall()]


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:  # Commits, or rolls back.
        yield


def version_of(db: Connection) -> int:
    version: int = value(db, "PRAGMA user_version")
    ours = value(db, "PRAGMA application_id") == APPLICATION_ID
    if ours and version > len(MIGRATIONS):
        raise NewerStoreError
    empty = not value(db, "SELECT count(*) FROM sqlite_master")
    if not (version == 0 if empty else ours and version > 0):
        raise DamagedStoreError("not a Klondike Qt store")
    return version


def check(db: Connection, kind: str) -> None:
    """SQLite's "quick" check, or its "integrity" check, which also compares the indexes."""
    if value(db, f"PRAGMA {kind}_check(1)") != "ok":
        raise DamagedStoreError("the store fails its check")


def migrate(db: Connection, version: int | None = None) -> None:
    """Bring the tables up to date, or up to `version`, all the way or not at all."""
    version = len(MIGRATIONS) if version is None else version
    if version_of(db) == version:
        return
    db.create_function("layout_key", 1, _layout_key_or_null)
    with transaction(db):
        for statements in MIGRATIONS[version_of(db) : version]:
            for statement in statements:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {version}")


def _layout_key_or_null(deal: Any) -> str | None:
    try:
        return layout_key(deal)
    except (ValueError, TypeError):  # One garbled row must not stop a migration.
        return None


def is_newer(path: Path) -> bool:
    """Whether a file's header says that it is from a later version. Not for an open store."""
    with suppress(OSError), path.open("rb") as file:
        return _names_a_later_version(file.read(100))
    return False


def _names_a_later_version(header: bytes) -> bool:
    version, application = int.from_bytes(header[60:64]), int.from_bytes(header[68:72])
    return application == APPLICATION_ID and version > len(MIGRATIONS)


def inspect(path: Path) -> None:
    """Raise for a newer or foreign file before SQLite, in opening it, can write to it."""
    header = b""
    with suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(100)
    if header and (len(header) < 100 or not header.startswith(b"SQLite format 3\0")):
        raise DamagedStoreError("not an SQLite file")
    if _names_a_later_version(header):
        raise NewerStoreError
    log = beside(path, "-wal")
    if log.exists() and log.stat().st_size:  # After a crash, the header may be out of date.
        if not header:
            raise DamagedStoreError("a log without its store")
        open_read_only(path).close()
    # Given a read-only file, SQLite would leave read-only logs that block saving for good.
    with suppress(FileNotFoundError):
        path.open("r+b").close()


def prepare(db: Connection, with_log: bool = True) -> None:
    """With a write-ahead log, a commit survives a kill without waiting for the disk."""
    version_of(db)
    if with_log:
        db.execute("PRAGMA journal_mode = WAL")
    db.execute(f"PRAGMA synchronous = {'NORMAL' if with_log else 'FULL'}")
    migrate(db)


def give_up_log(db: Connection) -> None:
    """Call it first on a new connection. The log's index is shared memory, which a share lacks."""
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # An old log is then read without that index.
    version_of(db)
    db.execute("PRAGMA journal_mode = DELETE")
    db.execute("PRAGMA locking_mode = NORMAL")


def empty_log(db: Connection) -> None:
    """Move what the log holds into the main file, and wait until the disk has it.

    If a reader is in the way or the disk is full, the log simply keeps its contents.
    """
    db.execute("PRAGMA busy_timeout = 0")
    with suppress(sqlite3.OperationalError):
        value(db, "PRAGMA wal_checkpoint(TRUNCATE)")
    db.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_LOCK * 1000:.0f}")


def open_read_only(path: Path, salvage: bool = False) -> Connection:
    """Open a store for reading, with its log if it has one, even on a full disk.

    SQLite normally makes an index file to read a log. If that fails, the second way keeps the
    index in memory, and the last way reads the main file alone. With `salvage`, a file that
    has been cut short is opened too.
    """
    unlocked = f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"
    *first_ways, last_way = "mode=ro", unlocked, "mode=ro&immutable=1"

    def attempt(way: str) -> Connection:
        db = connect(path, way)
        try:
            if way == unlocked:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps the log's index in memory.
            if salvage:
                db.execute("PRAGMA writable_schema = ON")
            version_of(db)
        except BaseException:
            db.close()
            raise
        return db

    for way in first_ways if beside(path, "-wal").exists() else ():
        try:
            return attempt(way)
        except sqlite3.Error as error:
            if is_damage(error):
                raise
    return attempt(last_way)


def in_memory(source: Path | None = None) -> Connection:
    """An up-to-date store in memory: empty, or a copy of a file that is only read."""
    db = _connect(":memory:")
    try:
        if source:
            with closing(open_read_only(source)) as original:
                copy(original, db)
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def copy(source: Connection, target: Connection) -> None:
    """Copy one consistent state. Left to itself, `backup` would wait for a lock for ever."""

    def give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise TimeoutError("the store is locked")

    source.backup(target, progress=give_up_if_locked)


def move_with_log(path: Path, target: Path) -> None:
    """Rename a store and the files that belong to it. Any of them may be missing."""
    for ending in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            beside(path, ending).rename(beside(target, ending))
