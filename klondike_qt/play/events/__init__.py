"""What happened, with no words in it. Drawing, speech and sound are all made from these."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from klondike_qt.engine import Card, Move, Position, Refusal
from klondike_qt.play.commands import Command
from klondike_qt.play.cursor import Spot
from klondike_qt.solver.hints import Hint

if TYPE_CHECKING:
    from klondike_qt.storage.awards.award import Award


class Event:
    """Something that the player is told of. Each kind is a frozen dataclass or an enum."""


class Notice(Event, Enum):
    """An event that carries no data."""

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
    ASSISTED = auto()  # By what the player has just asked for.
    IS_ASSISTED = auto()
    DEAL_MARKED = auto()  # A deal that is not the open attempt's.
    NO_GAME_THERE = auto()
    WINNABLE = auto()
    LOST = auto()
    NEVER_WINNABLE = auto()
    UNDECIDED = auto()
    NO_WAY_BACK_FOUND = auto()
    NO_FAIR_HINT = auto()
    OTHER_MOVES = auto()
    SCAN_BACK = auto()
    SCAN_RESTING = auto()
    SWITCHES_OFF = auto()
    GAMEPAD_IN = auto()
    GAMEPAD_OUT = auto()
    GAME_COPIED = auto()
    NUMBER_COPIED = auto()
    FULL_SCREEN_ON = auto()
    FULL_SCREEN_OFF = auto()
    VOICE_ON = auto()
    VOICE_OFF = auto()
    VOICE_STANDING_BY = auto()
    SHORT_NAMES_ON = auto()
    SHORT_NAMES_OFF = auto()
    NO_SPEECH = auto()
    NO_SOUND = auto()
    ALREADY_WON = auto()
    RESULT_COPIED = auto()
    NO_RESULT = auto()
    TRANSFER_CANCELLED = auto()  # An export or an import.
    OPEN_CARDS_ON = auto()
    OPEN_CARDS_OFF = auto()
    ONLY_VIEWING = auto()
    GOAL_PROGRESS = auto()
    GOAL_REACHED = auto()  # Without a win, which is told as any other.
    GOAL_STANDS = auto()  # It was reached before.
    LIMIT_PASSED = auto()
    NOT_IN_A_TASK = auto()
    OFF_TRACK = auto()
    IDEA_CLOSED = auto()


class Origin(Enum):
    """How a game came to be on the table."""

    RANDOM = auto()
    CHOSEN = auto()
    RESTARTED = auto()
    OPENED = auto()  # From a file, or from a step of the viewer.
    RESUMED = auto()


@dataclass(frozen=True)
class Dealt(Event):
    """Another game is on the table."""

    origin: Origin


class PuzzleEvent(Event):
    """One of those in `puzzles.py`, whose words are loaded on first use."""

    @property
    def has_a_panel(self) -> bool:
        return False


class Replaced(Event):
    """The table shows another position, and no move of the player's led to it."""


@dataclass(frozen=True)
class Moved(Event):
    """One move was made from the position `before`."""

    before: Position
    move: Move
    instead_of: Card | None = None  # The held card, when another of its column moved.
    chosen: bool = True  # False if the game picked the move, as for a hint or a redo.


@dataclass(frozen=True)
class SentUp(Event):
    """Safe cards went to the foundations, or with `finishing` all the cards that were left."""

    before: Position
    moves: tuple[Move, ...]
    finishing: bool = False


@dataclass(frozen=True)
class TurnedStock(Event):
    """The stock was turned several times as one step, from the position `before`."""

    before: Position
    turns: int


@dataclass(frozen=True)
class Undid(Event):
    """The moves of one step were taken back."""

    moves: tuple[Move, ...]


@dataclass(frozen=True)
class WentBack(Event):
    """Moves were taken back, up to the last position that is known to be winnable."""

    move_count: int
    losing_move: Move
    certain: bool


@dataclass(frozen=True)
class Rewound(Replaced):
    """The player goes on from a step of their own game's review."""

    move_count: int


@dataclass(frozen=True)
class PickedUp(Event):
    """The card is now held, with any cards that lie on it."""

    card: Card


@dataclass(frozen=True)
class PutBack(Event):
    """The held card was let go, and stays where it was."""

    card: Card


@dataclass(frozen=True)
class Refused(Event):
    """The rules do not allow the move."""

    move: Move
    reason: Refusal


@dataclass(frozen=True)
class NoMoveFor(Event):
    """The player asked for a card's best move, and it has none."""

    card: Card


@dataclass(frozen=True)
class Arrived(Event):
    """The focus has moved to a spot."""

    spot: Spot


@dataclass(frozen=True)
class Hinted(Event):
    """A move is suggested: by the coach, or with `winning` by a search of the hidden cards."""

    hint: Hint
    winning: bool = False


@dataclass(frozen=True)
class Warned(Event):
    """News that comes by itself. It is said after the last message, not in its place."""

    notice: Event


@dataclass(frozen=True)
class Awarded(Event):
    """An attempt has earned these awards."""

    awards: tuple["Award", ...]
    on_panel: bool  # False if the player has already left that attempt's result.


@dataclass(frozen=True)
class Offered(Event):
    """Switch scanning has reached a move, a command or a group of them."""

    choice: Move | Command | Notice


@dataclass(frozen=True)
class Practised(Event):
    """A command was given during key practice, by the key or the button with this name."""

    key: str
    command: Command


@dataclass(frozen=True)
class UnboundKey(Event):
    """A key with no command was pressed on the board."""

    key: str


@dataclass(frozen=True)
class Repeated(Event):
    """The player wants the last message again."""


@dataclass(frozen=True)
class LeftUnread(Event):
    """The game that was opened had other text after it, which starts like this."""

    text: str


@dataclass(frozen=True)
class Saved(Event):
    """The game was written to a file."""

    file_name: str


@dataclass(frozen=True)
class Zoomed(Event):
    """The board has a new size."""

    percent: int


class Lesson(Enum):
    """The steps of the guided game, in order."""

    ARROWS = auto()
    JUMP = auto()
    PICK_UP = auto()
    PUT_DOWN = auto()
    BEST = auto()
    TURN = auto()
    ASK = auto()
    DONE = auto()


@dataclass(frozen=True)
class Taught(Event):
    """The guided game gives an instruction, with a move to try it on."""

    lesson: Lesson
    example: Move | None


BOARD_CHANGES = (Dealt, Replaced, Moved, SentUp, TurnedStock, Undid, WentBack)


def changes_board(events: list[Event]) -> bool:
    return any(isinstance(event, BOARD_CHANGES) for event in events)
