"""Figures derived from the records, in the order the games ended, whatever the clock said."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import product
from sqlite3 import Connection
from typing import Any, NamedTuple

from klondike_qt.engine import Scoring

from . import database
from .rows import read_accuracy, read_count, read_number, read_seconds, read_string, read_time
from .saved import Record

MAX_PERIODS = 12
_PERIOD_SIZES = [step * 10**power for power in range(9) for step in (1, 2, 5)][2:]
_ACCURACY_SIZES = (1, 2, 5, 10, 20, 50)
_UNAIDED = "NOT assisted AND NOT ifnull(hints, 0)"  # Word for word as in the indexes.
_VEGAS_STAKE = -52


class Selection(NamedTuple):
    """Which records count, and as what, in SQL."""

    condition: str
    won: str = "won"
    vegas_score: str = "score"
    include_assisted: bool = True

    @classmethod
    def of(cls, condition: str, include_assisted: bool) -> "Selection":
        """If a look could take an attempt out of the figures, it could hide any loss."""
        if include_assisted:
            return cls(condition)
        return cls(
            f"{condition} AND NOT began_assisted",
            "CASE WHEN assisted THEN 0 ELSE won END",
            f"CASE WHEN assisted THEN {_VEGAS_STAKE} ELSE score END",
            include_assisted,
        )

    def as_counted(self, record: Record) -> Record:
        if self.include_assisted or not record.assisted:
            return record
        is_vegas = record.options.scoring is Scoring.VEGAS
        return replace(record, won=False, score=_VEGAS_STAKE if is_vegas else record.score)


class LevelResult(NamedTuple):
    """How the deals of one level went. Chosen, daily and older deals have an empty level."""

    level: str
    played: int
    won: int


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


class AccuracyPeriod(NamedTuple):
    """A run of judged games: one point of the accuracy chart."""

    played: int
    accuracy: float  # Their average, from 0 to 100.
    first_ended: datetime
    last_ended: datetime


@dataclass(frozen=True)
class Statistics:
    """The figures of one draw."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    # The three bests come from games with no hint that were not assisted.
    best_seconds: float | None = None  # Of a win, as is `fewest_moves`.
    fewest_moves: int | None = None
    best_score: int | None = None  # With standard scoring, won or not.
    vegas_balance: int = 0
    periods: tuple[Period, ...] = ()
    average_seconds: float | None = None  # Of the wins, as is `average_moves`.
    average_moves: float | None = None
    total_seconds: float = 0.0
    levels: tuple[LevelResult, ...] = ()
    accuracies: tuple[AccuracyPeriod, ...] = ()

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


@dataclass(frozen=True)
class WinSummary:
    """What a win did to the figures of its draw.

    A best must be beaten, not equalled, so a first win sets none. Nor does a win that was
    assisted or had a hint.
    """

    streak: int = 0
    first_win: bool = False
    best_time: bool = False
    fewest_moves: bool = False
    best_score: bool = False
    best_streak: bool = False


def statistics(db: Connection, chosen: Selection) -> Statistics:
    results = results_in_order(db, chosen)
    runs = results.split("0")
    seconds, moves, score = _bests(db, chosen.condition)
    groups = list(_groups(db, chosen))
    wins = [group for group in groups if group.won]
    won = results.count("1")
    return Statistics(
        played=len(results),
        won=won,
        streak=len(runs[-1]),
        best_streak=max(map(len, runs)),
        best_seconds=seconds,
        fewest_moves=moves,
        best_score=score,
        vegas_balance=vegas_balance(db, chosen),
        periods=_periods(db, chosen, results),
        average_seconds=sum(group.seconds for group in wins) / won if won else None,
        average_moves=sum(group.moves for group in wins) / won if won else None,
        total_seconds=sum(group.seconds for group in groups),
        levels=_levels(groups),
        accuracies=_accuracies(db, chosen),
    )


def vegas_balance(db: Connection, chosen: Selection) -> int:
    in_vegas = f"{chosen.condition} AND scoring = 'vegas'"
    return int(_ask(db, f"total({chosen.vegas_score})", in_vegas))


def win_summary(db: Connection, chosen: Selection, win: Record) -> WinSummary:
    """Compare a stored win with the chosen records that came before it."""
    row_id = database.value(db, "SELECT id FROM records WHERE key = ?", [win.key])
    if row_id is None or not (win.won and win.kind.counted):
        return WinSummary()
    # The plus keeps SQLite to each figure's own index.
    earlier = f"{chosen.condition} AND +id < {row_id}"
    runs = results_in_order(db, chosen._replace(condition=earlier)).split("0")
    streak, best_streak = len(runs[-1]) + 1, max(map(len, runs))
    if win.assisted or win.hints or not best_streak:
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


def results_in_order(db: Connection, chosen: Selection) -> str:
    """A 1 for each win and a 0 for each loss, the oldest first."""
    in_order = f"SELECT {chosen.won} AS won FROM records WHERE {chosen.condition} ORDER BY id"
    results: str = database.value(db, f"SELECT group_concat(won, '') FROM ({in_order})") or ""
    if results.count("0") + results.count("1") < len(results):
        raise ValueError("a record is neither won nor lost")
    return results


def _bests(db: Connection, chosen: str) -> tuple[float | None, int | None, int | None]:
    """The best time, the fewest moves and the best score."""
    seconds = _ask(db, "min(seconds)", f"{chosen} AND {_UNAIDED} AND won")
    moves = _ask(db, "min(moves)", f"{chosen} AND {_UNAIDED} AND won")
    score = _ask(db, "max(score)", f"{chosen} AND {_UNAIDED} AND scoring = 'standard'")
    return (
        None if seconds is None else read_seconds(seconds),
        None if moves is None else read_count(moves),
        None if score is None else read_number(score),
    )


class _Group(NamedTuple):
    level: str
    won: bool
    played: int
    seconds: float
    moves: float


def _groups(db: Connection, chosen: Selection) -> Iterator[_Group]:
    """Sums for each stretch of the index by level. GROUP BY takes nearly twice as long."""
    stretch = "level = ? AND began_assisted = ? AND assisted = ? AND won = ?"
    for level in _level_names(db, chosen):
        for began_assisted, assisted, won in product((False, True), repeat=3):
            if began_assisted and not chosen.include_assisted:
                continue
            won_here = won and (chosen.include_assisted or not assisted)
            sums = f"count(*), total(seconds), {'total(moves)' if won_here else 0}"
            query = f"SELECT {sums} FROM records WHERE {chosen.condition} AND {stretch}"
            ((played, seconds, moves),) = db.execute(query, (level, began_assisted, assisted, won))
            if played:
                read_seconds(seconds / played)  # A garbled row shows in its group's average.
                read_count(round(moves / played))
                yield _Group(level, won_here, played, seconds, moves)


def _level_names(db: Connection, chosen: Selection) -> list[str]:
    """Each is found by one look into the index."""
    following = f"SELECT min(level) FROM records WHERE {chosen.condition} AND level > name"
    query = f"""
        WITH levels (name) AS (SELECT '' UNION SELECT ({following}) FROM levels)
        SELECT name FROM levels WHERE name IS NOT NULL"""
    return list(map(read_string, database.column(db, query)))


def _levels(groups: list[_Group]) -> tuple[LevelResult, ...]:
    played, won = Counter[str](), Counter[str]()
    for group in groups:
        played[group.level] += group.played
        won[group.level] += group.played if group.won else 0
    return tuple(LevelResult(level, played[level], won[level]) for level in played)


def _periods(db: Connection, chosen: Selection, results: str) -> tuple[Period, ...]:
    """Groups of 5, 10, 20, 50… games: the smallest size that the chart has room for."""

    def game_after(row_id: int, skip: int) -> tuple[int, datetime]:
        later = f"{chosen.condition} AND id > ?"
        found = f"SELECT id FROM records WHERE {later} ORDER BY id LIMIT 1 OFFSET ?"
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


def _accuracies(db: Connection, chosen: Selection) -> tuple[AccuracyPeriod, ...]:
    """The judged games among the latest 600, in the smallest groups that the chart has room for."""
    latest = f"SELECT id FROM records WHERE {chosen.condition} ORDER BY id DESC LIMIT ?"
    query = f"SELECT accuracy, ended FROM records WHERE id IN ({latest}) ORDER BY id"
    rows = db.execute(query, [_ACCURACY_SIZES[-1] * MAX_PERIODS]).fetchall()
    games = [(read, ended) for value, ended in rows if (read := read_accuracy(value)) is not None]
    size = next(size for size in _ACCURACY_SIZES if size * MAX_PERIODS >= len(games))
    periods = []
    for start in range(0, len(games), size):
        values, times = zip(*games[start : start + size], strict=True)
        average = sum(values) / len(values)
        periods.append(
            AccuracyPeriod(len(values), average, read_time(times[0]), read_time(times[-1]))
        )
    return tuple(periods)
