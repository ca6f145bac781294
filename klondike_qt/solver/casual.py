# cython: language_level=3, annotation_typing=False, cdivision=True
"""A model of a casual player, to measure how hard a deal feels.

The player never looks at a hidden card, plans, undoes or takes a card back. They turn up a card
when they can, send up what goes up, empty a column for a king, and otherwise turn the stock and
transfer the first card that fits. To stand for many players, they overlook one chance in four.
"""

from . import bits
from .bitboard import Bitboard


class CasualPlayer:
    """Plays one position again and again, overlooking different chances each time."""

    def __init__(self, start: Bitboard) -> None:
        self.start = start
        self.board = Bitboard(start.givens)
        self.random = 1

    def play_once(self) -> int:
        """Play from the start to the end, and return how many cards reached the foundations."""
        self.board.copy_from(self.start)
        while transfer := self._choose(self.board):
            self.board.make(transfer)
        return bits.count(self.board.home)

    def _choose(self, board: Bitboard) -> int:
        """The next transfer, or 0 if there is none."""
        free, reachable = board.free_places(), board.reachable()
        ups = board.ready() & (board.face_up & free | reachable)
        movable = board.heads | reachable
        if board.spaces or not movable & bits.KINGS:
            movable &= ~board.givens.bottoms
        cards = ups | movable & board.fitting(free)
        choice, least_delay = 0, 0
        while cards:
            card = bits.lowest(cards)
            cards ^= card
            delay = self._delay(board, card)
            if not choice or delay < least_delay:
                choice, least_delay = bits.transfer(card, card & ups != 0), delay
        return choice

    def _delay(self, board: Bitboard, card: int) -> int:
        """How late the player comes to a card."""
        self.random = self.random * 48271 % 2147483647
        overlooked = 1000 if self.random % 4 == 0 else 0
        if card & board.stock:
            return overlooked + 20 + board.turns_to(card)
        return overlooked + self.random // 4 % 10 + (0 if card & board.heads else 10)
