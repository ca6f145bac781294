"""The options of a game and the state of its table."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .cards import COLUMNS, DECK, FOUNDATIONS, Card, Pile

DRAWS = (3, 1)
PASSES = (None, 3, 1)


class Scoring(StrEnum):
    """How a game is scored. The values are the words in a game file."""

    STANDARD = "standard"
    VEGAS = "vegas"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Options:
    """The rules that a game is dealt with. It keeps them to its end."""

    draw: int = 3
    passes: int | None = None  # None is unlimited.
    take_back: bool = True
    scoring: Scoring = Scoring.STANDARD

    def __post_init__(self) -> None:
        if self.draw not in DRAWS:
            raise ValueError(f"draw must be 1 or 3, not {self.draw!r}")
        if self.passes not in PASSES:
            raise ValueError(f"passes must be 1, 3 or None, not {self.passes!r}")
        object.__setattr__(self, "scoring", Scoring(self.scoring))


class Column(NamedTuple):
    """A column's face-down and face-up cards. Both parts list the buried card first."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]


class Position(NamedTuple):
    """Where every card lies at one moment of a game, with the pass and the points so far."""

    options: Options
    columns: tuple[Column, ...]
    stock: tuple[Card, ...]  # The next card first.
    waste: tuple[Card, ...] = ()  # The top card last.
    foundations: tuple[int, ...] = (0, 0, 0, 0)  # Heights, by suit.
    pass_number: int = 1
    points: int = 0  # By standard scoring, whichever is shown.

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return self.cards_home == 52

    @property
    def score(self) -> int | None:
        match self.options.scoring:
            case Scoring.STANDARD:
                return self.points
            case Scoring.VEGAS:
                return 5 * self.cards_home - 52
            case Scoring.NONE:
                return None

    @property
    def recycles_left(self) -> int | None:
        """None when there is no limit."""
        return None if self.options.passes is None else self.options.passes - self.pass_number

    @property
    def fan(self) -> tuple[Card, ...]:
        """The waste cards that show, the top one last."""
        return self.waste[-self.options.draw :]

    @property
    def newest_face_up(self) -> tuple[Card, ...]:
        """The cards that the last move may have shown for the first time."""
        return (*self.fan, *[up[0] for _, up in self.columns if up])

    def face_up(self, pile: Pile) -> tuple[Card, ...]:
        """A pile's face-up cards, the playable one last."""
        if pile.is_column:
            return self.columns[pile - 1].up
        if pile.is_foundation:
            ace = pile.suit * 13
            return DECK[ace : ace + self.foundations[pile.suit]]
        return self.waste if pile is Pile.WASTE else ()

    def face_down(self, pile: Pile) -> tuple[Card, ...]:
        if pile.is_column:
            return self.columns[pile - 1].down
        return self.stock if pile is Pile.STOCK else ()

    def top(self, pile: Pile) -> Card | None:
        cards = self.face_up(pile)
        return cards[-1] if cards else None

    def pile_of(self, card: Card) -> Pile | None:
        """Where a card lies face up; None if it is face down."""
        if card.rank <= self.foundations[card.suit]:
            return FOUNDATIONS[card.suit]
        for pile, column in zip(COLUMNS, self.columns, strict=True):
            if card in column.up:
                return pile
        return Pile.WASTE if card in self.waste else None

    def run_from(self, card: Card) -> tuple[Card, ...]:
        """A face-up card and those lying on it."""
        pile = self.pile_of(card)
        if pile is None:
            return ()
        cards = self.face_up(pile)
        return cards[cards.index(card) :]

    def under(self, card: Card) -> Card | None:
        """The face-up card that this one lies on."""
        pile = self.pile_of(card)
        cards = self.face_up(pile) if pile else ()
        return cards[cards.index(card) - 1] if cards and cards[0] != card else None
