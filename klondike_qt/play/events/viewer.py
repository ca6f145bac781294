"""The events of the viewer, which steps through a review or a solution."""

from dataclasses import dataclass
from enum import Enum, auto

from klondike_qt.play.commands import Command
from klondike_qt.play.findings import Findings, Misstep
from klondike_qt.play.settings.values import ReplaySpeed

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
    NO_MISTAKE = auto()
    NOTHING_TO_TRY = auto()
    COUNTS_AS_HINT = auto()


class Stage(Enum):
    """How far the player has come with a misstep."""

    FOUND = auto()
    TRYING = auto()
    NOTHING_DECIDED = auto()
    HOLDS = auto()
    FAILS = auto()
    UNKNOWN = auto()
    ANSWERED = auto()  # The better move is shown.


@dataclass(frozen=True)
class SolutionOpened(ViewerEvent, Replaced):
    """The viewer shows a way to win from the player's position."""

    steps: int
    wins: bool = True  # Otherwise it leads to a task's goal.


@dataclass(frozen=True)
class ReviewOpened(ViewerEvent, Replaced):
    """The viewer shows a game that has been played, and the solver is at work on it."""


@dataclass(frozen=True)
class Judged(ViewerEvent):
    """What the review has found about the game as a whole."""

    findings: Findings
    alone: bool = True  # No `AtMisstep` follows it.


@dataclass(frozen=True)
class AtMisstep(ViewerEvent, Replaced):
    """The table shows the position before a misstep, or the player's second try from there."""

    misstep: Misstep
    stage: Stage = Stage.FOUND


@dataclass(frozen=True)
class WaysOn(ViewerEvent):
    """The commands that carry the review forward, the leading one first."""

    commands: tuple[Command, ...]
    closes_to_review: bool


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
