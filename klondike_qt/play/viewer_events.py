"""The events of the viewer, which steps through a review or a solution."""

from enum import Enum, auto

from klondike_qt.engine import Game
from klondike_qt.solver.outcomes import Review
from klondike_qt.values import value_class

from .events import Event, Replaced
from .setting_values import ReplaySpeed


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
    NOTHING_TO_REVIEW = auto()
    NO_TURNING_POINT = auto()


@value_class
class SolutionOpened(ViewerEvent, Replaced):
    """The viewer shows a way to win from the player's position."""

    steps: int


@value_class
class Judged(ViewerEvent, Replaced):
    """The review's finding. `before` is the game just before the move that lost, if one did."""

    review: Review
    before: Game | None


@value_class
class Stepped(ViewerEvent):
    """The viewer has moved one step, which another event describes."""

    step: int


@value_class
class Jumped(ViewerEvent, Replaced):
    """The viewer has moved by more than one step."""

    step: int
    steps: int


@value_class
class SpeedSet(ViewerEvent):
    """The viewer plays at another speed."""

    speed: ReplaySpeed


@value_class
class ViewerClosed(ViewerEvent, Replaced):
    """The player's own game is back on the table."""
