"""Deal levels, and the shipped table of deals for each. This module does not load the search."""

from enum import StrEnum
from functools import cache
from random import Random

from klondike_qt.engine import MAX_DEAL, Options
from klondike_qt.paths import RESOURCES

RESERVE_FILE = RESOURCES / "deals.txt"


class Level(StrEnum):
    """How hard a deal is. All but `ANY` can be won; `grading` defines the levels."""

    ANY = "any"
    FAIR = "fair"  # The coach has won it.
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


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
