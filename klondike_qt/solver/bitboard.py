# cython: language_level=3, annotation_typing=False, cdivision=True, boundscheck=False
"""A position as the search sees it, and the rules of the game on it.

Two things are left out, because the player can change them at will:

- Which card lies on which. A run can always hop between twins, so a pair of twins has a *free
  place* when more of them are face up than cards lie on them, and then either can be uncovered.
- Turning the stock. A transfer takes any card that turning can reach.
"""

from klondike_qt.engine import FOUNDATIONS, Position

from . import bits
from .givens import Givens, foundations_key, mask_of


class Bitboard:
    """A position as bit masks of cards.

    It is mutable, so that the search allocates nothing: copy it, then change the copy.
    """

    def __init__(self, givens: Givens) -> None:
        self.givens = givens
        self.face_up = 0  # In the columns.
        self.heads = 0
        self.home = 0  # On the foundations.
        self.safe = 0  # See `_safe_cards`.
        self.spaces = 0  # Empty columns.
        self.stock = 0  # With the waste.
        self.stock_size = 0
        self.turned = 0  # How many of those are in the waste.
        self.recycles = 0  # Still allowed; -1 is no limit.
        self.cards_key = 0

    def copy_from(self, other: "Bitboard") -> None:
        self.face_up = other.face_up
        self.heads = other.heads
        self.home = other.home
        self.safe = other.safe
        self.spaces = other.spaces
        self.stock = other.stock
        self.stock_size = other.stock_size
        self.turned = other.turned
        self.recycles = other.recycles
        self.cards_key = other.cards_key

    def is_won(self) -> bool:
        return self.home == bits.EVERY_CARD

    def key(self) -> int:
        """A number that identifies the position.

        From the high bits down: where the cards are, a 1 that keeps the key from being 0, the
        passes left and the cards turned.
        """
        turned = 0 if self.is_aligned() else self.turned
        return self.cards_key << 8 | 128 | self.recycles + 1 << 5 | turned

    def is_aligned(self) -> bool:
        """Whether turning on from here reaches the same cards as starting the stock again."""
        return self.recycles < 0 and (
            self.givens.stops >> self.turned & 1 != 0 or self.turned == self.stock_size
        )

    def depth(self, card: int) -> int:
        """How many face-down cards lie under a head."""
        return self.givens.depth[bits.slot(card)]

    def covers(self) -> int:
        """The heads that lie on a face-down card."""
        return self.heads & ~self.givens.bottoms

    def free_places(self) -> int:
        """Both twins of each pair that has a free place."""
        face_up = self.face_up
        lying = face_up & ~(self.heads | bits.KINGS)
        covered_once = bits.parents(lying)
        covered_twice = bits.parents(lying & lying >> 1 & bits.FIRST_TWINS)
        twins = bits.twins(face_up)
        return (face_up | twins) & ~covered_once | face_up & twins & ~covered_twice

    def fitting(self, free: int) -> int:
        """The cards that some column takes, given the `free_places`."""
        return bits.children(free) | bits.KINGS if self.spaces else bits.children(free)

    def ready(self) -> int:
        """The next card of each foundation."""
        return (self.home << 4 | bits.ACES) & ~self.home & bits.EVERY_CARD

    def foundation_tops(self) -> int:
        return self.home & ~(self.home >> 4)

    def _safe_cards(self) -> int:
        """The cards that never need to be in a column again once their foundation takes them.

        Such a card is at most two ranks above both foundations of the other colour, and three
        above its twin's. Whatever might lie on it can go up instead, and so can whatever might
        lie on that; the cards below those are home already.
        """
        missing = bits.EVERY_CARD & ~self.home
        needed = bits.parents(missing)
        safe = ~(needed << 4 | bits.twins(missing) << 12)
        if not self.givens.take_back:
            safe |= ~needed  # All that could lie on it is home for good.
        return safe & bits.EVERY_CARD

    def place_in_stock(self, card: int) -> int:
        """Counted from 1, at the bottom of the waste."""
        return bits.count(self.stock & self.givens.earlier[bits.slot(card)]) + 1

    def _stops_ahead(self) -> int:
        """Bit n is set if the nth card comes to the top of the waste in this pass."""
        return self.givens.stops << self.turned | bits.ONE << self.stock_size

    def reachable(self) -> int:
        """The stock and waste cards that turning can bring to the top."""
        stock = self.stock
        if self.givens.open_stock:
            return stock
        stops = self._stops_ahead()
        if self.recycles:
            stops |= self.givens.stops
        cards = 0
        for index in range(self.givens.stock_size):
            card = self.givens.stock_order[index]
            if stock & card:
                stops >>= 1
                if stops & 1:
                    cards |= card
        return cards

    def card_at(self, place: int) -> int:
        """The reverse of `place_in_stock`; 0 if no card is there."""
        for index in range(self.givens.stock_size):
            if self.stock & self.givens.stock_order[index]:
                place -= 1
                if not place:
                    return self.givens.stock_order[index]
        return 0

    def turns_to(self, card: int) -> int:
        """The turns before a card can be played: 0 if it is not in the stock, -1 for never."""
        if not card & self.stock:
            return 0
        place, draw = self.place_in_stock(card), self.givens.draw
        if self._stops_ahead() >> place & 1:
            return (place - self.turned + draw - 1) // draw
        if self.recycles and place % draw == 0:
            return (self.stock_size - self.turned + draw - 1) // draw + 1 + place // draw
        return -1

    def allows(self, transfer: int) -> bool:
        """Whether a transfer is legal, assuming that turning reaches a stock card."""
        card = transfer & bits.EVERY_CARD
        if transfer & bits.UP:
            if not card & self.ready():
                return False
            return card & self.stock != 0 or card & self.face_up & self.free_places() != 0
        movable = self.stock | self.heads
        if self.givens.take_back:
            movable |= self.foundation_tops()
        return card & movable != 0 and card & self.fitting(self.free_places()) != 0

    def make(self, transfer: int) -> None:
        """Make a legal transfer."""
        card = transfer & bits.EVERY_CARD
        slot = bits.slot(card)
        if card & self.stock:
            self._take_from_stock(card, slot)
        elif card & self.heads:
            self._lift_head(card, slot)
        elif card & self.home:
            self.home ^= card
            self.cards_key -= self.givens.home_weight[slot]
            self.safe = self._safe_cards()
        elif card & bits.KINGS:
            self.spaces += 1
        if transfer & bits.UP:
            self.face_up &= ~card
            self.home |= card
            self.cards_key += self.givens.home_weight[slot]
            self.safe = self._safe_cards()
        else:
            self.face_up |= card
            if card & bits.KINGS:
                self.spaces -= 1

    def turn(self) -> None:
        """Turn the stock, or recycle the waste, and play nothing."""
        if self.turned < self.stock_size:
            self.turned = min(self.turned + self.givens.draw, self.stock_size)
        else:
            self.turned = 0
            if self.recycles > 0:
                self.recycles -= 1

    def copy(self) -> "Bitboard":
        other = Bitboard(self.givens)
        other.copy_from(self)
        return other

    def _take_from_stock(self, card: int, slot: int) -> None:
        place = self.place_in_stock(card)
        if self.recycles > 0 and not self._stops_ahead() >> place & 1:
            self.recycles -= 1
        self.turned = place - 1
        self.stock ^= card
        self.stock_size -= 1
        self.cards_key += self.givens.leave_weight[slot]

    def _lift_head(self, card: int, slot: int) -> None:
        beneath = self.givens.beneath[slot]
        self.face_up |= beneath
        self.heads ^= card | beneath & ~(self.givens.bottoms & bits.KINGS)
        self.cards_key += self.givens.leave_weight[slot]
        if not beneath:
            self.spaces += 1


def bitboard_of(position: Position) -> Bitboard:
    board = Bitboard(Givens(position))
    columns = [column for column in position.columns if column.up]
    board.face_up = mask_of([card for column in columns for card in column.up])
    board.heads = mask_of([column.up[0] for column in columns])
    board.heads &= ~(board.givens.bottoms & bits.KINGS)
    board.home = mask_of([card for pile in FOUNDATIONS for card in position.face_up(pile)])
    board.safe = board._safe_cards()
    board.spaces = len(position.columns) - len(columns)
    board.stock = mask_of(position.waste + position.stock)
    board.stock_size = board.givens.stock_size
    board.turned = len(position.waste)
    board.recycles = -1 if position.recycles_left is None else position.recycles_left
    board.cards_key = foundations_key(position)
    return board
