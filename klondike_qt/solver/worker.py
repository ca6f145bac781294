"""The solver's own process: requests on standard input, replies on standard output.

One thread reads while the main one searches, so a new request cancels the running one and the
end of the input ends the process, whatever the search is doing.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from klondike_qt.engine import Game

from .coach import coach_hint
from .grading import find_deal
from .protocol import (
    AskCoach,
    AskComparison,
    AskJudgement,
    AskRetry,
    AskReview,
    Coached,
    Compared,
    DealFound,
    FindDeal,
    JudgementMade,
    LastWinnable,
    Retried,
    Reviewed,
    Solve,
    Solved,
    SolverMessage,
    SolverReply,
    WayBack,
    decode,
    encode,
)
from .review.accuracy import judge_game
from .review.comparison import compare_win
from .review.losing_move import judge_retry, review_game
from .solve import CancelledError, solve
from .way_back import last_winnable

# By number, because a windowed program may have no `sys.stdin` even when it is given pipes.
_INPUT, _OUTPUT, _ERRORS = 0, 1, 2


def answer(request: SolverMessage, cancelled: Callable[[], bool]) -> SolverReply | None:
    """The reply to a request. It may raise `CancelledError` once `cancelled` returns true."""
    match request:
        case Solve():
            solution = solve(request.position, seconds=request.seconds, cancelled=cancelled)
            return Solved(request.id, solution.verdict, solution.moves)
        case LastWinnable():
            game = Game.from_steps(request.deal, request.options, request.steps)
            positions = [step.position for step in game.steps()]
            return WayBack(request.id, *last_winnable(positions, request.seconds, cancelled))
        case FindDeal():
            number = find_deal(request.options, request.level, request.seed, cancelled)
            return DealFound(request.id, number)
        case AskCoach():
            return Coached(request.id, coach_hint(request.game, cancelled))
        case AskReview():
            return Reviewed(request.id, review_game(request.game, request.seconds, cancelled))
        case AskJudgement():
            return JudgementMade(request.id, judge_game(request.game, request.opening, cancelled))
        case AskComparison():
            return Compared(request.id, compare_win(request.game, cancelled))
        case AskRetry(_, game, moves, looks, seconds):
            return Retried(request.id, judge_retry(game, moves, looks, seconds, cancelled))
    return None


def _read(lines: SimpleQueue[bytes]) -> None:
    try:
        with open(_INPUT, "rb", closefd=False) as source:
            for line in source:
                lines.put(line)
    finally:
        os._exit(0)  # The game has gone, and there is nothing to save.


def _write(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]


def yield_to_the_game() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        with suppress(OSError):
            os.nice(5)


def main() -> None:
    """Serve until the input ends. This never returns."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is meant for the game.
    yield_to_the_game()
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read, args=(lines,), daemon=True).start()
    while True:
        line = lines.get()
        try:
            reply = answer(decode(line), lambda: not lines.empty())
        except CancelledError:
            continue
        except ValueError as error:
            with suppress(OSError):
                _write(_ERRORS, f"solver: {error}\n".encode())
            continue
        if reply is not None and lines.empty():
            try:
                _write(_OUTPUT, encode(reply))
            except OSError:
                os._exit(0)


if __name__ == "__main__":
    main()
