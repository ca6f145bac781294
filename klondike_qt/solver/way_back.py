"""The last position of a game that could still be won."""

import time
from collections.abc import Callable, Sequence

from klondike_qt.engine import Position

from .protocol import Verdict
from .solve import decide

_FIRST_NODES = 2_000


def last_winnable(
    positions: Sequence[Position], seconds: float, cancelled: Callable[[], bool] | None = None
) -> tuple[int | None, bool]:
    """The latest index proved winnable, and whether all after it were proved unwinnable.

    Each position follows from the one before, so the winnable ones come first and bisection
    finds the border. A hard position must not use up the time that its neighbours need: it is
    passed over, and tried again with more nodes if it still matters.
    """
    deadline = time.monotonic() + seconds

    def stopped() -> bool:
        return time.monotonic() >= deadline or (cancelled is not None and cancelled())

    won, lost = -1, len(positions)
    nodes = _FIRST_NODES
    undecided: set[int] = set()
    while lost - won > 1 and not stopped():
        untried = [index for index in range(won + 1, lost) if index not in undecided]
        if not untried:
            nodes *= 4
            undecided.clear()
            continue
        index = untried[len(untried) // 2]
        match decide(positions[index], nodes=nodes, cancelled=stopped).verdict:
            case Verdict.WINNABLE:
                won = index
            case Verdict.UNWINNABLE:
                lost = index
            case Verdict.UNKNOWN:
                undecided.add(index)
    return won if won >= 0 else None, lost - won == 1
