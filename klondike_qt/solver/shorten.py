# cython: language_level=3, annotation_typing=False, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Make a winning line fit to follow.

The search stops at the first win it finds, with cards going up and back down and the stock
turned round and round. Here each place in the line gets two kinds of edit: drop the play, or put
another before it. An edit stays if the rest of the line still wins, in fewer moves.
"""

from array import array

from . import bits
from .board import Board

FAILS = 1000000  # The cost of a line that does not win.
MAX_ROUNDS = 6


class Shortener:
    def __init__(self, start: Board, line: list[int]) -> None:
        # A line can grow only by saving turns, and it takes at most 24 cards from the stock.
        size = len(line) + 52
        self.length = len(line)
        self.plays = array("Q", line + [0] * 52)
        self.boards = [Board(start.layout) for _ in range(size + 1)]  # Before each play.
        self.costs = array("i", [0]) * (size + 1)  # The moves made by then, turns included.
        self.trial = Board(start.layout)
        self.trial_plays = array("Q", [0]) * size
        self.trial_length = 0
        self._board(0).copy_from(start)
        self._replay_from(0)

    def shortened(self) -> list[int]:
        for _ in range(MAX_ROUNDS):
            before = self.costs[self.length]
            index = 0
            while index < self.length:
                if not self._try(index, 0, 0):
                    self._try_other_plays(index)
                    index += 1
            if self.costs[self.length] == before:
                break
        return [self.plays[index] for index in range(self.length)]

    def _board(self, index: int) -> Board:
        return self.boards[index]

    def _replay_from(self, first: int) -> None:
        for index in range(first, self.length):
            before, after = self._board(index), self._board(index + 1)
            play = self.plays[index]
            self.costs[index + 1] = self.costs[index] + 1 + before.turns_to(play & bits.EVERY_CARD)
            after.copy_from(before)
            after.make(play)

    def _try_other_plays(self, index: int) -> None:
        board = self._board(index)
        free, reachable = board.free_places(), board.reachable()
        ups = board.ready() & (board.face_up & free | reachable)
        downs = board.fitting(free) & (board.heads | reachable)
        while ups or downs:
            if ups:
                play = bits.lowest(ups) | bits.UP
                ups &= ups - 1
            else:
                play = bits.lowest(downs)
                downs &= downs - 1
            if play != self.plays[index] and self.length < len(self.plays):
                sooner = self._delay(board, play) < self._delay(board, self.plays[index])
                self._try(index, play, 0 if sooner else 1)

    def _delay(self, board: Board, play: int) -> int:
        """Of two lines as long, prefer the one that does the obvious thing first."""
        card = play & bits.EVERY_CARD
        if card & board.stock:
            return 3 + board.turns_to(card)
        if play & bits.UP and card & board.safe:
            return 0
        return 1 if card & board.heads & ~board.layout.bottoms else 2

    def _try(self, index: int, play: int, saving: int) -> bool:
        """Put a play before this one, or with 0 drop it, if that saves so many moves."""
        if self._cost_of_edit(index, play) + saving > self.costs[self.length]:
            return False
        self.length = index + self.trial_length
        for offset in range(self.trial_length):
            self.plays[index + offset] = self.trial_plays[offset]
        self._replay_from(index)
        return True

    def _cost_of_edit(self, first: int, play: int) -> int:
        """The edited line's length in moves. Its plays from `first` on go to `trial_plays`."""
        trial = self.trial
        trial.copy_from(self._board(first))
        self.trial_length = 0
        cost = self.costs[first]
        if play:
            cost += self._make(play)
        for index in range(first if play else first + 1, self.length):
            old = self._board(index)
            if (
                trial.cards_key == old.cards_key
                and trial.turned == old.turned
                and trial.recycles == old.recycles
            ):
                return cost + self._keep_rest(index)
            if not self._is_done(self.plays[index], old):
                cost += self._make(self.plays[index])
                if cost >= FAILS:
                    return FAILS
        return cost if trial.is_won() else FAILS

    def _is_done(self, play: int, old: Board) -> bool:
        """Whether the edit has made a play needless. `old` is where the play used to be made."""
        card, trial = play & bits.EVERY_CARD, self.trial
        if play & bits.UP:
            return card & trial.home != 0
        return card & (trial.face_up & ~trial.heads | trial.home & ~old.home) != 0

    def _make(self, play: int) -> int:
        """Make a play on the trial board and return its cost."""
        turns = self.trial.turns_to(play & bits.EVERY_CARD)
        if turns < 0 or not self.trial.allows(play):
            return FAILS
        self.trial.make(play)
        self.trial_plays[self.trial_length] = play
        self.trial_length += 1
        return turns + 1

    def _keep_rest(self, first: int) -> int:
        """The trial has rejoined the line: copy the rest and return its cost."""
        for index in range(first, self.length):
            self.trial_plays[self.trial_length] = self.plays[index]
            self.trial_length += 1
        return self.costs[self.length] - self.costs[first]
