"""The values that the store keeps."""

from dataclasses import dataclass
from datetime import date, datetime

from klondike_qt.engine import DealId, Game, Options

from .kinds import Kind


@dataclass(frozen=True)
class Attempt:
    """One go at a deal, from dealing it to reaching its goal or leaving it."""

    key: str  # Unique: a record with the same key is never stored twice.
    kind: Kind = Kind.GAME
    day: date | None = None  # The date that a daily deal or a challenge was set for.
    task: str = ""  # What else its kind has to remember, such as the guide's lesson.
    opening: int = 0  # How many steps were already made when it began.
    goal: str = ""  # As JSON. With none, the goal is to win.
    level: str = ""  # The level that the dealer chose the deal for, if it did.
    started: datetime | None = None  # UTC, at the first move.
    assisted: bool = False
    began_assisted: bool = False  # It was assisted before its first move.
    finished: bool = False  # Its record exists.
    hints: int | None = None  # None, as for `undos`, if it began before they were counted.
    undos: int | None = None

    @property
    def under_way(self) -> bool:
        return self.started is not None and not self.finished


@dataclass(frozen=True)
class SavedGame:
    """A place's game, with its attempt and the time on its clock."""

    game: Game
    attempt: Attempt
    seconds: float


@dataclass(frozen=True)
class Record:
    """How an attempt ended. Every statistic is derived from these.

    The fields that it shares with `Attempt` mean the same.
    """

    key: str
    deal: DealId
    options: Options
    won: bool
    seconds: float
    moves: int
    score: int | None  # In that game's scoring.
    assisted: bool
    day: date | None
    started: datetime  # UTC, as is `ended`.
    ended: datetime
    hints: int | None = None
    undos: int | None = None
    kind: Kind = Kind.GAME
    task: str = ""
    opening: int = 0
    goal: str = ""
    level: str = ""
    began_assisted: bool = False
    accuracy: int | None = None  # From 0 to 100, once a review has judged the game.
    mistakes: tuple[int, ...] = ()  # The numbers of the moves that the review found wanting.
