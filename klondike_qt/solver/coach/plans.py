# cython: language_level=3, annotation_typing=False, cdivision=True
"""Every short way to see one more card.

A *plan* is the transfers up to and including the next one that turns up a card. With limited
passes it may instead end by turning the stock to unseen cards. A plan uses only cards that have
been seen, so it is legal whatever is hidden.
"""

from klondike_qt.solver import bits, pruning
from klondike_qt.solver.bitboard import Bitboard

LOOK = 0  # In place of a plan's last transfer: turn the stock to new cards.


class Waypoint:
    """A position part of the way through a plan, and the transfers that lead to it."""

    def __init__(self, board: Bitboard, transfers: tuple[int, ...]) -> None:
        self.board = board
        self.transfers = transfers
        # The covers that could go up, or to a column, earlier on the way here. A plan that moves
        # one of them only now has committed more cards than it needed to.
        self.early_ups = 0
        self.early_downs = 0


class Planner:
    """A breadth-first search for plans, so the shortest come first."""

    def __init__(self, start: Bitboard, unseen: int) -> None:
        self.unseen = unseen
        self.waypoints = [Waypoint(start, ())]
        self.by_key = {start.key(): self.waypoints[0]}
        self.scratch = start.copy()
        self.endings: list[tuple[Waypoint, int]] = []

    def find(self, plans: int, waypoints: int, last_resort: int) -> list[tuple[Waypoint, int]]:
        """About so many plans, each as its last waypoint and the transfer that ends it.

        The search stops growing at `waypoints`, or at `last_resort` while it has found nothing.
        """
        index = 0
        while index < len(self.waypoints) and len(self.endings) < plans:
            self._visit(self.waypoints[index], waypoints if self.endings else last_resort)
            index += 1
        return self.endings

    def _visit(self, here: Waypoint, limit: int) -> None:
        board = here.board
        free, reachable, covers = board.free_places(), board.reachable(), board.covers()
        more_to_see = board.stock & self.unseen != 0
        if more_to_see:
            reachable &= board.card_at(board.turned)
        ups = board.ready() & (board.face_up & free | reachable)
        downs = board.fitting(free) & (board.heads | reachable | board.foundation_tops())
        if downs:
            downs &= pruning.worth_placing(board, free, reachable, pruning.next_up(board))
        forced = self._forced_card(board, free)
        if forced:
            ups, downs = forced, 0

        self._add_endings(here, ups & covers & ~here.early_ups, bits.UP)
        self._add_endings(here, downs & covers & ~here.early_downs, 0)
        if more_to_see and not forced:
            self.endings.append((here, LOOK))
        early_ups, early_downs = here.early_ups | ups & covers, here.early_downs | downs & covers
        ups &= ~covers
        downs &= ~covers
        while ups or downs:
            if ups:
                transfer = bits.lowest(ups) | bits.UP
                ups &= ups - 1
            else:
                transfer = bits.lowest(downs)
                downs &= downs - 1
            after = self._waypoint_after(here, transfer, limit)
            if after is not None:
                after.early_ups |= early_ups
                after.early_downs |= early_downs

    def _forced_card(self, board: Bitboard, free: int) -> int:
        """A safe card that goes up before anything else. The stock is never turned for one."""
        card = pruning.forced_card(board, free, False)
        if card & board.stock and (board.recycles < 0 or board.turns_to(card) != 0):
            return 0
        return card

    def _add_endings(self, here: Waypoint, cards: int, direction: int) -> None:
        while cards:
            self.endings.append((here, bits.lowest(cards) | direction))
            cards &= cards - 1

    def _waypoint_after(self, here: Waypoint, transfer: int, limit: int) -> Waypoint | None:
        """None if it would be a new one and there are enough already."""
        self.scratch.copy_from(here.board)
        self.scratch.make(transfer)
        key = self.scratch.key()
        after = self.by_key.get(key)
        if after is None and len(self.waypoints) < limit:
            after = self.by_key[key] = Waypoint(self.scratch.copy(), (*here.transfers, transfer))
            self.waypoints.append(after)
        return after
