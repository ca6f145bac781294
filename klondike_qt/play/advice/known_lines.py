"""What the solver has found out about the positions of one deal."""

from collections.abc import Hashable, Sequence

from klondike_qt.engine import Move, Position, play
from klondike_qt.solver.protocol import Verdict


def _key(position: Position) -> Hashable:
    pass_number = position.pass_number if position.options.passes else 1
    return position._replace(points=0, pass_number=pass_number)


class KnownLines:
    """The verdicts and winning lines found so far.

    A position keeps the first line that was found through it, because following a fresh search
    at every move could go round in circles.
    """

    def __init__(self) -> None:
        self._next_move: dict[Hashable, Move] = {}
        self._not_won: dict[Hashable, Verdict] = {}

    def add(self, position: Position, verdict: Verdict, moves: Sequence[Move] = ()) -> None:
        if verdict is not Verdict.WINNABLE:
            self._not_won[_key(position)] = verdict
        found = {}
        for move in moves:
            found[_key(position)] = move  # Of two visits the later counts, which skips the loop.
            position = play(position, move)
        self._next_move = found | self._next_move

    def verdict(self, position: Position) -> Verdict | None:
        if position.won or _key(position) in self._next_move:
            return Verdict.WINNABLE
        return self._not_won.get(_key(position))

    def line(self, position: Position) -> list[Move]:
        moves = []
        while move := self._next_move.get(_key(position)):
            moves.append(move)
            position = play(position, move)
        return moves
