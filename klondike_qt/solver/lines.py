"""From the search's transfers to the engine's moves: add turns and hops, and choose columns."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from klondike_qt.engine import COLUMNS, KING, TURN, Card, Move, Pile, Position, column_takes, play

from . import bits
from .givens import BIT_OF, CARD_OF


def moves_of(position: Position, transfers: Sequence[int]) -> Iterator[Move]:
    """Each move is played on the engine, which raises if it is not legal."""
    for index, each in enumerate(transfers):
        card, later = CARD_OF[bits.card_of(each)], transfers[index + 1 :]
        while card in position.stock or card in position.waste[:-1]:
            position = play(position, TURN)
            yield TURN
        if bits.is_up(each):
            moves = [Move.up(card)]
            if covering := position.run_from(card)[1:]:
                moves.insert(0, Move(covering[0], _column_for(position, covering[0], later)))
        else:
            moves = [Move(card, _column_for(position, card, later))]
        for move in moves:
            position = play(position, move)
            yield move


def transfer_of(position: Position, move: Move) -> int | None:
    """None for a turn, or for a hop between two places that are as good as each other."""
    card, target = move
    source = position.pile_of(card) if card else None
    if card is None or source is None:
        return None
    if source.is_column and target.is_column:
        on_table = card.rank == KING and not position.face_down(source)
        if on_table or position.under(card):
            return None
    return bits.transfer(BIT_OF[card], target.is_foundation)


def transfers_of(position: Position, moves: Sequence[Move]) -> list[int]:
    """The reverse of `moves_of`."""
    return list(filter(None, map(transfer_of, accumulate(moves, play, initial=position), moves)))


def _column_for(position: Position, card: Card, later: Sequence[int]) -> Pile:
    """Of two twins, cover the one that goes up later: that may save a hop."""

    def time_left(pile: Pile) -> tuple[int, int]:
        top = position.top(pile)
        leaving = bits.transfer(BIT_OF[top], True) if top else None
        behind = -position.foundations[top.suit] if top else 0
        return later.index(leaving) if leaving in later else len(later), behind

    piles = [pile for pile in COLUMNS if column_takes(position.columns[pile - 1], card)]
    return max(piles, key=time_left)
