"""The values that the store keeps."""

from dataclasses import dataclass
from datetime import date, datetime

from klondike_qt.engine import Game, Options


@dataclass(frozen=True, slots=True)
class Attempt:
    """One go at a deal, from dealing it to winning or leaving it."""

    key: str  # Unique: a record with the same key is never stored twice.
    daily: date | None = None  # The date it was dealt for.
    started: datetime | None = None  # UTC, at the first move.
    counted: bool = True
    assisted: bool = False
    finished: bool = False  # Its record exists.


@dataclass(frozen=True, slots=True)
class SavedGame:
    game: Game
    attempt: Attempt
    seconds: float


@dataclass(frozen=True, slots=True)
class Record:
    """How an attempt ended. Every statistic is derived from these."""

    key: str
    deal: int
    options: Options
    won: bool
    seconds: float
    moves: int
    score: int | None  # In that game's scoring.
    assisted: bool
    daily: date | None
    started: datetime  # UTC, as is `ended`.
    ended: datetime
