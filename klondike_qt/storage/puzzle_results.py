"""The player's puzzle rating and themes. They follow from the records, so an export has them."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache

from klondike_qt.tasks.puzzles import Puzzle, Theme, all_puzzles

from .kinds import Kind
from .saved import Record

TO_MASTER = 5  # Puzzles of one theme, solved at the first try with no hint.
_FIRST_RATING = 700
_EASIER_BY = 100  # The next puzzle lies this far below the player, who should solve two in three.
_NEAR = 75  # Within this many points, a change of theme matters more than the rating.
_FIRST_THEME = Theme.MAKE_SPACE  # Anyone who knows the rules has met it.
_MISTAKE = "mistake:"


def mistake_name(game: Record, move_number: int) -> str:
    """The `task` of a puzzle made from a move of the player's own."""
    return f"{_MISTAKE}{game.key}:{move_number}"


@cache
def puzzles_by_name() -> dict[str, Puzzle]:
    """By the `task` that their attempts have."""
    return {str(number): found for number, found in enumerate(all_puzzles(), 1)}


class PuzzleResults:
    """Only a puzzle's first try moves the rating. Records of other kinds are ignored."""

    def __init__(self, records: Iterable[Record]) -> None:
        self.tried: dict[int, None] = {}  # In the order of their latest tries.
        self.solved: set[int] = set()
        self.clean: Counter[Theme] = Counter()
        self.corrected: set[str] = set()
        self.mistakes_tried: dict[str, int] = {}  # Each with the place of its latest try.
        self.rating = _FIRST_RATING
        ours = (record for record in records if record.kind is Kind.PUZZLE)
        # By time, so that two computers with the same records agree.
        for place, record in enumerate(sorted(ours, key=lambda r: (r.ended, r.key))):
            if record.task.startswith(_MISTAKE):
                self.mistakes_tried[record.task] = place
                self.corrected.update([record.task] if record.won else [])
            elif found := puzzles_by_name().get(record.task):
                self._take(int(record.task), found, record)

    @property
    def mastered(self) -> frozenset[Theme]:
        return frozenset(theme for theme, count in self.clean.items() if count >= TO_MASTER)

    def has_met(self, theme: Theme) -> bool:
        return any(all_puzzles()[number - 1].theme is theme for number in self.tried)

    def next_number(self, theme: Theme | None = None, passed: Collection[int] = ()) -> int:
        """A new puzzle near the player's rating; failing that, the one tried longest ago.

        Those that the player has `passed` over come last.
        """
        table, target = all_puzzles(), self.rating - _EASIER_BY
        theme = theme or (None if self.tried or passed else _FIRST_THEME)
        ages = {number: age for age, number in enumerate(self.tried, 1)}
        recent = {table[number - 1].theme for number in list(self.tried)[-2:]}

        def order(number: int) -> tuple[object, ...]:
            found = table[number - 1]
            distance = abs(found.rating - target) + _NEAR * (found.theme in recent)
            return number in passed, number in self.solved, ages.get(number, 0), distance

        suited = (n for n, found in enumerate(table, 1) if theme in (None, found.theme))
        return min(suited, key=order)

    def _take(self, number: int, found: Puzzle, record: Record) -> None:
        if number not in self.tried:
            self._rate(found, record)
        self.tried.pop(number, None)
        self.tried[number] = None
        self.solved.update([number] if record.won else [])

    def _rate(self, found: Puzzle, record: Record) -> None:
        """Elo's rule, with large steps at first. A solution that took an undo earns half."""
        expected = 1 / (1 + 10 ** ((found.rating - self.rating) / 400))
        step = max(50, 200 - 10 * len(self.tried))
        if record.won and not record.hints and not record.assisted:
            self.clean[found.theme] += 1
            self.rating += max(1, round(step * (1 - expected) / (2 if record.undos else 1)))
        else:
            self.rating = max(_FIRST_RATING // 2, self.rating - round(step * expected))
