"""Where a direction leads while a card is held: first to the piles that take it."""

from klondike_qt.engine import COLUMNS, FOUNDATIONS, Card, Move, Pile, Position, refusal
from klondike_qt.play import commands
from klondike_qt.play.commands import Command
from klondike_qt.play.cursor import Arrangement


def _takers(position: Position, card: Card) -> list[Pile]:
    piles = (FOUNDATIONS[card.suit], *COLUMNS)
    return [pile for pile in piles if not refusal(position, Move.to(card, pile))]


def taker_towards(
    direction: Command, arrangement: Arrangement, position: Position, held: Card, here: Pile
) -> Pile | None:
    """The nearest that way. From the card's own pile any will do, so no one need know the way."""
    source = position.pile_of(held)
    assert source is not None
    takers = _takers(position, held)
    if not takers and source.is_column:  # Putting it down may move another card of its column.
        takers = [pile for card in position.face_up(source) for pile in _takers(position, card)]

    def offset(pile: Pile) -> int:
        return arrangement.place(pile) - arrangement.place(here)

    def lies_that_way(pile: Pile) -> bool:
        return {
            commands.LEFT: offset(pile) < 0,
            commands.RIGHT: offset(pile) > 0,
            commands.UP: here.is_column and not pile.is_column,
            commands.DOWN: pile.is_column and not here.is_column,
        }[direction]

    takers = [pile for pile in takers if pile not in (here, source)]
    ahead = list(filter(lies_that_way, takers)) or (takers if here is source else [])
    return min(
        ahead, key=lambda pile: (abs(offset(pile)), pile.is_column != here.is_column), default=None
    )
