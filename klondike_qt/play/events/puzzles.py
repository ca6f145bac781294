"""The events of a puzzle's teaching and hints."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from klondike_qt.engine import Card

from . import PuzzleEvent

if TYPE_CHECKING:
    from klondike_qt.tasks.puzzles import Theme


@dataclass(frozen=True)
class IdeaNamed(PuzzleEvent):
    """The puzzle's theme is told: as a hint, or with an example for a player who is new to it."""

    theme: "Theme"
    is_new: bool = False

    @property
    def has_a_panel(self) -> bool:
        return self.is_new


@dataclass(frozen=True)
class KeyCardNamed(PuzzleEvent):
    """A hint names the card that moves last, or else the one that moves next."""

    card: Card
    is_last: bool
