# cython: language_level=3, annotation_typing=False, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Make a winning line fit to follow.

The search stops at the first win it finds, with cards going up and back down and the stock
turned round and round. Here each place in the line gets two kinds of edit: drop the transfer, or
put another before it. An edit stays if the rest of the line still wins, in fewer moves.
"""

from array import array

from . import bits
from .bitboard import Bitboard

FAILS = 1000000  # The cost of a line that does not win.
MAX_ROUNDS = 6


class Shortener:
    """Edits one winning line until no edit makes it shorter."""

    def __init__(self, start: Bitboard, line: list[int]) -> None:
        # A line can grow only by saving turns, and it takes at most 24 cards from the stock.
        size = len(line) + 52
        self.length = len(line)
        self.transfers = array("Q", line + [0] * 52)
        self.boards = [Bitboard(start.givens) for _ in range(size + 1)]  # Before each transfer.
        self.costs = array("i", [0]) * (size + 1)  # The moves made by then, turns included.
        self.trial = Bitboard(start.givens)
        self.trial_transfers = array("Q", [0]) * size
        self.trial_length = 0
        self._board(0).copy_from(start)
        self._replay_from(0)

    def shortened(self) -> list[int]:
        for _ in range(MAX_ROUNDS):
            before = self.costs[self.length]
            index = 0
            while index < self.length:
                if not self._try(index, 0, 0):
                    self._try_other_transfers(index)
                    index += 1
            if self.costs[self.length] == before:
                break
        return [self.transfers[index] for index in range(self.length)]

    def _board(self, index: int) -> Bitboard:
        return self.boards[index]

    def _replay_from(self, first: int) -> None:
        for index in range(first, self.length):
            before, after = self._board(index), self._board(index + 1)
            transfer = self.transfers[index]
            self.costs[index + 1] = (
                self.costs[index] + 1 + before.turns_to(transfer & bits.EVERY_CARD)
            )
            after.copy_from(before)
            after.make(transfer)

    def _try_other_transfers(self, index: int) -> None:
        board = self._board(index)
        free, reachable = board.free_places(), board.reachable()
        ups = board.ready() & (board.face_up & free | reachable)
        downs = board.fitting(free) & (board.heads | reachable)
        while ups or downs:
            if ups:
                transfer = bits.lowest(ups) | bits.UP
                ups &= ups - 1
            else:
                transfer = bits.lowest(downs)
                downs &= downs - 1
            if transfer != self.transfers[index] and self.length < len(self.transfers):
                sooner = self._delay(board, transfer) < self._delay(board, self.transfers[index])
                self._try(index, transfer, 0 if sooner else 1)

    def _delay(self, board: Bitboard, transfer: int) -> int:
        """Of two lines as long, prefer the one that does the obvious thing first."""
        card = transfer & bits.EVERY_CARD
        if card & board.stock:
            return 3 + board.turns_to(card)
        if transfer & bits.UP and card & board.safe:
            return 0
        return 1 if card & board.heads & ~board.givens.bottoms else 2

    def _try(self, index: int, transfer: int, saving: int) -> bool:
        """Put a transfer before this one, or with 0 drop it, if that saves so many moves."""
        if self._cost_of_edit(index, transfer) + saving > self.costs[self.length]:
            return False
        self.length = index + self.trial_length
        for offset in range(self.trial_length):
            self.transfers[index + offset] = self.trial_transfers[offset]
        self._replay_from(index)
        return True

    def _cost_of_edit(self, first: int, transfer: int) -> int:
        """The edited line's length in moves. It is written, from `first` on, to `trial_transfers`."""
        trial = self.trial
        trial.copy_from(self._board(first))
        self.trial_length = 0
        cost = self.costs[first]
        if transfer:
            cost += self._make(transfer)
        for index in range(first if transfer else first + 1, self.length):
            old = self._board(index)
            if (
                trial.cards_key == old.cards_key
                and trial.turned == old.turned
                and trial.recycles == old.recycles
            ):
                return cost + self._keep_rest(index)
            if not self._is_done(self.transfers[index], old):
                cost += self._make(self.transfers[index])
                if cost >= FAILS:
                    return FAILS
        return cost if trial.is_won() else FAILS

    def _is_done(self, transfer: int, old: Bitboard) -> bool:
        """Whether the edit has made a transfer needless. `old` is the board it was made on."""
        card, trial = transfer & bits.EVERY_CARD, self.trial
        if transfer & bits.UP:
            return card & trial.home != 0
        return card & (trial.face_up & ~trial.heads | trial.home & ~old.home) != 0

    def _make(self, transfer: int) -> int:
        """Make a transfer on the trial board and return its cost."""
        turns = self.trial.turns_to(transfer & bits.EVERY_CARD)
        if turns < 0 or not self.trial.allows(transfer):
            return FAILS
        self.trial.make(transfer)
        self.trial_transfers[self.trial_length] = transfer
        self.trial_length += 1
        return turns + 1

    def _keep_rest(self, first: int) -> int:
        """The trial has rejoined the line: copy the rest and return its cost."""
        for index in range(first, self.length):
            self.trial_transfers[self.trial_length] = self.transfers[index]
            self.trial_length += 1
        return self.costs[self.length] - self.costs[first]
