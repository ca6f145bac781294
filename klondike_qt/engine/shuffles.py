"""Our shuffle and those of other programs. What these return must never change.

Each shuffle gives the 52 cards in our dealing order: the columns row by row, then the stock.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from .cards import ACE, DECK, KING, Card, Suit
from .deal_ids import DealSource

_MASK = 2**64 - 1
_PYSOL_FIRST_TWISTER_DEAL = 32000
_PYSOL_SUITS = (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)


def splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ mixed >> 31


def dealing_order(columns: Sequence[Sequence[Card]], stock: Sequence[Card]) -> list[Card]:
    """Each column lists its buried card first, and the stock its next card first."""
    return [*(column[row] for row in range(7) for column in columns[row:]), *stock]


def _own(number: int) -> list[Card]:
    deck = list(DECK)
    for i, random in zip(range(51, 0, -1), splitmix64(number), strict=False):
        j = random % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def _kpatience(number: int) -> list[Card]:
    deck = [Card.of(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit]
    state = number
    for i in range(51, 0, -1):
        state = (214013 * state + 2531011) % 2**32
        j = (state >> 16 & 32767) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


def _pysol(number: int) -> list[Card]:
    cards = iter(_kpatience(number) if number < _PYSOL_FIRST_TWISTER_DEAL else _twister(number))
    columns: list[list[Card]] = [[] for _ in range(7)]
    # PySolFC deals from right to left: six rows face down, then the face-up row.
    for leftmost in (1, 2, 3, 4, 5, 6, 0):
        for column in reversed(columns[leftmost:]):
            column.append(next(cards))
    return dealing_order(columns, list(cards))


def _twister(number: int) -> list[Card]:
    deck = [Card.of(rank, suit) for suit in _PYSOL_SUITS for rank in range(ACE, KING + 1)]
    random = Random(number).random  # Python promises that this sequence stays the same.
    for i in range(51, 0, -1):
        j = int(random() * (i + 1))
        deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


def _green_felt(number: int) -> list[Card]:
    deck, state = list(DECK), number
    for _ in range(7):
        for i in range(52):
            state = 16807 * state % (2**31 - 1)
            j = state % 52
            deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


SHUFFLES: dict[DealSource, Callable[[int], list[Card]]] = {
    DealSource.OWN: _own,
    DealSource.KPATIENCE: _kpatience,
    DealSource.PYSOL: _pysol,
    DealSource.GREEN_FELT: _green_felt,
}
