"""The events of the Ask commands, which tell about the game and change nothing."""

from dataclasses import dataclass
from enum import Enum, auto

from klondike_qt.engine import Card

from .events import Event


class Topic(Enum):
    """What the player wants to hear about."""

    BOARD = auto()
    MOVES = auto()
    PILE = auto()
    FOUNDATIONS = auto()
    STOCK = auto()
    REACHABLE = auto()
    GAME = auto()


@dataclass(frozen=True)
class Asked(Event):
    """The player asked a question."""

    topic: Topic


@dataclass(frozen=True)
class Sought(Event):
    """The player wants to know where these cards are."""

    cards: tuple[Card, ...]
