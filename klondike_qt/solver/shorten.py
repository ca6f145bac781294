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

# An edit is given up once so many transfers wait, or once it is so many moves behind the line.
MAX_WAITING = 16
MAX_BEHIND = 12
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
        self.trial_length = self.trial_cost = 0
        self.waiting = [0] * 16  # MAX_WAITING; Cython needs the number itself.
        self.waiting_count = 0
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
        return 1 if card & board.covers() else 2

    def _try(self, index: int, transfer: int, saving: int) -> bool:
        """Put a transfer before this one, or with 0 drop it, if that saves so many moves."""
        if not self._edit_wins(index, transfer, self.costs[self.length] - saving):
            return False
        self.length = index + self.trial_length
        for offset in range(self.trial_length):
            self.transfers[index + offset] = self.trial_transfers[offset]
        self._replay_from(index)
        return True

    def _edit_wins(self, first: int, transfer: int, limit: int) -> bool:
        """Whether the edited line wins within a limit of moves.

        It is written, from `first` on, to `trial_transfers`. A transfer that the edit has made
        illegal waits until it is legal again, and is dropped if that never happens.
        """
        trial = self.trial
        trial.copy_from(self._board(first))
        self.trial_length = self.waiting_count = 0
        self.trial_cost = self.costs[first]
        if transfer:
            self._make(transfer)
        for index in range(first if transfer else first + 1, self.length):
            if trial.is_won():
                break  # The rest could only take cards back.
            old = self._board(index)
            if (
                trial.cards_key == old.cards_key
                and trial.turned == old.turned
                and trial.recycles == old.recycles
            ):
                self._keep_rest(index)
                return self.trial_cost <= limit
            if self._is_done(self.transfers[index], old):
                continue
            if self._make(self.transfers[index]):
                self._make_waiting()
            elif self.waiting_count == MAX_WAITING:
                return False
            else:
                self.waiting[self.waiting_count] = self.transfers[index]
                self.waiting_count += 1
            if self.trial_cost > self.costs[index + 1] + MAX_BEHIND:
                return False
        return trial.is_won() and self.trial_cost <= limit

    def _make_waiting(self) -> None:
        """Make each waiting transfer that has become legal, and forget those that are needless."""
        index = 0
        while index < self.waiting_count:
            transfer = self.waiting[index]
            if transfer & self.trial.home or self._make(transfer):
                self.waiting_count -= 1
                for later in range(index, self.waiting_count):
                    self.waiting[later] = self.waiting[later + 1]
                index = 0
            else:
                index += 1

    def _is_done(self, transfer: int, old: Bitboard) -> bool:
        """Whether the edit has made a transfer needless. `old` is the board it was made on."""
        card, trial = transfer & bits.EVERY_CARD, self.trial
        if transfer & bits.UP:
            return card & trial.home != 0
        return card & (trial.face_up & ~trial.heads | trial.home & ~old.home) != 0

    def _make(self, transfer: int) -> bool:
        """Make a transfer on the trial board, if it is legal there."""
        turns = self.trial.turns_to(transfer & bits.EVERY_CARD)
        if turns < 0 or not self.trial.allows(transfer):
            return False
        self.trial.make(transfer)
        self.trial_transfers[self.trial_length] = transfer
        self.trial_length += 1
        self.trial_cost += turns + 1
        return True

    def _keep_rest(self, first: int) -> None:
        """The trial has rejoined the line: copy the rest."""
        for index in range(first, self.length):
            self.trial_transfers[self.trial_length] = self.transfers[index]
            self.trial_length += 1
        self.trial_cost += self.costs[self.length] - self.costs[first]
