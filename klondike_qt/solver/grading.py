"""Grades deals and finds one of a given level. Run as a module, it writes the reserve table."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice, product
from typing import NamedTuple

from klondike_qt.engine import DECK, DRAWS, PASSES, Game, Options, Position, deal
from klondike_qt.engine.deals import splitmix64

from .bitboard import bitboard_of
from .casual import CasualPlayer
from .coach import follow_coach
from .deals import RESERVE_FILE, Level, reserve_label
from .protocol import Verdict
from .solve import CancelledError, decide

TRIES = 20
PROOF_NODES = 30_000  # A deal that takes more is passed over: the next is quicker to try.
_RESERVE_SIZE = 40
_FAIR_SEEDS = 1000  # Set aside for each row of fair deals.


class _Bands(NamedTuple):
    """The limits of the levels, in cards that a casual player gets to the foundations.

    The gaps between them keep the levels distinct.
    """

    hard_below: float
    medium_from: float
    medium_to: float
    easy_from: float


# By draw and passes. Each level holds about a fifth to a quarter of the winnable deals.
_BANDS = {
    (3, None): _Bands(6, 9, 15, 24),
    (3, 3): _Bands(4, 5.5, 8, 11),
    (3, 1): _Bands(3, 4, 5.5, 7),
    (1, None): _Bands(14, 22, 34, 44),
    (1, 3): _Bands(15, 21, 31, 38),
    (1, 1): _Bands(6, 7, 10, 13),
}


def casual_results(position: Position) -> list[int]:
    """The cards that a casual player gets to the foundations, in each of a number of tries."""
    player = CasualPlayer(bitboard_of(position))
    return [player.play_once() for _ in range(TRIES)]


def _band_of(position: Position, cards: float) -> Level | None:
    bands = _BANDS[position.options.draw, position.options.passes]
    if cards < bands.hard_below:
        return Level.HARD
    if bands.medium_from <= cards <= bands.medium_to:
        return Level.MEDIUM
    return Level.EASY if cards >= bands.easy_from else None


def _coach_wins(game: Game, cancelled: Callable[[], bool]) -> bool:
    """The search turns away a hopeless deal far sooner than the coach can lose it."""
    verdict = decide(game.position, nodes=PROOF_NODES, cancelled=cancelled).verdict
    return verdict is Verdict.WINNABLE and follow_coach(game, cancelled).position.won


def has_level(
    number: int, options: Options, level: Level, cancelled: Callable[[], bool] | None = None
) -> bool:
    """Whether a deal has a level.

    All but a fair deal are judged without take-backs, so the level holds with them too.
    """
    if level is Level.ANY:
        return True
    if level is Level.FAIR:
        return _coach_wins(Game.new(number, options), cancelled or (lambda: False))
    position = deal(number, replace(options, take_back=False))
    if level is not Level.WINNABLE:
        results = casual_results(position)
        if _band_of(position, sum(results) / TRIES) is not level:
            return False
        if len(DECK) in results:
            return True  # A game won is proof enough.
    return decide(position, nodes=PROOF_NODES, cancelled=cancelled).verdict is Verdict.WINNABLE


def find_deal(
    options: Options, level: Level, seed: int, cancelled: Callable[[], bool] | None = None
) -> int:
    """The first deal of that level in the seed's sequence: the same on every machine.

    A fair deal depends on the build, as the coach does.
    Raises `CancelledError` once `cancelled` returns true.
    """
    candidates = splitmix64(seed)
    while True:
        number = next(candidates) >> 32
        found = has_level(number, options, level, cancelled)
        if cancelled is not None and cancelled():
            raise CancelledError
        if found:
            return number


def _reserve_row(options: Options, level: Level, row: int) -> Iterator[int]:
    if level is not Level.FAIR:
        seeds = range(row * _RESERVE_SIZE, (row + 1) * _RESERVE_SIZE)
        return (find_deal(options, level, seed) for seed in seeds)
    # The coach plays another game without take-backs, and a row must serve for both rules.
    found = (find_deal(options, level, seed) for seed in count(row * _FAIR_SEEDS))
    strict = replace(options, take_back=False)
    return islice((number for number in found if has_level(number, strict, level)), _RESERVE_SIZE)


def reserve_table() -> str:
    lines = ["# Draw, passes, level: deals. Written by `python -m klondike_qt.solver.grading`."]
    graded = [level for level in Level if level not in (Level.ANY, Level.FAIR)]
    rows = [*product(DRAWS, PASSES, graded), *product(DRAWS, PASSES, [Level.FAIR])]
    for row, (draw, passes, level) in enumerate(rows):
        options = Options(draw, passes)
        numbers = " ".join(map(str, _reserve_row(options, level, row)))
        lines.append(f"{reserve_label(options, level)}: {numbers}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    RESERVE_FILE.write_text(reserve_table(), encoding="ascii", newline="\n")
