"""A won game beside the coach's game and the shortest win that the search finds."""

from collections.abc import Callable, Sequence
from itertools import islice

from klondike_qt.engine import Game, Move, Position
from klondike_qt.solver.bitboard import bitboard_of
from klondike_qt.solver.coach import follow_coach
from klondike_qt.solver.lines import moves_of, transfers_of
from klondike_qt.solver.outcomes import Comparison
from klondike_qt.solver.shorten import Shortener
from klondike_qt.solver.solve import COMPILED, stop_if, winning_lines

_LINES, _NODES = (8, 300_000) if COMPILED else (1, 20_000)
_LONGEST_TO_SHORTEN = 600  # Moves.


def compare_win(game: Game, cancelled: Callable[[], bool] = lambda: False) -> Comparison:
    """It may raise `CancelledError`. Raises `ValueError` if the game is not won."""
    if not game.position.won:
        raise ValueError("only a won game can be compared")
    start = Game.new(game.number, game.options)
    coached = follow_coach(start, cancelled)
    lines = [tuple(each.moves()) for each in (game, coached) if each.position.won]
    lines += [_shortened(start.position, line) for line in lines if len(line) < _LONGEST_TO_SHORTEN]
    lines += islice(winning_lines(start.position, _NODES, cancelled), _LINES)
    stop_if(cancelled)
    coach_moves = coached.step.move_count if coached.position.won else None
    return Comparison(coach_moves, min(lines, key=len))


def _shortened(start: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    shortener = Shortener(bitboard_of(start), transfers_of(start, line))
    return tuple(moves_of(start, shortener.shortened()))
