"""Telling a damaged store from an error of our own, for which no store may be set aside."""

from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from . import database
from .rows import ALL_RECORDS, Row, read_record


def is_damaged(path: Path) -> bool:
    """Check the whole file. A check that cannot be made finds no damage."""
    try:
        with closing(database.open_read_only(path)) as db:
            database.check(db, "integrity")
            if not _has_its_tables(db):
                return True
            is_current = database.version_of(db) == len(database.MIGRATIONS)
            return is_current and not all(map(_is_sound, db.execute(ALL_RECORDS)))
    except Exception as error:
        return database.is_damage(error)


def sound_rows(db: Connection) -> list[Row]:
    """The records that can be read: one garbled row must not cost the others."""
    with database.lenient_text(db):
        return list(filter(_is_sound, db.execute(ALL_RECORDS)))


def _is_sound(row: Row) -> bool:
    try:
        read_record(row)
    except (ValueError, TypeError, OverflowError):
        return False
    return True


def _has_its_tables(db: Connection) -> bool:
    """SQLite's own check accepts any names for them and their columns."""
    query = "SELECT name, sql FROM sqlite_master"
    with closing(Connection(":memory:")) as model:
        for statements in database.MIGRATIONS[: database.version_of(db)]:
            model.executescript(";".join(statements))
        return set(model.execute(query)) <= set(db.execute(query))
