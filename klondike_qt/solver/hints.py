"""A move and the reason for it."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from klondike_qt.engine import TURN, Card, Move, Pile, Position, is_safe, play

_LOOK_AHEAD = 4  # Card moves. A payoff further off than this explains nothing to a player.


class Reason(Enum):
    """Why a hint's move is worth making. `card` and `turns` are fields of the `Hint`."""

    UNCOVERS_DEEPEST = auto()  # Turns up a card in the column with the most face down.
    UNCOVERS = auto()
    SPACE_FOR_KING = auto()  # `card` is the king that will use the emptied column.
    EMPTIES_COLUMN = auto()
    MAKES_PLACE = auto()  # `card` will go on the moved one.
    FREES_CARD = auto()  # `card` lies under the moved one, and will go up or be built on.
    BUILDS_FOUNDATION = auto()
    SAFE_UP = auto()
    FROM_STOCK = auto()  # Brings a waste card into play.
    TURN_TO_REACH = auto()  # `card` is on top after `turns` turns.
    TURN_TO_SEE = auto()
    KEEPS_WIN = auto()  # No nearer reason.
    # Only the coach gives these.
    LOOK_FIRST = auto()  # Cards could move, but seeing the rest of the stock first costs nothing.
    SHIFTS_STOCK = auto()  # Taking this card changes the triples, so that turning reaches `card`.
    LEADS_TO_UNCOVER = auto()  # A step towards moving `card`, which lies on a face-down card.
    CLEARS_FOUNDATION = auto()  # A take-back, because `card`, lower in its suit, must come back.


class Restraint(Enum):
    """Why a tempting move is better left for now. `card` and `other` are a `Caution`'s fields."""

    KEEP_DOWN = auto()  # `card` could go to its foundation, but `other` needs it to lie on.
    SAVE_PLACE = auto()  # `card`, on the waste, fits a column, but `other` may need that place.
    KEEP_TRIPLES = auto()  # `card`, on the waste, can be played, but `other` would go out of reach.
    UNCOVER_OTHER = auto()  # Moving `card` would turn one up, but the plan moves `other` instead.


class Caution(NamedTuple):
    """A tempting move that the coach passes over, and the card for whose sake it does."""

    restraint: Restraint
    card: Card
    other: Card  # It may be unseen: the coach knows only that it is not yet in play.


class Hint(NamedTuple):
    """A move to make next, with what is needed to say why."""

    move: Move
    reason: Reason
    card: Card | None = None  # From the solver's line, it may be one the player has not seen.
    turns: int = 0
    caution: Caution | None = None  # Only the coach gives one.


def explain(position: Position, line: Sequence[Move]) -> Hint:
    """The first move of a line, explained by what the next ones do with it."""
    move = line[0]
    if move.card is None:
        return _explain_turn(position, line)
    source = position.pile_of(move.card)
    assert source is not None
    soon = [later for later in line[1:] if later.card][:_LOOK_AHEAD]
    under = position.under(move.card) if source.is_column else None
    clears = source.is_column and under is None

    if clears and (buried := len(position.face_down(source))):
        deepest = buried == max(len(column.down) for column in position.columns)
        return Hint(move, Reason.UNCOVERS_DEEPEST if deepest else Reason.UNCOVERS)
    if clears and (king := _next_onto(source, None, soon)):
        return Hint(move, Reason.SPACE_FOR_KING, king)
    if move.target.is_foundation:
        shifts_triples = source is Pile.WASTE and position.options.draw > 1
        if is_safe(position, move.card) and not shifts_triples:
            return Hint(move, Reason.SAFE_UP)
    if under and (Move.up(under) in soon or _next_onto(source, under, soon)):
        return Hint(move, Reason.FREES_CARD, under)
    if move.target.is_foundation:
        return Hint(move, Reason.BUILDS_FOUNDATION)
    if clears:
        return Hint(move, Reason.EMPTIES_COLUMN)
    if child := _next_onto(move.target, move.card, soon):
        return Hint(move, Reason.MAKES_PLACE, child)
    return Hint(move, Reason.FROM_STOCK if source is Pile.WASTE else Reason.KEEPS_WIN)


def _explain_turn(position: Position, line: Sequence[Move]) -> Hint:
    turns = list(takewhile(TURN.__eq__, line))
    for turn in turns:
        position = play(position, turn)
    if len(turns) < len(line) and (card := position.top(Pile.WASTE)):
        return Hint(TURN, Reason.TURN_TO_REACH, card, len(turns))
    return Hint(TURN, Reason.TURN_TO_SEE)


def _next_onto(column: Pile, base: Card | None, moves: Sequence[Move]) -> Card | None:
    """The next card moved to a column, if it lands on `base`: None for the bare table."""
    for card, target in moves:
        if card == base:
            return None
        if card and target is column:
            return card if base is None or card.fits_on(base) else None
    return None
