"""Where the focus can be, and how the arrow keys move it."""

from typing import NamedTuple

from klondike_qt.engine import COLUMNS, FOUNDATIONS, Card, Pile, Position

TOP_ROW = (Pile.STOCK, Pile.WASTE, *FOUNDATIONS)
PILES = (*TOP_ROW, *COLUMNS)  # In reading order.


class Spot(NamedTuple):
    """A card that shows, or with no card the pile itself."""

    pile: Pile
    card: Card | None = None


def top_spot(position: Position, pile: Pile) -> Spot:
    return Spot(pile, position.top(pile))


def showing(position: Position, pile: Pile) -> tuple[Card, ...]:
    if pile is Pile.WASTE:
        return position.fan
    cards = position.face_up(pile)
    return cards if pile.is_column else cards[-1:]


def spots(position: Position) -> list[Spot]:
    """Every pile, each followed by its cards."""
    return [Spot(pile, card) for pile in PILES for card in (None, *showing(position, pile))]


def spot_of(position: Position, card: Card) -> Spot | None:
    pile = position.pile_of(card)
    return Spot(pile, card) if pile and card in showing(position, pile) else None


class Arrangement(NamedTuple):
    """Which of the seven places across the table each pile has."""

    right_to_left: bool = False
    left_handed: bool = False

    def is_mirrored(self, pile: Pile) -> bool:
        return self.right_to_left != (self.left_handed and not pile.is_column)

    def place(self, pile: Pile) -> int:
        """From 0 on the left. The waste's fan also takes the place beside it."""
        place = pile - 1 if pile.is_column else (0, 1, 3, 4, 5, 6)[TOP_ROW.index(pile)]
        return 6 - place if self.is_mirrored(pile) else place

    def row(self, pile: Pile) -> list[Pile]:
        """The pile's row, from left to right."""
        return sorted(COLUMNS if pile.is_column else TOP_ROW, key=self.place)

    def sideways(self, position: Position, spot: Spot, step: int) -> Spot | None:
        row = self.row(spot.pile)
        index = row.index(spot.pile) + step
        return top_spot(position, row[index]) if 0 <= index < len(row) else None

    def row_end(self, position: Position, spot: Spot, last: bool) -> Spot:
        return top_spot(position, self.row(spot.pile)[-1 if last != self.right_to_left else 0])

    def vertically(self, position: Position, spot: Spot, step: int) -> Spot | None:
        if spot.pile.is_column:
            cards = position.face_up(spot.pile)
            index = (cards.index(spot.card) if spot.card else -1) + step
            if 0 <= index < len(cards):
                return Spot(spot.pile, cards[index])
        if spot.pile.is_column == (step > 0):
            return None
        other_row = COLUMNS if step > 0 else TOP_ROW
        pile = min(other_row, key=lambda pile: abs(self.place(pile) - self.place(spot.pile)))
        if pile.is_column:
            return Spot(pile, next(iter(position.face_up(pile)), None))
        return top_spot(position, pile)
