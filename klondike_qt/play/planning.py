"""The facts that a plan needs: where a card fits, what a move gains and what turning brings up."""

from collections.abc import Container, Iterator
from enum import Enum, auto
from typing import NamedTuple

from klondike_qt.engine import (
    ACE,
    COLUMNS,
    DECK,
    FOUNDATIONS,
    KING,
    TURN,
    Card,
    Game,
    Move,
    Pile,
    Position,
    play,
    useful_moves,
)
from klondike_qt.engine.rules import can_turn, column_takes, goes_up


class Kind(NamedTuple):
    """Either of the two cards of one rank and colour."""

    rank: int
    is_red: bool

    @staticmethod
    def fitting_on(card: Card) -> "Kind":
        return Kind(card.rank - 1, not card.is_red)

    @staticmethod
    def needed_by(card: Card) -> "Kind":
        return Kind(card.rank + 1, not card.is_red)


class Gain(Enum):
    """What a move achieves, beyond moving its own card."""

    TURNS_UP = auto()
    EMPTIES_COLUMN = auto()
    FREES = auto()  # The card under it can then go to its foundation.
    MAKES_PLACE = auto()  # For another card, by coming down from a foundation.


class Effect(NamedTuple):
    """A gain, with the card that it concerns if that is another one."""

    gain: Gain
    card: Card | None = None


class Stop(NamedTuple):
    """The waste as it will show after some turns of the stock."""

    turns: int
    fan: tuple[Card, ...]  # The top card last.
    spends_pass: bool  # The stock is refilled on the way, and the passes are limited.

    @property
    def card(self) -> Card:
        return self.fan[-1]


def places_for(position: Position, card: Card) -> list[Pile]:
    """The piles that would take a card: its foundation first, and at most one empty column.

    An ace gains nothing in a column, so its only place is its foundation.
    """
    source = position.pile_of(card)
    is_covered = source is not None and source.is_column and position.top(source) != card
    columns = [pile for pile in COLUMNS if column_takes(position.columns[pile - 1], card)]
    if card.rank == KING:
        columns = columns[:1]
    elif card.rank == ACE:
        columns = []
    goes_home = goes_up(position, card) and not is_covered
    return [FOUNDATIONS[card.suit], *columns] if goes_home else columns


def effect_of(position: Position, move: Move) -> Effect | None:
    card = move.card
    source = position.pile_of(card) if card else None
    if card is None or source is None or source is Pile.WASTE:
        return None
    if source.is_foundation:
        later = useful_moves(play(position, move))
        placed = next((other.card for other in later if other.target is move.target), None)
        return Effect(Gain.MAKES_PLACE, placed) if placed else None
    if under := position.under(card):
        return Effect(Gain.FREES, under) if goes_up(position, under) else None
    return Effect(Gain.TURNS_UP if position.face_down(source) else Gain.EMPTIES_COLUMN)


def wanted_kinds(position: Position) -> list[Kind]:
    """What the columns' last cards take, lowest first, leaving out the aces."""
    ends = filter(None, map(position.top, COLUMNS))
    return sorted({Kind.fitting_on(card) for card in ends if card.rank > ACE + 1})


def wanted_at_home(position: Position) -> list[Card]:
    """The next card of each foundation that is not complete."""
    heights = enumerate(position.foundations)
    return [Card.of(height + 1, suit) for suit, height in heights if height < KING]


def stops(position: Position) -> list[Stop]:
    """Each card that turning can bring on top of the waste, the soonest first.

    The card that is on top now comes first, with no turns.
    """
    found: dict[Card, Stop] = {}
    for stop in _every_turn(position):
        found.setdefault(stop.card, stop)
    return list(found.values())


def _every_turn(position: Position) -> Iterator[Stop]:
    """To the end of the next pass. Later passes only repeat that one."""
    turns, refilled, limited = 0, False, position.options.passes is not None
    while True:
        if position.waste:
            yield Stop(turns, position.fan, refilled and limited)
        if not can_turn(position) or (refilled and not position.stock):
            return
        refilled = refilled or not position.stock
        position, turns = play(position, TURN), turns + 1


def stops_ahead(position: Position, known: Container[Card]) -> list[Stop]:
    """Those that need turning, and have a known card on top."""
    return [stop for stop in stops(position) if stop.turns and stop.card in known]


def fitting_stops(position: Position, known: Container[Card]) -> list[Stop]:
    return [stop for stop in stops_ahead(position, known) if places_for(position, stop.card)]


def first_fit(position: Position) -> Stop | None:
    """The first stop that fits, seen or not.

    Turning to a known card shows the unseen ones before it, so it can fairly end at one of those.
    """
    return next(iter(fitting_stops(position, DECK)), None)


def end_of_search(position: Position, known: Container[Card]) -> Stop | None:
    """Where turning ends with unlimited passes: at a card that fits, or else the last unseen one.

    None if turning would neither show a new card nor bring up another that fits.
    """
    unseen = [stop for stop in stops(position) if stop.card not in known]
    if not unseen:
        return first_fit(position)
    ahead = (stop for stop in _every_turn(position) if stop.turns)
    return next((stop for stop in ahead if places_for(position, stop.card)), unseen[-1])


def stop_after(position: Position, turns: int) -> Stop | None:
    return next((stop for stop in _every_turn(position) if stop.turns == turns), None)


def new_on_the_way(game: Game, goal: Stop) -> tuple[Card, ...]:
    """The unseen cards that turning to the goal shows and covers again, in the stock's order."""
    position = game.position
    passed = position.stock[: goal.turns * position.options.draw]
    return tuple(card for card in passed if card not in game.seen and card not in goal.fan)
