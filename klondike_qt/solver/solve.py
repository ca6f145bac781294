"""Can this position be won, and how?"""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from klondike_qt.engine import Move, Position

from . import search
from .bitboard import bitboard_of
from .lines import moves_of
from .protocol import Verdict
from .search import NOISE, Search
from .shorten import Shortener

COMPILED = not search.__file__.endswith((".py", ".pyc"))

# Slots of eight bytes, as powers of two: 128 MB (160 MB while it grows) and 32 MB.
_TABLE_BITS, _EASIER_TABLE_BITS = 24, 22
_FIRST_RUN, _RUN_GROWTH, _LONGEST_RUN = 300, 1.03, 1e12  # In nodes.
_OTHER_LINE_RUNS, _OTHER_LINE_RUN = (60, 2000) if COMPILED else (8, 1000)


class CancelledError(Exception):
    """The caller's `cancelled` returned true before there was an answer."""


def stop_if(cancelled: Callable[[], bool]) -> None:
    if cancelled():
        raise CancelledError


class Solution(NamedTuple):
    """A verdict with the moves that prove it, and what the search cost."""

    verdict: Verdict
    moves: tuple[Move, ...]  # They win, if the verdict is winnable.
    nodes: int
    ms: float  # CPU time of the search, without shortening the line.
    compiled: bool


class Decision(NamedTuple):
    """A verdict with the search's own winning line, if there is one."""

    verdict: Verdict
    transfers: list[int]
    nodes: int


def solve(
    position: Position,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Solution:
    """The verdict is unknown if the nodes or seconds run out first, or `cancelled` returns true.

    With only `nodes` as its limit, the result is the same on every machine and in both builds.
    """
    started = time.process_time()
    verdict, transfers, visited = decide(
        position, nodes=nodes, seconds=seconds, cancelled=cancelled
    )
    ms = (time.process_time() - started) * 1000
    if transfers:
        transfers = Shortener(bitboard_of(position), transfers).shortened()
    return Solution(verdict, tuple(moves_of(position, transfers)), visited, ms, COMPILED)


def winning_lines(
    position: Position, nodes: int | None, stopped: Callable[[], bool]
) -> Iterator[tuple[Move, ...]]:
    """The line that `solve` finds within `nodes`, then any others that come cheaply."""
    first = solve(position, nodes=nodes, cancelled=stopped)
    if first.verdict is not Verdict.WINNABLE:
        return
    yield first.moves
    start = bitboard_of(position)
    others = Search(start, _EASIER_TABLE_BITS, stopped)
    for _ in range(_OTHER_LINE_RUNS):
        if stopped():
            return
        if others.run(_OTHER_LINE_RUN, NOISE):
            yield tuple(moves_of(position, Shortener(start, others.line).shortened()))


def with_open_stock(position: Position) -> Position:
    """The position under the rules that keep every stock card to hand."""
    return position._replace(options=replace(position.options, draw=1, passes=None))


def decide(
    position: Position,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Decision:
    """`solve` without the work of making a line to follow."""
    deadline = None if seconds is None else time.monotonic() + seconds

    def interrupted() -> bool:
        late = deadline is not None and time.monotonic() >= deadline
        return late or (cancelled is not None and cancelled())

    start = bitboard_of(position)
    real = Search(start, _TABLE_BITS, interrupted)
    searches = [real]
    visited, run, noise = 0, float(_FIRST_RUN), 0
    while True:
        for each in tuple(searches):
            allowed = int(run) if nodes is None else min(int(run), nodes - visited)
            if allowed <= 0 or interrupted():
                return Decision(Verdict.UNKNOWN, [], visited)
            before = each.nodes
            won = each.run(allowed, noise)
            visited += each.nodes - before
            if won is False:
                return Decision(Verdict.UNWINNABLE, [], visited)
            if won and each is real:
                return Decision(Verdict.WINNABLE, real.line, visited)
            if won:
                searches.remove(each)
        if not noise and not start.givens.open_stock:
            # What cannot be won with every stock card to hand cannot be won at all, and that
            # search is far smaller. A win there proves nothing.
            easier = bitboard_of(with_open_stock(position))
            searches.insert(0, Search(easier, _EASIER_TABLE_BITS, interrupted))
        run, noise = min(run * _RUN_GROWTH, _LONGEST_RUN), NOISE
