"""The values that the store keeps."""

from datetime import date, datetime

from klondike_qt.engine import DealId, Game, Options
from klondike_qt.values import value_class


@value_class
class Attempt:
    """One go at a deal, from dealing it to winning or leaving it."""

    key: str  # Unique: a record with the same key is never stored twice.
    daily: date | None = None  # The date it was dealt for.
    started: datetime | None = None  # UTC, at the first move.
    counted: bool = True
    assisted: bool = False
    finished: bool = False  # Its record exists.
    hints: int | None = None  # None, as for `undos`, if it began before they were counted.
    undos: int | None = None

    @property
    def under_way(self) -> bool:
        return self.started is not None and not self.finished


@value_class
class SavedGame:
    """The game in progress, with its attempt and the time on its clock."""

    game: Game
    attempt: Attempt
    seconds: float


@value_class
class Record:
    """How an attempt ended. Every statistic is derived from these."""

    key: str
    deal: DealId
    options: Options
    won: bool
    seconds: float
    moves: int
    score: int | None  # In that game's scoring.
    assisted: bool
    daily: date | None
    started: datetime  # UTC, as is `ended`.
    ended: datetime
    hints: int | None = None  # None, as for `undos`, if it began before they were counted.
    undos: int | None = None
