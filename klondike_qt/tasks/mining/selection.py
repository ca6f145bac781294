"""Chooses a varied set from more puzzles than are wanted."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from klondike_qt.tasks.goals import Goal
from klondike_qt.tasks.puzzles import Puzzle, Theme

_MOST_OF_A_SORT = 50  # With one theme and one goal.


def select(found: Iterable[Puzzle]) -> list[Puzzle]:
    """At most one from a deal, the easiest first. Rare sorts are kept and common ones thinned."""
    found = list(found)
    counts = Counter(map(_sort_of, found))
    rarest: dict[int, Puzzle] = {}
    for each in sorted(found, key=lambda each: counts[_sort_of(each)]):
        rarest.setdefault(each.deal, each)
    sorts = defaultdict(list)
    for each in sorted(rarest.values(), key=_order):
        sorts[_sort_of(each)].append(each)
    return sorted((each for alike in sorts.values() for each in _spread(alike)), key=_order)


def _sort_of(puzzle: Puzzle) -> tuple[Theme, Goal]:
    return puzzle.theme, puzzle.goal


def _order(puzzle: Puzzle) -> tuple[int, int]:
    return puzzle.rating, puzzle.deal


def _spread(alike: list[Puzzle]) -> list[Puzzle]:
    """Evenly from the first to the last."""
    if len(alike) <= _MOST_OF_A_SORT:
        return alike
    return [alike[n * (len(alike) - 1) // (_MOST_OF_A_SORT - 1)] for n in range(_MOST_OF_A_SORT)]
