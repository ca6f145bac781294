"""What the review of a game can find. This module does not load the search."""

from enum import StrEnum
from typing import NamedTuple

from klondike_qt.engine import Move

from .hints import Hint


class Outcome(StrEnum):
    """How a game stands and, if a move lost it, whether the player could have known better."""

    WON = "won"
    STILL_WINNABLE = "still-winnable"
    NEVER_WINNABLE = "never-winnable"
    UNDECIDED = "undecided"  # The time ran out first.
    MISTAKE = "mistake"  # By the cards seen then, the coach had a clearly better move.
    BAD_LUCK = "bad-luck"


class Review(NamedTuple):
    """An outcome. For a mistake or bad luck, it also names the move that lost the game."""

    outcome: Outcome
    step: int | None = None  # The `Step.number` of the step that holds the move.
    move_number: int | None = None  # Its place in `Game.moves()`, counted from 1.
    move: Move | None = None
    better: Hint | None = None  # For a mistake: the coach's hint just before the move.
