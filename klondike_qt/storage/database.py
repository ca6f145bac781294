"""The store's SQLite file: its tables, its versions, and opening it without harming it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"Klnd")
# Entry N takes a store from version N to N + 1. Only ever append: see docs/formats.md.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE game (
            id INTEGER PRIMARY KEY CHECK (id = 1), revision INTEGER NOT NULL,
            deal INTEGER NOT NULL, draw INTEGER NOT NULL, passes INTEGER,
            take_back INTEGER NOT NULL, scoring TEXT NOT NULL,
            step INTEGER NOT NULL, last_step INTEGER NOT NULL, seen TEXT NOT NULL,
            seconds REAL NOT NULL, key TEXT NOT NULL, daily TEXT, started TEXT,
            counted INTEGER NOT NULL, assisted INTEGER NOT NULL, finished INTEGER NOT NULL)""",
        "CREATE TABLE steps (number INTEGER PRIMARY KEY, moves TEXT NOT NULL)",
        """CREATE TABLE records (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,
            deal INTEGER NOT NULL, draw INTEGER NOT NULL, passes INTEGER,
            take_back INTEGER NOT NULL, scoring TEXT NOT NULL,
            won INTEGER NOT NULL, seconds REAL NOT NULL, moves INTEGER NOT NULL, score INTEGER,
            assisted INTEGER NOT NULL, daily TEXT, started TEXT NOT NULL, ended TEXT NOT NULL)""",
        "CREATE INDEX records_in_order ON records (draw, id, assisted, won)",
        "CREATE INDEX records_by_time ON records (draw, seconds, assisted) WHERE won",
        "CREATE INDEX records_by_moves ON records (draw, moves, assisted) WHERE won",
        "CREATE INDEX records_by_score ON records (draw, scoring, score, assisted)",
        "CREATE INDEX records_by_day ON records (daily) WHERE daily IS NOT NULL",
    ),
]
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


def connect(path: Path, options: str = "mode=rwc") -> Connection:
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # A Windows share: SQLite wants its host in the path.
        uri = uri.replace("file://", "file:////", 1)
    return sqlite3.connect(
        f"{uri}?{options}", timeout=_WAIT_FOR_LOCK, isolation_level=None, uri=True
    )


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:  # Commits, or rolls back.
        yield


@contextmanager
def lenient_text(db: Connection) -> Iterator[None]:
    """Garbled text then spoils its own row rather than the whole query."""
    db.text_factory = lambda data: data.decode(errors="replace")
    try:
        yield
    finally:
        db.text_factory = str


def version_of(db: Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if ours and version > len(MIGRATIONS):
        raise NewerStoreError
    empty = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
    if not (version == 0 if empty else ours and version > 0):
        raise DamagedStoreError("not a Klondike Qt store")
    return version


def check(db: Connection, kind: str) -> None:
    """SQLite's "quick" check, or its "integrity" check, which also compares the indexes."""
    if db.execute(f"PRAGMA {kind}_check(1)").fetchone() != ("ok",):
        raise DamagedStoreError("the store fails its check")


def migrate(db: Connection) -> None:
    """Bring the tables up to date, all the way or not at all."""
    if version_of(db) == len(MIGRATIONS):
        return
    with transaction(db):
        for statements in MIGRATIONS[version_of(db) :]:
            for statement in statements:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def inspect(path: Path) -> None:
    """Raise for a newer or foreign file before SQLite, in opening it, can write to it."""
    with path.open("rb") as file:
        header = file.read(100)
    if header and (len(header) < 100 or not header.startswith(b"SQLite format 3\0")):
        raise DamagedStoreError("not an SQLite file")
    version, application = int.from_bytes(header[60:64]), int.from_bytes(header[68:72])
    if application == APPLICATION_ID and version > len(MIGRATIONS):
        raise NewerStoreError
    log = beside(path, "-wal")
    if log.exists() and log.stat().st_size:  # After a crash, the header may be out of date.
        if not header:
            raise DamagedStoreError("a log without its store")
        open_read_only(path).close()
    # Given a read-only file, SQLite would leave read-only logs that block saving for good.
    path.open("r+b").close()


def prepare(db: Connection) -> None:
    """With a write-ahead log, a commit survives a kill without waiting for the disk."""
    version_of(db)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = NORMAL")
    migrate(db)


def open_read_only(path: Path) -> Connection:
    """To read a log SQLite makes an index file. The second way needs no room for one, and
    the last, which is all that a store with no log needs, reads the main file alone."""
    unlocked = f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"
    *first_ways, last_way = "mode=ro", unlocked, "mode=ro&immutable=1"

    def attempt(way: str) -> Connection:
        db = connect(path, way)
        try:
            if way == unlocked:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps the log's index in memory.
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
    db = sqlite3.connect(":memory:", isolation_level=None)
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
    path.rename(target)
    for ending in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            beside(path, ending).rename(beside(target, ending))
