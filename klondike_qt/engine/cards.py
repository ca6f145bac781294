"""Cards, piles and moves."""

from enum import IntEnum
from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANK_CODES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Suit(IntEnum):
    """The four suits, in the order of a fresh deck and of the foundations."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def code(self) -> str:
        return self.name[0]


class Card(int):
    """A card is its index in a fresh deck: clubs, diamonds, hearts, spades, each ace to king."""

    rank: int
    suit: Suit
    is_red: bool

    def __init__(self, index: int) -> None:
        self.rank = index % 13 + 1
        self.suit = Suit(index // 13)
        self.is_red = self.suit.is_red

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        return DECK[suit * 13 + rank - 1]

    def fits_on(self, other: "Card") -> bool:
        return self.rank + 1 == other.rank and self.is_red != other.is_red

    def __bool__(self) -> bool:
        return True  # The ace of clubs is index 0, and as much a card as any other.

    def __repr__(self) -> str:
        return RANK_CODES[self.rank - 1] + self.suit.code


DECK = tuple(Card(index) for index in range(52))
CARDS_BY_CODE = {str(card): card for card in DECK}


class Pile(IntEnum):
    """The thirteen places where cards lie. A column's value is its number."""

    COLUMN_1 = 1
    COLUMN_2 = 2
    COLUMN_3 = 3
    COLUMN_4 = 4
    COLUMN_5 = 5
    COLUMN_6 = 6
    COLUMN_7 = 7
    CLUBS = 8
    DIAMONDS = 9
    HEARTS = 10
    SPADES = 11
    STOCK = 12
    WASTE = 13

    @property
    def is_column(self) -> bool:
        return self <= 7

    @property
    def is_foundation(self) -> bool:
        return 8 <= self <= 11

    @property
    def suit(self) -> Suit:
        """The suit of a foundation."""
        return Suit(self - 8)


COLUMNS = tuple(pile for pile in Pile if pile.is_column)
FOUNDATIONS = tuple(pile for pile in Pile if pile.is_foundation)


class Move(NamedTuple):
    """A card, with those lying on it, to a pile. `TURN` is the one move with no card."""

    card: Card | None
    target: Pile

    @staticmethod
    def to(card: Card, target: Pile) -> "Move":
        """A card aimed at any foundation goes to its own."""
        return Move.up(card) if target.is_foundation else Move(card, target)

    @staticmethod
    def up(card: Card) -> "Move":
        return Move(card, FOUNDATIONS[card.suit])

    def __repr__(self) -> str:
        if self.card is None:
            return "D"
        return f"{self.card}-{'F' if self.target.is_foundation else int(self.target)}"


TURN = Move(None, Pile.WASTE)
