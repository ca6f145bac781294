"""Telling a damaged store from an error of our own, for which no store may be set aside."""

from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from . import database

_COLUMNS = """
    SELECT tables.name || '.' || columns.name
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table'"""


def is_damaged(path: Path) -> bool:
    """Check the whole file's structure. A check that cannot be made finds no damage."""
    try:
        with closing(database.open_read_only(path)) as db:
            database.check(db, "integrity")
            return not _has_its_columns(db)
    except Exception as error:
        return database.is_damage(error)


def _has_its_columns(db: Connection) -> bool:
    """SQLite's own check accepts tables and columns of any name."""
    with closing(Connection(":memory:", isolation_level=None)) as model:
        database.migrate(model, database.version_of(db))
        return set(database.column(model, _COLUMNS)) <= set(database.column(db, _COLUMNS))
