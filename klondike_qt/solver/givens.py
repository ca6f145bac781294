# cython: language_level=3, annotation_typing=False, infer_types=False
"""What stays the same during a search: the rules, the buried cards and the stock's order."""

from collections.abc import Iterable

from klondike_qt.engine import DECK, Card, Position

from . import bits

BIT_OF = {card: bits.of(card.rank, card.suit) for card in DECK}
CARD_OF = {bit: card for card, bit in BIT_OF.items()}
_SUIT_WEIGHTS = (1, 14, 14**2, 14**3)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT_OF.__getitem__, cards))


def foundations_key(position: Position) -> int:
    return sum(height * _SUIT_WEIGHTS[suit] for suit, height in enumerate(position.foundations))


class Givens:
    """The fixed facts of one search, as tables indexed by `bits.slot`.

    A *head* is a column's deepest face-up card, unless it is a king on the table.
    """

    def __init__(self, position: Position) -> None:
        options = position.options
        self.draw = options.draw
        self.take_back = options.take_back
        # Turning one card at a time without limit reaches every card, at no cost to the others.
        self.open_stock = options.draw == 1 and options.passes is None
        self.stops = sum(bits.ONE << place for place in range(0, 25, options.draw))

        stock = [BIT_OF[card] for card in (*position.waste, *position.stock)]
        piles = [(*column.down, *column.up[:1]) for column in position.columns]
        if len(stock) > 24 or sum(map(len, piles)) > 28:
            raise ValueError("no deal leads to this position: too many cards are out of play")
        self.stock_size = len(stock)
        self.stock_order = stock + [0] * (24 - len(stock))

        earlier, beneath, depth = [0] * 67, [0] * 67, [0] * 67
        for place, card in enumerate(stock):
            earlier[bits.slot(card)] = sum(stock[:place])
        self.bottoms = 0  # The cards that lie on the table itself.
        columns = []
        for pile in filter(None, piles):
            cards = [BIT_OF[card] for card in pile]
            self.bottoms |= cards[0]
            for place in range(1, len(cards)):
                beneath[bits.slot(cards[place])] = cards[place - 1]
                depth[bits.slot(cards[place])] = place
            columns.append(cards)
        self.earlier = earlier  # The stock cards that come before this one.
        self.beneath = beneath  # The face-down card under this one.
        self.depth = depth  # How many are under it.

        # A position's key is a number with a digit for each foundation, column and stock card.
        # The digits say where every card is, so two positions never share a key.
        home_weight, leave_weight = [0] * 67, [0] * 67
        for each in DECK:
            home_weight[bits.slot(BIT_OF[each])] = _SUIT_WEIGHTS[each.suit]
        weight = 14**4
        for digit in (*columns, *([card] for card in stock)):
            for card in digit:
                leave_weight[bits.slot(card)] = weight
            weight *= len(digit) + 1
        self.home_weight = home_weight  # Added when the card goes to its foundation.
        self.leave_weight = leave_weight  # Added when it leaves the stock or stops being a head.
