"""Figures derived from the records, in the order the games ended, whatever the clock said."""

from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from klondike_qt.engine import Scoring

from . import database
from .rows import read_count, read_number, read_seconds, read_time
from .saved import Record

MAX_PERIODS = 12
_PERIOD_SIZES = [step * 10**power for power in range(9) for step in (1, 2, 5)][2:]


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Statistics:
    """The figures of one draw."""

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


@dataclass(frozen=True)
class WinSummary:
    """What a win did to the figures of its draw.

    A best must be beaten, not equalled, so a first win sets none. Nor does an assisted win.
    """

    streak: int = 0
    first_win: bool = False
    best_time: bool = False
    fewest_moves: bool = False
    best_score: bool = False
    best_streak: bool = False


def statistics(db: Connection, chosen: str) -> Statistics:
    """The figures of the records that meet the SQL condition `chosen`."""
    results = _results(db, chosen)
    runs = results.split("0")
    seconds, moves, score = _bests(db, chosen)
    return Statistics(
        played=len(results),
        won=results.count("1"),
        streak=len(runs[-1]),
        best_streak=max(map(len, runs)),
        best_seconds=seconds,
        fewest_moves=moves,
        best_score=score,
        vegas_balance=vegas_balance(db, chosen),
        periods=_periods(db, chosen, results),
    )


def vegas_balance(db: Connection, chosen: str) -> int:
    return int(_ask(db, "total(score)", f"{chosen} AND scoring = 'vegas'"))


def win_summary(db: Connection, chosen: str, win: Record) -> WinSummary:
    """Compare a stored win with the chosen records that came before it."""
    row_id = database.value(db, "SELECT id FROM records WHERE key = ?", [win.key])
    if row_id is None or not (win.won and win.kind.counted):
        return WinSummary()
    earlier = f"{chosen} AND +id < {row_id}"  # The plus keeps SQLite to each figure's own index.
    runs = _results(db, earlier).split("0")
    streak, best_streak = len(runs[-1]) + 1, max(map(len, runs))
    if win.assisted or not best_streak:
        return WinSummary(streak, first_win=not best_streak)
    seconds, moves, score = _bests(db, earlier)
    has_score = win.options.scoring is Scoring.STANDARD and score is not None
    return WinSummary(
        streak,
        best_time=seconds is not None and int(win.seconds) < int(seconds),  # As they are shown.
        fewest_moves=moves is not None and win.moves < moves,
        best_score=has_score and (win.score or 0) > (score or 0),
        best_streak=streak > best_streak,
    )


def _ask(db: Connection, figure: str, chosen: str) -> Any:
    """Each figure is answered from an index of its own, and no row is brought into Python."""
    return database.value(db, f"SELECT {figure} FROM records WHERE {chosen}")


def _results(db: Connection, chosen: str) -> str:
    """A 1 for each win and a 0 for each loss, the oldest first."""
    in_order = f"SELECT won FROM records WHERE {chosen} ORDER BY id"
    results: str = database.value(db, f"SELECT group_concat(won, '') FROM ({in_order})") or ""
    if results.strip("01"):
        raise ValueError("a record is neither won nor lost")
    return results


def _bests(db: Connection, chosen: str) -> tuple[float | None, int | None, int | None]:
    """The best time, the fewest moves and the best score."""
    seconds = _ask(db, "min(seconds)", f"{chosen} AND won")
    moves = _ask(db, "min(moves)", f"{chosen} AND won")
    score = _ask(db, "max(score)", f"{chosen} AND scoring = 'standard'")
    return (
        None if seconds is None else read_seconds(seconds),
        None if moves is None else read_count(moves),
        None if score is None else read_number(score),
    )


def _periods(db: Connection, chosen: str, results: str) -> tuple[Period, ...]:
    """Groups of 5, 10, 20, 50… games: the smallest size that the chart has room for."""

    def game_after(row_id: int, skip: int) -> tuple[int, datetime]:
        found = f"SELECT id FROM records WHERE {chosen} AND id > ? ORDER BY id LIMIT 1 OFFSET ?"
        query = f"SELECT id, ended FROM records WHERE id = ({found})"
        (row,) = database.rows(db, query, (row_id, skip))
        return row["id"], read_time(row["ended"])

    size = next(size for size in _PERIOD_SIZES if size * MAX_PERIODS >= len(results))
    periods, row_id = [], 0
    for start in range(0, len(results), size):
        part = results[start : start + size]
        first_ended = game_after(row_id, 0)[1]
        row_id, ended = game_after(row_id, len(part) - 1)
        periods.append(Period(start + 1, start + len(part), part.count("1"), first_ended, ended))
    return tuple(periods)
