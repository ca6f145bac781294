"""Figures derived from the records, in the order the games ended, whatever the clock said."""

from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from .rows import ALL_RECORDS, RECORD_COLUMNS, read_record, read_seconds, read_time
from .saved import Record

MAX_PERIODS = 12
_PERIOD_SIZES = [step * 10**power for power in range(9) for step in (1, 2, 5)][2:]
_CHOSEN = "FROM records WHERE draw = ? AND assisted <= ?"


@dataclass(frozen=True, slots=True)
class Period:
    """A run of consecutive games: one point of the win-rate chart."""

    first: int  # Games are counted from 1.
    last: int
    won: int
    first_ended: datetime
    last_ended: datetime

    @property
    def played(self) -> int:
        return self.last - self.first + 1

    @property
    def win_rate(self) -> float:
        return self.won / self.played


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None  # Of a win, as is `fewest_moves`.
    fewest_moves: int | None = None
    best_score: int | None = None  # With standard scoring, won or not.
    vegas_balance: int = 0
    periods: tuple[Period, ...] = ()

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


def statistics(db: Connection, draw: int, include_assisted: bool) -> Statistics:
    """Each query is answered from an index of its own, and no row is brought into Python."""

    def ask(query: str) -> Any:
        return db.execute(query, (draw, include_assisted)).fetchone()[0]

    results = ask(f"SELECT group_concat(won, '') FROM (SELECT won {_CHOSEN} ORDER BY id)") or ""
    runs = results.split("0")
    seconds = ask(f"SELECT min(seconds) {_CHOSEN} AND won")
    moves = ask(f"SELECT min(moves) {_CHOSEN} AND won")
    score = ask(f"SELECT max(score) {_CHOSEN} AND scoring = 'standard'")
    return Statistics(
        played=len(results),
        won=results.count("1"),
        streak=len(runs[-1]),
        best_streak=max(map(len, runs)),
        best_seconds=None if seconds is None else read_seconds(seconds),
        fewest_moves=None if moves is None else int(moves),
        best_score=None if score is None else int(score),
        vegas_balance=int(ask(f"SELECT total(score) {_CHOSEN} AND scoring = 'vegas'")),
        periods=_periods(db, draw, include_assisted, results),
    )


def _periods(db: Connection, draw: int, assisted: bool, results: str) -> tuple[Period, ...]:
    """Groups of 5, 10, 20, 50… games: the smallest size that the chart has room for."""

    def game_after(row_id: int, skip: int) -> tuple[int, datetime]:
        found = f"SELECT id {_CHOSEN} AND id > ? ORDER BY id LIMIT 1 OFFSET ?"
        query = f"SELECT id, ended FROM records WHERE id = ({found})"
        row_id, ended = db.execute(query, (draw, assisted, row_id, skip)).fetchone()
        return row_id, read_time(ended)

    size = next(size for size in _PERIOD_SIZES if size * MAX_PERIODS >= len(results))
    periods, row_id = [], 0
    for start in range(0, len(results), size):
        part = results[start : start + size]
        first_ended = game_after(row_id, 0)[1]
        row_id, ended = game_after(row_id, len(part) - 1)
        periods.append(Period(start + 1, start + len(part), part.count("1"), first_ended, ended))
    return tuple(periods)


def history(db: Connection, draw: int, assisted: bool, skip: int, limit: int) -> list[Record]:
    page = f"SELECT id {_CHOSEN} ORDER BY id DESC LIMIT ? OFFSET ?"
    query = f"SELECT {RECORD_COLUMNS} FROM records WHERE id IN ({page}) ORDER BY id DESC"
    return [read_record(row) for row in db.execute(query, (draw, assisted, limit, skip))]


def all_records(db: Connection) -> list[Record]:
    return [read_record(row) for row in db.execute(ALL_RECORDS)]


def daily_records(db: Connection) -> list[Record]:
    query = f"SELECT {RECORD_COLUMNS} FROM records WHERE daily IS NOT NULL ORDER BY daily, id"
    return [read_record(row) for row in db.execute(query)]
