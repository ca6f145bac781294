# cython: language_level=3, annotation_typing=False, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Depth-first search for a win, in short runs that share what they prove.

A search that starts down a bad branch can stay there for a long time. So each run gives up after
a few nodes, and the next starts from the top with the plays in a slightly different order. The
positions proved lost are kept, so together the runs still make one complete search.
"""

from array import array
from collections.abc import Callable

from . import bits, pruning
from .board import Board
from .table import KeyTable

LOST, WON, GAVE_UP = 0, 1, 2

# The buffers' sizes. A run that would outgrow one gives up, and so proves nothing false.
MAX_DEPTH = 500
MAX_PLAYS = 40  # Four up, and to a column: 24 from the stock, seven heads, four taken back.
MAX_OPEN = 8192

W = [220, 10, 100, 2, 150, 200, 60, 60, 20, 0, 20, 5, 0, 0, 0, 0]


class Search:
    def __init__(self, start: Board, table_bits: int, interrupted: Callable[[], bool]) -> None:
        self.nodes = 0
        self.line: list[int] = []  # The winning plays, once a run has found them.
        self.interrupted = interrupted
        self.node_limit = 0
        self.noise = 0
        self.random = 1
        self.boards = [start]  # One for each depth.
        self.lost = KeyTable(table_bits)
        # Positions visited but not yet proved lost: see `_visit`.
        self.open_keys = array("Q", [0]) * MAX_OPEN
        self.open_count = 0
        # The plays to try at each depth, best first.
        self.plays = array("Q", [0]) * (MAX_DEPTH * MAX_PLAYS)
        self.scores = [0] * 40
        self.w = W

    def run(self, nodes: int, noise: int) -> bool | None:
        """Whether the start can be won, or None if that takes more nodes or is interrupted."""
        self.node_limit = self.nodes + nodes
        self.noise = noise
        self.open_count = 0
        result = self._visit(0, 0, 0, True)
        self.line.reverse()
        return None if result == GAVE_UP else result == WON

    def _visit(self, depth: int, first_open: int, must_move: int, settle: bool) -> int:
        """Search on from the board at this depth. If `must_move` has cards, one moves next.

        Cards going up and back down lead in circles, and a position in such a circle is not lost
        until all of them are. Their keys wait in `open_keys`, from `first_open` on, until the
        search has backed out of the last play that cannot be undone.
        """
        board = self.boards[depth]
        if board.is_won():
            return WON
        if self._must_give_up(depth):
            return GAVE_UP
        free = board.free_places()
        first = depth * MAX_PLAYS
        # A position with a play half made is not itself: it is neither looked up nor recorded.
        forced = 0 if must_move else pruning.forced_card(board, free, settle)
        if forced:
            self.plays[first] = forced | bits.UP
            count = 1
        elif must_move or self._is_new(board.key(), first_open):
            count = self._list_plays(board, free, must_move, first)
        else:
            return LOST

        child = self._board_at(depth + 1)
        for index in range(first, first + count):
            play = self.plays[index]
            card = play & bits.EVERY_CARD
            self._make(child, board, play)
            follow_ups = 0 if play & bits.UP else pruning.follow_ups(board, card)
            if board.layout.take_back and child.heads == board.heads and child.stock == board.stock:
                result = self._visit(depth + 1, first_open, 0, settle and forced != 0)
            else:
                mark = self.open_count
                result = self._visit(depth + 1, mark, follow_ups, True)
                if result == LOST:
                    self._close(mark)
            if result == WON:
                self._record(board, child, play)
            if result != LOST:
                return result
        return LOST

    def _must_give_up(self, depth: int) -> bool:
        if self.nodes >= self.node_limit or depth == MAX_DEPTH or self.open_count == MAX_OPEN:
            return True
        self.nodes += 1
        return self.nodes % 1024 == 0 and self.interrupted()

    def _board_at(self, depth: int) -> Board:
        if depth == len(self.boards):
            self.boards.append(Board(self.boards[0].layout))
        return self.boards[depth]

    def _is_new(self, key: int, first_open: int) -> bool:
        """Whether the position has yet to be searched; if so it is now open."""
        for index in range(first_open, self.open_count):
            if self.open_keys[index] == key:
                return False
        if self.lost.has(key):
            return False
        self.open_keys[self.open_count] = key
        self.open_count += 1
        return True

    def _close(self, mark: int) -> None:
        while self.open_count > mark:
            self.open_count -= 1
            self.lost.add(self.open_keys[self.open_count])

    def _make(self, child: Board, board: Board, play: int) -> None:
        child.copy_from(board)
        if play & bits.UP and board.layout.open_stock:
            self._send_up_beneath(child, play & bits.EVERY_CARD)
        child.make(play)

    def _send_up_beneath(self, board: Board, card: int) -> None:
        """The stock cards that `pruning.next_up` skipped."""
        lower = card >> 4
        if lower & board.stock:
            self._send_up_beneath(board, lower)
            board.make(lower | bits.UP)

    def _record(self, board: Board, child: Board, play: int) -> None:
        """The line is written backwards, as the search returns."""
        self.line.append(play)
        lower = (play & bits.EVERY_CARD) >> 4
        while lower & child.home & ~board.home:
            self.line.append(lower | bits.UP)
            lower >>= 4

    def _list_plays(self, board: Board, free: int, must_move: int, first: int) -> int:
        """Put the plays worth trying in `plays` from `first` on, and return how many."""
        reachable = board.reachable()
        going_up = pruning.next_up(board)
        ups = going_up & (board.face_up & free | reachable)
        downs = board.fitting(free) & (board.heads | reachable | board.foundation_tops())
        if must_move:
            ups &= must_move
            downs &= must_move
        if downs:
            downs &= pruning.worth_placing(board, free, reachable, going_up)
        count = 0
        while ups:
            card = bits.lowest(ups)
            ups ^= card
            self._insert(first, count, card | bits.UP, self._score_up(board, card))
            count += 1
        while downs:
            card = bits.lowest(downs)
            downs ^= card
            self._insert(first, count, card, self._score_down(board, card, free))
            count += 1
        return count

    def _insert(self, first: int, count: int, play: int, score: int) -> None:
        if self.noise:
            self.random = self.random * 48271 % 2147483647
            score += self.random % self.noise
        while count and self.scores[count - 1] < score:
            self.scores[count] = self.scores[count - 1]
            self.plays[first + count] = self.plays[first + count - 1]
            count -= 1
        self.scores[count] = score
        self.plays[first + count] = play

    def _score_up(self, board: Board, card: int) -> int:
        if card & board.heads:
            return self.w[0] + self.w[1] * board.depth(card)
        if card & board.stock:
            return (
                self.w[2]
                + self.w[3] * board.place_in_stock(card)
                + (self.w[10] if card & board.safe else 0)
            )
        return self.w[4]

    def _score_down(self, board: Board, card: int, free: int) -> int:
        if card & board.heads:
            return self.w[5] + self.w[1] * board.depth(card)
        waiting = bits.children(card & ~free) & board.heads
        score = self.w[6] + self.w[11] * board.depth(bits.lowest(waiting)) if waiting else 0
        if card & board.stock:
            return (
                score
                + self.w[7]
                + self.w[3] * board.place_in_stock(card)
                + (self.w[9] if card & bits.KINGS else 0)
            )
        return score + self.w[8]
