"""Where a game was lost, why, and whether the player could have known better."""

import time
from collections.abc import Callable, Sequence
from itertools import accumulate

from klondike_qt.engine import Game, Move, play
from klondike_qt.solver.coach.advice import planned_moves
from klondike_qt.solver.coach.choice import View
from klondike_qt.solver.coach.judgement import changes_nothing, judge_move
from klondike_qt.solver.outcomes import Outcome, Retry, Review
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import decide, stop_if
from klondike_qt.solver.way_back import last_winnable

from .causes import Line, find_cause
from .earlier import before_move, step_of_move

_MOST_POSITIONS = 2000  # Held at once. A longer game is searched in blocks of moves first.
_LEAST_FOR_CAUSE = 0.5  # Seconds.
_RETRY_OF = {
    Verdict.WINNABLE: Retry.HOLDS,
    Verdict.UNWINNABLE: Retry.FAILS,
    Verdict.UNKNOWN: Retry.UNKNOWN,
}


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
    deadline = time.monotonic() + seconds
    start, moves = Game.new(game.number, game.options), game.moves()
    kept, certain = _moves_still_winnable(start, moves, seconds, cancelled)
    stop_if(cancelled)
    if not certain:
        return Review(Outcome.UNDECIDED)
    if kept is None:
        return Review(Outcome.NEVER_WINNABLE)
    if kept == len(moves):
        return Review(Outcome.STILL_WINNABLE)

    move, before = moves[kept], before_move(game, kept + 1)
    better = judge_move(before, move, cancelled).better
    openings = [()] if better is None else _ways_to_begin(before, better.move, cancelled)
    # A search that used all its time still gets a moment in which to explain itself.
    deadline = max(deadline, time.monotonic() + _LEAST_FOR_CAUSE)
    cause, line = find_cause(
        before.position, move, openings, lambda: time.monotonic() >= deadline or cancelled()
    )
    stop_if(cancelled)
    outcome = Outcome.MISTAKE if better else Outcome.BAD_LUCK
    return Review(outcome, step_of_move(game, kept + 1), kept + 1, move, better, cause, line)


def judge_retry(
    game: Game,
    moves: Sequence[Move],
    looks: bool,
    seconds: float = 15.0,
    cancelled: Callable[[], bool] = lambda: False,
) -> Retry:
    """Whether moves hold: by the search if it `looks`, and otherwise by the cards seen."""
    decided = False
    for move in moves:
        decided = decided or not changes_nothing(game.position, move)
        if not looks and judge_move(game, move, cancelled).better:
            return Retry.FAILS
        game = game.play(move)
    if not decided and not game.position.won:
        return Retry.NOTHING_DECIDED
    if not looks:
        return Retry.HOLDS
    verdict = decide(game.position, seconds=seconds, cancelled=cancelled).verdict
    stop_if(cancelled)
    return _RETRY_OF[verdict]


def _ways_to_begin(game: Game, better: Move, cancelled: Callable[[], bool]) -> list[Line]:
    """The winning line should follow the coach for as long as that wins the real deal."""
    plan = tuple(planned_moves(game, View.of(game), cancelled))
    return list(dict.fromkeys([plan or (better,), (better,), ()]))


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
