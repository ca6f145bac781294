"""Which awards there are, and how far a player has come towards one."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from ..medals import Medal
from ..puzzle_results import TO_MASTER
from ..saved import Record


class Award(StrEnum):
    """In the order of the list. Each value also names the award's drawing."""

    WINNER = auto()
    TEN_WINS = auto()
    HUNDRED_WINS = auto()
    BOTH_DRAWS = auto()
    COMEBACK = auto()
    FIVE_IN_A_ROW = auto()
    UNAIDED = auto()
    HARD_DEAL = auto()
    FAULTLESS = auto()
    ONE_PASS = auto()
    HIGH_SCORE = auto()
    DAILY_STAR = auto()
    DAILY_WEEK = auto()
    DAILY_MONTH = auto()
    FULL_DAY = auto()
    HARD_CHALLENGE = auto()
    BRONZE_MONTH = auto()
    GOLD_MONTH = auto()
    FIRST_PUZZLE = auto()
    FIFTY_PUZZLES = auto()
    THEME_MASTERED = auto()

    @property
    def needed(self) -> int:
        """How many deals, days, points or puzzles it takes."""
        return _NEEDED.get(self, 1)


_NEEDED = {
    Award.TEN_WINS: 10,
    Award.HUNDRED_WINS: 100,
    Award.BOTH_DRAWS: 2,
    Award.FIVE_IN_A_ROW: 5,
    Award.DAILY_WEEK: 7,
    Award.FULL_DAY: 3,
    Award.BRONZE_MONTH: Medal.BRONZE.value,
    Award.GOLD_MONTH: Medal.GOLD.value,
    Award.FIFTY_PUZZLES: 50,
    Award.THEME_MASTERED: TO_MASTER,
}

# The row ids of records, the oldest first, each with the count that it brought the player to.
Counts = Iterable[tuple[int, int]]


class AwardState(NamedTuple):
    """The best count so far, and the record that earned the award if one has."""

    award: Award
    done: int
    earned_by: Record | None


def distinct(rows: Iterable[tuple[int, object]]) -> Iterator[tuple[int, int]]:
    """Count the different values, so that doing one thing again adds nothing."""
    seen = set()
    for row_id, value in rows:
        seen.add(value)
        yield row_id, len(seen)
