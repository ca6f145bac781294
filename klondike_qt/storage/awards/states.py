"""How far the player has come with each award."""

from sqlite3 import Connection

from .. import database
from ..kinds import Kind
from ..record_table import RecordTable
from ..rows import read_record
from . import challenges, daily, games, puzzles
from .award import Award, AwardState, Counts

# Each family, with the kinds of attempt that can earn its awards.
_FAMILIES = (
    (games.counts, {Kind.GAME, Kind.DAILY}),
    (daily.counts, {Kind.DAILY}),
    (puzzles.counts, {Kind.PUZZLE}),
    (challenges.counts, {Kind.CHALLENGE, Kind.DAILY}),
)


def states(db: Connection, table: RecordTable, kind: Kind | None = None) -> list[AwardState]:
    """Of all awards in their order, or of those that one kind of attempt can earn."""
    counts: dict[Award, Counts] = {}
    for family, kinds in _FAMILIES:
        if kind is None or kind in kinds:
            counts |= family(db, table)
    return [_state(db, award, counts.pop(award)) for award in Award if award in counts]


def _state(db: Connection, award: Award, counts: Counts) -> AwardState:
    best = 0
    for row_id, count in counts:
        if count >= award.needed:
            (row,) = database.rows(db, "SELECT * FROM records WHERE id = ?", [row_id])
            return AwardState(award, award.needed, read_record(row))
        best = max(best, count)
    return AwardState(award, best, None)
