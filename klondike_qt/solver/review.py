"""Where a game was lost, and whether the player could have known better."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from klondike_qt.engine import Game, Move, play

from .coach import coach_hint
from .coach.judgement import is_clearly_worse
from .outcomes import Outcome, Review
from .solve import CancelledError
from .way_back import last_winnable

_MOST_POSITIONS = 2000  # Held at once. A longer game is searched in blocks of moves first.
_HISTORY = 600  # Moves before the losing one that the coach is shown, to find its plan in.


def review_game(
    game: Game, seconds: float = 15.0, cancelled: Callable[[], bool] | None = None
) -> Review:
    """Review the moves up to the game's present step.

    `seconds` limits the search for the losing move. Raises `CancelledError` once `cancelled`
    returns true.
    """
    if game.position.won:
        return Review(Outcome.WON)
    cancelled = cancelled or (lambda: False)
    start, moves = Game.new(game.number, game.options), game.moves()
    kept, certain = _moves_still_winnable(start, moves, seconds, cancelled)
    if cancelled():
        raise CancelledError
    if not certain:
        return Review(Outcome.UNDECIDED)
    if kept is None:
        return Review(Outcome.NEVER_WINNABLE)
    if kept == len(moves):
        return Review(Outcome.STILL_WINNABLE)

    move = moves[kept]
    step = next(step.number for step in game.steps() if step.move_count > kept)
    earlier = max(kept - _HISTORY, 0)
    before = start.play(*moves[:earlier])
    for each in moves[earlier:kept]:
        before = before.play(each)
    hint = coach_hint(before, cancelled)
    if hint and hint.move != move and is_clearly_worse(before, move, cancelled):
        return Review(Outcome.MISTAKE, step, kept + 1, move, hint)
    return Review(Outcome.BAD_LUCK, step, kept + 1, move)


def _moves_still_winnable(
    start: Game, moves: Sequence[Move], seconds: float, cancelled: Callable[[], bool]
) -> tuple[int | None, bool]:
    """After how many of the moves the game could last be won, and whether that is certain."""
    if len(moves) <= _MOST_POSITIONS:
        positions = list(accumulate(moves, play, initial=start.position))
        return last_winnable(positions, seconds, cancelled)
    size = _MOST_POSITIONS
    blocks = [moves[first : first + size] for first in range(0, len(moves), size)]
    games = list(accumulate(blocks, lambda game, block: game.play(*block), initial=start))
    block, certain = last_winnable([each.position for each in games], seconds / 2, cancelled)
    if block is None or not certain:
        return None, certain
    if block == len(blocks):
        return len(moves), True
    within, certain = _moves_still_winnable(games[block], blocks[block], seconds / 2, cancelled)
    return block * size + (within or 0), certain
