# cython: language_level=3, annotation_typing=False, cdivision=True
"""Sets of cards as bit masks, so that one operation asks about all 52.

Each rank has four bits, aces lowest: clubs, spades, diamonds, hearts. So `cards << 4` is the next
rank of the same suits, and *twins* (same rank and colour) are neighbours.

A *transfer* is the search's form of a move: a card's bit, plus `UP` if it goes to its foundation
rather than to a column. It names no column, and includes the turns that reach a stock card.
"""

ONE = 1  # Compiled, a literal 1 is 32 bits wide: shift this instead.
EVERY_CARD = 0xFFFFFFFFFFFFF
ACES = 0x000000000000F
KINGS = 0xF000000000000
BLACK = 0x3333333333333
FIRST_TWINS = 0x5555555555555
EVERY_OTHER_RANK = 0xF0F0F0F0F0F0F
UP = 0x10000000000000


def of(rank: int, suit: int) -> int:
    """A card's bit, from the engine's rank and suit."""
    return ONE << 4 * (rank - 1) + (0, 2, 3, 1)[suit]


def transfer(card: int, up: bool) -> int:
    return card | UP if up else card


def card_of(transfer: int) -> int:
    return transfer & EVERY_CARD


def is_up(transfer: int) -> bool:
    return transfer & UP != 0


def slot(card: int) -> int:
    """A card's place in a table of 67: powers of two leave different remainders."""
    return card % 67


def lowest(cards: int) -> int:
    return cards & ~(cards - 1)


def count(cards: int) -> int:
    """Add up the bits in twos, then in fours, then the bytes, which is what modulo 255 does."""
    cards -= cards >> 1 & FIRST_TWINS
    cards = (cards & BLACK) + (cards >> 2 & BLACK)
    return (cards + (cards >> 4) & EVERY_OTHER_RANK) % 255


def rank(card: int) -> int:
    return count(card - 1) // 4 + 1


def twins(cards: int) -> int:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


def parents(cards: int) -> int:
    """The cards that any of these can lie on."""
    pairs = (cards | cards >> 1) & FIRST_TWINS
    return ((pairs & BLACK) << 6 | (pairs & ~BLACK) << 2) * 3 & EVERY_CARD


def children(cards: int) -> int:
    """The cards that can lie on any of these."""
    pairs = (cards | cards >> 1) & FIRST_TWINS
    return ((pairs & BLACK) >> 2 | (pairs & ~BLACK) >> 6) * 3
