"""Where the player stands with every award."""

from sqlite3 import Connection

from .. import database
from ..record_table import RecordTable
from ..rows import read_record
from . import games
from .award import Award, Counts, Standing


def standings(db: Connection, table: RecordTable) -> list[Standing]:
    counts = games.counts(db, table)
    return [_standing(db, award, counts.pop(award)) for award in Award]


def _standing(db: Connection, award: Award, counts: Counts) -> Standing:
    best = 0
    for row_id, count in counts:
        if count >= award.needed:
            (row,) = database.rows(db, "SELECT * FROM records WHERE id = ?", [row_id])
            return Standing(award, award.needed, read_record(row))
        best = max(best, count)
    return Standing(award, best, None)
