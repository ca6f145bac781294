"""The events of the viewer, which steps through a review or a solution."""

from dataclasses import dataclass
from enum import Enum, auto

from klondike_qt.engine import Game
from klondike_qt.play.settings.values import ReplaySpeed
from klondike_qt.solver.outcomes import Review

from . import Event, Replaced


class ViewerEvent(Event):
    """Something has happened in the viewer."""


class ViewerNotice(ViewerEvent, Enum):
    """An event of the viewer that carries no data."""

    HOW_TO = auto()
    AT_START = auto()
    AT_END = auto()
    PLAYING = auto()
    STOPPED = auto()
    NOT_OPEN = auto()
    STILL_OPEN = auto()
    NOTHING_TO_REVIEW = auto()
    NO_TURNING_POINT = auto()


@dataclass(frozen=True)
class SolutionOpened(ViewerEvent, Replaced):
    """The viewer shows a way to win from the player's position."""

    steps: int


@dataclass(frozen=True)
class Judged(ViewerEvent, Replaced):
    """The review's finding. `before` is the game just before the move that lost, if one did."""

    review: Review
    before: Game | None


@dataclass(frozen=True)
class Stepped(ViewerEvent):
    """The viewer has moved one step, which another event describes."""

    step: int


@dataclass(frozen=True)
class Skipped(ViewerEvent, Replaced):
    """The viewer has moved by more than one step."""

    step: int
    steps: int


@dataclass(frozen=True)
class SpeedSet(ViewerEvent):
    """The viewer plays at another speed."""

    speed: ReplaySpeed


@dataclass(frozen=True)
class ViewerClosed(ViewerEvent, Replaced):
    """The player's own game is back on the table."""
