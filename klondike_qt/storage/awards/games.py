"""The awards for games, of which a daily deal is one."""

from collections.abc import Iterator
from heapq import merge
from sqlite3 import Connection

from klondike_qt.engine.position import DRAWS

from .. import database
from ..migrations import FEW_TURNS, TURNS
from ..record_table import RecordTable
from ..statistics import Selection
from .award import Award, Counts, distinct

HIGH_SCORE = 700
_WINS = "kind IN ('game', 'daily') AND won AND NOT assisted"  # Word for word as in the index.
_EARLIER = "SELECT 1 FROM records AS old WHERE old.deal = records.deal AND old.id < records.id"
# At a second try the player has seen the hidden cards, and a restart is an undo by another name.
_UNAIDED = f"hints = 0 AND undos = 0 AND NOT EXISTS ({_EARLIER})"
_STOCK = 24  # Cards. However many of them are played, a pass takes 24 turns, or 8 in draw three.
_WITHIN_A_PASS = " OR ".join(
    f"""draw = {draw} AND +key IN
        (SELECT key FROM record_steps WHERE {FEW_TURNS} AND {TURNS} <= {_STOCK // draw})"""
    for draw in DRAWS
)
_FEATS = {
    Award.WINNER: "1",
    Award.COMEBACK: f"EXISTS ({_EARLIER} AND kind IN ('game', 'daily') AND NOT won)",
    Award.UNAIDED: _UNAIDED,
    Award.HARD_DEAL: f"level = 'hard' AND {_UNAIDED}",
    Award.FAULTLESS: f"accuracy = 100 AND {_UNAIDED}",
    Award.ONE_PASS: f"(passes = 1 OR {_WITHIN_A_PASS})",
    Award.HIGH_SCORE: f"scoring = 'standard' AND score >= {HIGH_SCORE}",
}


def counts(db: Connection, table: RecordTable) -> dict[Award, Counts]:
    """Each is read only as far as the record that earns the award."""

    def wins(value: str, condition: str = "1") -> Iterator[tuple[int, object]]:
        yield from db.execute(f"""
            SELECT id, {value} FROM records
            WHERE {_WINS} AND {table.readable()} AND {condition} ORDER BY id""")

    return {
        **{award: distinct(wins("1", feat)) for award, feat in _FEATS.items()},
        Award.TEN_WINS: distinct(wins("deal")),
        Award.HUNDRED_WINS: distinct(wins("deal")),
        Award.BOTH_DRAWS: _draws(db, table),
        Award.FIVE_IN_A_ROW: merge(
            *(_streak(db, table.chosen(draw, include_assisted=False)) for draw in DRAWS)
        ),
    }


def _draws(db: Connection, table: RecordTable) -> Counts:
    query = f"SELECT id FROM records WHERE {_WINS} AND {table.readable()} AND draw = ? ORDER BY id"
    firsts = (database.value(db, f"{query} LIMIT 1", [draw]) for draw in DRAWS)
    return distinct((row_id, row_id) for row_id in sorted(filter(None, firsts)))


def _streak(db: Connection, chosen: Selection) -> Iterator[tuple[int, int]]:
    """The different deals in one draw's streak. Winning one again neither adds nor breaks."""
    query = f"SELECT id, {chosen.won}, deal FROM records WHERE {chosen.condition} ORDER BY id"
    deals = set()
    for row_id, won, deal in db.execute(query):
        if won:
            deals.add(deal)
            yield row_id, len(deals)
        else:
            deals.clear()
