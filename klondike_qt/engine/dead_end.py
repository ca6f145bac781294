"""Out of moves: no sequence of legal moves makes progress.

Progress is turning up a card, taking one out of the stock and waste, or having more cards on the
foundations than now. Turning the stock and moving cards do not affect each other short of that,
so the stock counts as the set of cards it can reach.

A run can always hop between twins (same rank and colour), so which card lies on which does not
matter: a pair of twins has a free place when more of them are face up than cards lie on them,
and then either can be uncovered. That leaves few states to search.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .cards import KING, Card, Suit
from .position import Position
from .tactics import reachable_cards


class _Table(NamedTuple):
    foundations: tuple[int, ...]
    face_up: frozenset[Card]
    grounded: frozenset[Card]  # The cards that lie on the table itself.


def is_out_of_moves(position: Position) -> bool:
    if position.won:
        return False
    columns = [column for column in position.columns if column.up]
    covering = frozenset(up[0] for down, up in columns if down)
    start = _Table(
        position.foundations,
        frozenset(card for _, up in columns for card in up),
        frozenset(up[0] for down, up in columns if not down),
    )
    stock = frozenset(reachable_cards(position))
    visited, pending = {start}, [start]
    while pending:
        for table in _successors(pending.pop(), covering, stock, position.options.take_back):
            if table is None or sum(table.foundations) > position.cards_home:
                return False
            if table not in visited:
                visited.add(table)
                pending.append(table)
    return True


def _successors(
    table: _Table, covering: frozenset[Card], stock: frozenset[Card], take_back: bool
) -> Iterator[_Table | None]:
    """The tables one move away; None for a move that turns up a card or uses the stock."""
    heights, face_up, grounded = table
    free = Counter((card.rank, card.is_red) for card in face_up)
    free.subtract((card.rank + 1, not card.is_red) for card in face_up - covering - grounded)

    def has_place(card: Card) -> bool:
        if card.rank == KING:
            return len(covering) + len(grounded) < 7
        return free[card.rank + 1, not card.is_red] > 0

    def with_height(suit: int, height: int) -> tuple[int, ...]:
        return (*heights[:suit], height, *heights[suit + 1 :])

    if any(map(has_place, covering | stock)):
        yield None
    for card in grounded:
        if card.rank != KING and has_place(card):
            yield _Table(heights, face_up, grounded - {card})
    for suit, height in zip(Suit, heights, strict=True):
        if height < KING:
            card = Card.of(height + 1, suit)
            exposed = card in face_up and free[card.rank, card.is_red] > 0
            if card in stock or (exposed and card in covering):
                yield None
            elif exposed:
                yield _Table(with_height(suit, height + 1), face_up - {card}, grounded - {card})
        if take_back and height and has_place(card := Card.of(height, suit)):
            placed = grounded | {card} if card.rank == KING else grounded
            yield _Table(with_height(suit, height - 1), face_up | {card}, placed)
