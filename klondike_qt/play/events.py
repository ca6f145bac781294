"""What happened, with no words in it. Drawing, speech and sound are all made from these."""

from enum import Enum, auto
from typing import NamedTuple

from klondike_qt.engine import Card, Move, Position, Refusal
from klondike_qt.solver.hints import Hint

from .commands import Command
from .cursor import Spot


class Origin(Enum):
    RANDOM = auto()
    CHOSEN = auto()
    DAILY = auto()
    RESTARTED = auto()
    OPENED = auto()
    RESUMED = auto()
    GUIDED = auto()


class Dealt(NamedTuple):
    origin: Origin


class Moved(NamedTuple):
    before: Position
    move: Move
    instead_of: Card | None = None  # The held card, when another of its column moved.


class SentUp(NamedTuple):
    """Safe cards, or with `finishing` all that were left."""

    before: Position
    moves: tuple[Move, ...]
    finishing: bool = False


class Undid(NamedTuple):
    moves: tuple[Move, ...]


class WentBack(NamedTuple):
    move_count: int
    losing_move: Move
    certain: bool


class PickedUp(NamedTuple):
    card: Card


class PutBack(NamedTuple):
    card: Card


class Refused(NamedTuple):
    move: Move
    reason: Refusal


class NoMoveFor(NamedTuple):
    card: Card


class Arrived(NamedTuple):
    spot: Spot


class Topic(Enum):
    BOARD = auto()
    MOVES = auto()
    PILE = auto()
    FOUNDATIONS = auto()
    STOCK = auto()
    REACHABLE = auto()
    GAME = auto()


class Asked(NamedTuple):
    topic: Topic


class Sought(NamedTuple):
    cards: tuple[Card, ...]


class Hinted(NamedTuple):
    hint: Hint


class Warned(NamedTuple):
    """A notice that nobody asked for, and that must not displace the move before it."""

    notice: "Notice"


class Offered(NamedTuple):
    """Switch scanning has reached a move, a command or a group of them."""

    choice: "Move | Command | Notice"


class Practised(NamedTuple):
    key: str
    command: Command | None


class UnboundKey(NamedTuple):
    key: str


class Lesson(Enum):
    ARROWS = auto()
    JUMP = auto()
    PICK_UP = auto()
    PUT_DOWN = auto()
    BEST = auto()
    TURN = auto()
    ASK = auto()
    DONE = auto()


class Taught(NamedTuple):
    lesson: Lesson
    example: Move | None


class Notice(Enum):
    """Events with nothing more to them."""

    WON = auto()
    STUCK = auto()
    CAN_FINISH = auto()
    REDID = auto()
    EDGE = auto()
    EMPTY_PILE = auto()
    NOTHING_HELD = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_SAFE = auto()
    PAUSED = auto()
    RESUMED = auto()
    WELCOME = auto()
    PRACTICE_ON = auto()
    PRACTICE_OFF = auto()
    GUIDE_SKIPPED = auto()
    SEARCHING = auto()
    ASSISTED = auto()
    WINNABLE = auto()
    LOST = auto()
    NEVER_WINNABLE = auto()
    UNDECIDED = auto()
    NO_WAY_BACK_FOUND = auto()
    NO_FAIR_HINT = auto()
    OTHER_MOVES = auto()
    SCAN_BACK = auto()
    SCAN_RESTING = auto()


Event = (
    Dealt
    | Moved
    | SentUp
    | Undid
    | WentBack
    | PickedUp
    | PutBack
    | Refused
    | NoMoveFor
    | Arrived
    | Asked
    | Sought
    | Hinted
    | Warned
    | Offered
    | Practised
    | UnboundKey
    | Taught
    | Notice
)
BOARD_CHANGES = (Dealt, Moved, SentUp, Undid, WentBack)


def changes_board(events: list[Event]) -> bool:
    return any(isinstance(event, BOARD_CHANGES) for event in events)
