"""Plays a very long list of moves quickly, and shortens it.

A game of many thousand moves passes through the same few tables again and again. So the rules are
asked about each move once for each table, and their answer is remembered.
"""

from collections.abc import Iterable, Iterator

from .cards import Card, Move
from .position import Position
from .rules import FIRST_COSTLY_PASS, IllegalMoveError, play
from .tactics import still_taken_down

_AMPLE_POINTS = 1000  # More than any move costs, so that the floor of 0 hides no cost.


class _Table:
    """A position without its running totals, and where the moves tried from it have led."""

    def __init__(self, position: Position, taken_down: frozenset[Card]) -> None:
        self.position, self.taken_down = position, taken_down
        # For each move: the next table, the points gained and the passes begun.
        self.outcomes: dict[Move, tuple[_Table, int, int]] = {}


class Walk:
    """Follows moves from a position. Its attributes tell where the moves have led."""

    def __init__(self, position: Position, taken_down: frozenset[Card] = frozenset()) -> None:
        self._tables: dict[tuple[Position, frozenset[Card]], _Table] = {}
        self._table = self._table_of(position, taken_down)
        self._points, self._pass_number = position.points, position.pass_number
        self.seen: set[Card] = set()

    @property
    def position(self) -> Position:
        return self._table.position._replace(points=self._points, pass_number=self._pass_number)

    @property
    def taken_down(self) -> frozenset[Card]:
        return self._table.taken_down

    def follow(self, moves: Iterable[Move]) -> None:
        """An `IllegalMoveError` carries the move's number, from 1."""
        for _ in self._places(moves):
            pass

    def without_circles(self, moves: list[Move]) -> list[Move]:
        """The moves, less every stretch that comes back to the same table and score."""
        places = [(self._table, self._points), *self._places(moves)]
        last_visit = {place: index for index, place in enumerate(places)}
        kept, index = [], last_visit[places[0]]
        while index < len(moves):
            kept.append(moves[index])
            index = last_visit[places[index + 1]]
        return kept

    def _places(self, moves: Iterable[Move]) -> Iterator[tuple[_Table, int]]:
        """The table and the points after each move."""
        table, points, pass_number = self._table, self._points, self._pass_number
        for number, move in enumerate(moves, 1):
            table, gain, passes = table.outcomes.get(move) or self._try(table, move, number)
            if gain:
                points = max(0, points + gain)
            pass_number += passes
            yield table, points
        self._table, self._points, self._pass_number = table, points, pass_number

    def _try(self, table: _Table, move: Move, number: int) -> tuple[_Table, int, int]:
        before = table.position
        try:
            after = play(before, move)
        except IllegalMoveError as error:
            raise IllegalMoveError(move, error.reason, number) from None
        self.seen.update(after.newest_face_up)
        table.outcomes[move] = (
            self._table_of(after, still_taken_down(table.taken_down, before, move)),
            after.points - before.points,
            after.pass_number - before.pass_number,
        )
        return table.outcomes[move]

    def _table_of(self, position: Position, taken_down: frozenset[Card]) -> _Table:
        # No limit on passes is this high, and from here on the rules treat all passes alike.
        pass_number = min(position.pass_number, FIRST_COSTLY_PASS)
        key = position._replace(points=_AMPLE_POINTS, pass_number=pass_number), taken_down
        return self._tables.get(key) or self._tables.setdefault(key, _Table(*key))
