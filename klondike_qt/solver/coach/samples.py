# cython: language_level=3, annotation_typing=False, cdivision=True, boundscheck=False
"""Guesses at the unseen cards, and whether a plan would win if the guess were right."""

from collections.abc import Callable, Sequence

from klondike_qt.engine import Position
from klondike_qt.solver import bits
from klondike_qt.solver.bitboard import bitboard_of
from klondike_qt.solver.givens import Givens
from klondike_qt.solver.search import NOISE, Search

TABLE_BITS = 16
RUN = 300  # Nodes, before the search starts again in another order.


class Sampler:
    """One position whose unseen cards can be dealt again and again.

    It changes its tables in place, since making new ones would cost more than most searches.
    """

    def __init__(self, position: Position, unseen: int, interrupted: Callable[[], bool]) -> None:
        self.unseen = unseen
        self.original = Givens(position)
        self.start = bitboard_of(position)
        self.board = self.start.copy()
        self.search = Search(self.board, TABLE_BITS, interrupted)
        self.cards = [bits.ONE << place for place in range(52) if unseen >> place & 1]
        self.undealt = 0
        self.random = unseen % 2147483646 + 1  # The same unseen cards give the same guesses.

    def deal_again(self) -> None:
        """Make a new guess. Face-down cards that the player has seen stay where they are."""
        original, givens = self.original, self.start.givens
        self.undealt = len(self.cards)
        covers = self.start.heads & ~original.bottoms
        givens.bottoms = original.bottoms & ~self.unseen
        while covers:
            self._deal_column(bits.lowest(covers))
            covers &= covers - 1
        stock = 0
        for index in range(original.stock_size):
            old = original.stock_order[index]
            card = self._card_in_place_of(old)
            givens.stock_order[index] = card
            givens.earlier[bits.slot(card)] = stock
            stock |= card
        self.start.stock = stock
        self.search.forget()

    def can_win(self, transfers: Sequence[int], nodes: int) -> bool | None:
        """Whether the guess can be won after a plan; None if that takes more nodes."""
        self.board.copy_from(self.start)
        for transfer in transfers:
            if transfer:
                self.board.make(transfer)
            else:
                self.board.turn()
        won, noise = None, 0
        while won is None and nodes > 0:
            won = self.search.run(min(nodes, RUN), noise)
            nodes, noise = nodes - RUN, NOISE
        return won

    def _deal_column(self, cover: int) -> None:
        original, givens = self.original, self.start.givens
        card, old = cover, original.beneath[bits.slot(cover)]
        while old:
            beneath = self._card_in_place_of(old)
            givens.beneath[bits.slot(card)] = beneath
            givens.depth[bits.slot(beneath)] = original.depth[bits.slot(old)]
            card, old = beneath, original.beneath[bits.slot(old)]
        givens.beneath[bits.slot(card)] = 0
        givens.bottoms |= card

    def _card_in_place_of(self, old: int) -> int:
        """The card itself if it has been seen, else a random one that has yet to be dealt."""
        if not old & self.unseen:
            return old
        self.random = self.random * 48271 % 2147483647
        index = self.random * self.undealt >> 31
        self.undealt -= 1
        card = self.cards[index]
        self.cards[index] = self.cards[self.undealt]
        self.cards[self.undealt] = card
        givens = self.start.givens
        givens.leave_weight[bits.slot(card)] = self.original.leave_weight[bits.slot(old)]
        return card
