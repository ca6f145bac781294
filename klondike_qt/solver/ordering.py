# cython: language_level=3, annotation_typing=False, cdivision=True
"""Which transfer to try first. A higher score is tried sooner; a bad one costs time, never a win.

The weights were fitted to find wins in few nodes on deals 3001 to 7000, then rounded.
"""

from . import bits
from .bitboard import Bitboard

PER_BURIED_CARD = 50


def score_up(board: Bitboard, card: int) -> int:
    if card & board.heads:
        return 220 + PER_BURIED_CARD * board.depth(card)
    score = 90 - _cost_of_turning(board, card) if card & board.stock else -100
    if card << 4 & board.heads:
        score += 120  # A head can follow it up.
    return score


def score_down(board: Bitboard, card: int, free: int) -> int:
    score = 120 - 8 * bits.rank(card)
    if not bits.twins(card) & (board.home | board.face_up & ~board.heads):
        score -= 120  # Its twin may yet need this place.
    if card & board.heads:
        return score + PER_BURIED_CARD * board.depth(card)
    if card & free:
        score -= 60  # It offers a place that is on offer already.
    elif waiting := bits.children(card) & board.heads:
        score += 30 + 40 * board.depth(bits.lowest(waiting))
    if card & board.stock:
        return score - _cost_of_turning(board, card) - (80 if card & bits.KINGS else 0)
    return score + 40  # A take-back is offered only when something wants it.


def _cost_of_turning(board: Bitboard, card: int) -> int:
    """Turns make the line longer. With passes counted, the cards turned past are chances lost."""
    if board.recycles < 0:
        return 2 * board.givens.draw * board.turns_to(card)
    recycles = board.place_in_stock(card) < board.turned
    return 20 * board.turns_to(card) + (160 if recycles else 0)
