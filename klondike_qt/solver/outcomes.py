"""What the review of a game can find. This module does not load the search."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from klondike_qt.engine import Card, Move

from .hints import Hint


class Outcome(StrEnum):
    """How a game stands and, if a move lost it, whether the player could have known better."""

    WON = "won"
    STILL_WINNABLE = "still-winnable"
    NEVER_WINNABLE = "never-winnable"
    UNDECIDED = "undecided"  # The time ran out first.
    MISTAKE = "mistake"  # By the cards seen then, the coach had a clearly better move.
    BAD_LUCK = "bad-luck"


class CauseKind(StrEnum):
    """Why a move lost the game. `moved` and `needed` are fields of the `Cause`."""

    PLACE_TAKEN = "place-taken"  # `moved` took the only place, or the last space, for `needed`.
    SENT_HOME = "sent-home"  # `needed` had to lie on `moved`, which went to its foundation.
    STOCK_ORDER = "stock-order"  # `needed` was not on top of the waste when it was wanted.
    OTHER = "other"  # None of these could be shown.


class StockSlip(Enum):
    """What a move did to the stock's order."""

    CARD_TAKEN = auto()  # Taking `moved` from the waste shifted the triples.
    TURNED_PAST = auto()  # `needed` was on top of the waste, and the turn covered it.
    PASS_SPENT = auto()  # `needed` was on top of the waste, and the move began another pass.


class Cause(NamedTuple):
    """Why a move lost. It looks at hidden cards: `needed` may be one that was never seen."""

    kind: CauseKind
    moved: Card | None = None  # None for a turn of the stock.
    needed: Card | None = None  # The winning line uses it in a way that the move ruled out.
    slip: StockSlip | None = None  # This and `for_good` are only for the stock's order.
    for_good: bool = False  # Proved: no play at all brings `needed` to the top again.
    covered: Card | None = None  # Only for `OTHER`: the move covered it, and the win must move it.

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in (self.moved, self.needed) if card is not None)


class Review(NamedTuple):
    """An outcome. For a mistake or bad luck, it also names the move that lost the game."""

    outcome: Outcome
    step: int | None = None  # The `Step.number` of the step that holds the move.
    move_number: int | None = None  # Its place in `Game.moves()`, counted from 1.
    move: Move | None = None
    better: Hint | None = None  # For a mistake: the coach's hint just before the move.
    cause: Cause | None = None
    # Wins from the position before the move. It starts with the better move if it can, and is
    # empty if the time ran out.
    line: tuple[Move, ...] = ()


class Mistake(NamedTuple):
    """A move to which the coach's plan was clearly better, by the cards seen then."""

    step: int  # These three are as in `Review`.
    move_number: int
    move: Move
    better: Hint


class Judgement(NamedTuple):
    """A game's decisions, judged with no look at a hidden card."""

    decisions: int
    mistakes: tuple[Mistake, ...] = ()

    @property
    def accuracy(self) -> int | None:
        """The percentage of decisions that were not mistakes. Only a faultless game gets 100."""
        if not self.decisions:
            return None
        share = round(100 * (self.decisions - len(self.mistakes)) / self.decisions)
        return min(share, 99) if self.mistakes else share


class Comparison(NamedTuple):
    """Other ways through a deal that the player has won. Turns count as moves."""

    coach_moves: int | None  # None if the coach loses the deal.
    shortest: tuple[Move, ...]  # The shortest win found, which is never longer than the player's.


class Retry(Enum):
    """How a second try at a position came out."""

    HOLDS = auto()
    FAILS = auto()
    NOTHING_DECIDED = auto()  # The moves lose nothing and settle nothing, as a free turn does.
    UNKNOWN = auto()  # The time ran out.
