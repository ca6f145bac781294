# cython: language_level=3, annotation_typing=False, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Depth-first search for a win, in short runs that share what they prove.

A search that starts down a bad branch can stay there for a long time. So each run gives up after
a few nodes, and the next starts from the top with the transfers in a different order. The positions
proved lost are kept, so together the runs still make one complete search.
"""

from array import array
from collections.abc import Callable

from . import bits, ordering, pruning
from .bitboard import Bitboard
from .table import KeyTable

LOST, WON, GAVE_UP = 0, 1, 2
NOISE = 600  # For every run but the first: about the whole range of `ordering`'s scores.

# The buffers' sizes. A run that would outgrow one gives up, and so proves nothing false.
MAX_DEPTH = 500
MAX_OPEN = 8192


class Node:
    """One step of the path being searched. Each depth has one, which is used again and again."""

    def __init__(self, board: Bitboard, depth: int) -> None:
        self.board = board
        self.depth = depth
        self.child: Node | None = None
        # See `pruning.users_of_place`: these are the cards that may go up, and to a column.
        self.half_made = False
        self.may_go_up = self.may_go_down = 0
        self.settle = True  # See `pruning.forced_card`.
        self.first_open = 0  # See `Search._visit`.
        # The transfers to try, best first. At most 4 go up and 24 + 7 + 4 down.
        self.count = 0
        self.transfers = [0] * 40
        self.scores = [0] * 40

    def insert(self, transfer: int, score: int) -> None:
        index = self.count
        while index and self.scores[index - 1] < score:
            self.scores[index] = self.scores[index - 1]
            self.transfers[index] = self.transfers[index - 1]
            index -= 1
        self.scores[index] = score
        self.transfers[index] = transfer
        self.count += 1

    def next(self) -> "Node":
        if self.child is None:
            self.child = Node(Bitboard(self.board.givens), self.depth + 1)
        return self.child


class Search:
    """The search of one position. Call `run` until it gives an answer."""

    def __init__(self, start: Bitboard, table_bits: int, interrupted: Callable[[], bool]) -> None:
        self.nodes = 0
        self.line: list[int] = []  # The winning transfers, once a run has found them.
        self.interrupted = interrupted
        self.node_limit = 0
        self.noise = 0
        self.random = 1
        self.root = Node(start, 0)
        self.lost = KeyTable(table_bits, start.givens.draw)
        self.open_keys = array("Q", [0]) * MAX_OPEN
        self.open_count = 0

    def run(self, nodes: int, noise: int) -> bool | None:
        """Whether the start can be won, or None if that takes more nodes or is interrupted.

        Up to `noise` is added at random to each transfer's score.
        """
        self.node_limit = self.nodes + nodes
        self.noise = noise
        self.open_count = 0
        self.line = []
        result = self._visit(self.root)
        if result == LOST:
            self._close(0)
        self.line.reverse()
        return None if result == GAVE_UP else result == WON

    def forget(self) -> None:
        """Drop all that has been proved. Call this after changing the start's `Givens`."""
        self.lost.clear()
        self.random = 1

    def _visit(self, node: Node) -> int:
        """Search on from a node.

        Cards going up and back down lead in circles, and no position in such a circle is lost
        until all are. Their keys wait in `open_keys`, from `first_open` on, until the search has
        backed out of the last transfer that cannot be undone.
        """
        board = node.board
        if board.is_won():
            return WON
        if self._must_give_up(node):
            return GAVE_UP
        free = board.free_places()
        # With a transfer half made, not every transfer is tried: the position must not be recorded.
        forced = 0 if node.half_made else pruning.forced_card(board, free, node.settle)
        if forced:
            node.transfers[0], node.count = forced | bits.UP, 1
        elif node.half_made or self._is_new(board.key(), node.first_open):
            self._list_transfers(node, free)
        else:
            return LOST

        child = node.next()
        for index in range(node.count):
            transfer = node.transfers[index]
            can_undo = self._descend(node, child, transfer, forced != 0)
            result = self._visit(child)
            if result == WON:
                self._record(board, child.board, transfer)
            if result != LOST:
                return result
            if not can_undo:
                self._close(child.first_open)
        return LOST

    def _must_give_up(self, node: Node) -> bool:
        if self.nodes >= self.node_limit or node.depth == MAX_DEPTH or self.open_count == MAX_OPEN:
            return True
        self.nodes += 1
        return self.nodes % 1024 == 0 and self.interrupted()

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

    def _close(self, first_open: int) -> None:
        while self.open_count > first_open:
            self.open_count -= 1
            self.lost.add(self.open_keys[self.open_count])

    def _list_transfers(self, node: Node, free: int) -> None:
        board = node.board
        reachable = board.reachable()
        going_up = pruning.next_up(board)
        ups = going_up & (board.face_up & free | reachable)
        downs = board.fitting(free) & (board.heads | reachable | board.foundation_tops())
        if node.half_made:
            ups &= node.may_go_up
            downs &= node.may_go_down
        if downs:
            downs &= pruning.worth_placing(board, free, reachable, going_up)
        node.count = 0
        while ups:
            card = bits.lowest(ups)
            ups ^= card
            node.insert(card | bits.UP, ordering.score_up(board, card) + self._jitter())
        while downs:
            card = bits.lowest(downs)
            downs ^= card
            node.insert(card, ordering.score_down(board, card, free) + self._jitter())

    def _jitter(self) -> int:
        self.random = self.random * 48271 % 2147483647
        return self.random * self.noise >> 31

    def _descend(self, node: Node, child: Node, transfer: int, forced: bool) -> bool:
        """Set the child up as the node after a transfer, and return whether that can be undone."""
        board = node.board
        card = transfer & bits.EVERY_CARD
        child.board.copy_from(board)
        if transfer & bits.UP:
            self._send_up_beneath(child.board, card)
        child.board.make(transfer)
        child.may_go_down = 0 if transfer & bits.UP else pruning.users_of_place(board, card)
        child.may_go_up = bits.twins(card) if card & board.stock else 0
        child.half_made = child.may_go_down != 0
        can_undo = (
            board.givens.take_back
            and child.board.heads == board.heads
            and child.board.stock == board.stock
        )
        child.first_open = node.first_open if can_undo else self.open_count
        child.settle = node.settle and forced if can_undo else True
        return can_undo

    def _send_up_beneath(self, board: Bitboard, card: int) -> None:
        """The stock cards that `pruning.next_up` skipped."""
        lower = card >> 4
        if lower & board.stock:
            self._send_up_beneath(board, lower)
            board.make(lower | bits.UP)

    def _record(self, before: Bitboard, after: Bitboard, transfer: int) -> None:
        """The line is written backwards, as the search returns."""
        self.line.append(transfer)
        lower = (transfer & bits.EVERY_CARD) >> 4
        while lower & after.home & ~before.home:
            self.line.append(lower | bits.UP)
            lower >>= 4
