"""Choosing a new deal."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from random import Random

from klondike_qt.engine import MAX_DEAL, Options
from klondike_qt.engine.deals import splitmix64
from klondike_qt.paths import RESOURCES

RESERVE_FILE = RESOURCES / "deals.txt"


class Level(StrEnum):
    """All but `ANY` can be won. `grading` says what makes a deal easy, medium or hard."""

    ANY = "any"
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class CancelledError(Exception):
    """The search for a deal was called off before it found one."""


def find_deal(
    options: Options, level: Level, seed: int, cancelled: Callable[[], bool] | None = None
) -> int:
    """The first deal of that level in the seed's sequence: the same on every machine.

    Raises `CancelledError` once `cancelled` returns true.
    """
    from .grading import has_level  # It loads the search.

    candidates = splitmix64(seed)
    while True:
        number = next(candidates) >> 32
        found = has_level(number, options, level, cancelled)
        if cancelled is not None and cancelled():
            raise CancelledError
        if found:
            return number


def reserve_deal(options: Options, level: Level, random: Random) -> int:
    """A deal from the shipped table, for when none has been found ahead."""
    if level is Level.ANY:
        return random.randint(0, MAX_DEAL)
    return random.choice(reserve()[reserve_label(options, level)])


def reserve_label(options: Options, level: Level) -> str:
    return f"{options.draw} {options.passes or 'unlimited'} {level}"


@cache
def reserve() -> dict[str, list[int]]:
    lines = RESERVE_FILE.read_text(encoding="ascii").splitlines()
    rows = (line.split(":") for line in lines if not line.startswith("#"))
    return {label: list(map(int, numbers.split())) for label, numbers in rows}
