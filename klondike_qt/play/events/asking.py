"""The events of finding one's way around the table: questions, searches and jumps."""

from dataclasses import dataclass
from enum import Enum, auto

from klondike_qt.engine import Card, Pile

from . import Arrived, Event, Repeated


class Topic(Enum):
    """What the player wants to hear about."""

    BOARD = auto()
    MOVES = auto()
    PLAYABLE = auto()
    WANTED = auto()
    FOUNDATIONS = auto()
    STOCK = auto()
    REACHABLE = auto()
    GAME = auto()
    NEXT_FIT = auto()  # Asked for by turning to a card that fits, when there is none.


@dataclass(frozen=True)
class Asked(Event):
    """The player asked a question."""

    topic: Topic


@dataclass(frozen=True)
class AskedForPile(Event):
    """The player wants to hear all of one pile."""

    pile: Pile


@dataclass(frozen=True)
class AskedForItem(Repeated):
    """The player wants the next item of the last message, or with -1 the previous one."""

    step: int


@dataclass(frozen=True)
class Jumped(Arrived):
    """The focus has moved to a column, or the waste, whose key the player pressed."""


@dataclass(frozen=True)
class Passed(Event):
    """Several turns in one step showed these cards for the first time, and covered them again."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Sought(Event):
    """The player wants to know where these cards are."""

    cards: tuple[Card, ...]
