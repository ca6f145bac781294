"""What a puzzle means for the player's record: a theme that is new, or a rating that has moved."""

from typing import NamedTuple

from klondike_qt.play.session import Session
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.puzzle_results import PuzzleResults, puzzles_by_name
from klondike_qt.tasks.puzzles import Theme


class PuzzleWin(NamedTuple):
    """What solving the open puzzle has done."""

    theme: Theme
    rating: int
    change: int
    mastered: bool  # By this puzzle.


def puzzle_win(session: Session) -> PuzzleWin | None:
    found, record = puzzles_by_name().get(session.attempt.task), session.last_record
    if found is None or record is None:
        return None
    earlier = [r for r in session.store.records_of(Kind.PUZZLE) if r.ended < record.ended]
    before, after = PuzzleResults(earlier), PuzzleResults([*earlier, record])
    mastered = found.theme in after.mastered - before.mastered
    return PuzzleWin(found.theme, after.rating, after.rating - before.rating, mastered)


def new_theme(session: Session) -> Theme | None:
    """The open puzzle's theme, if the player has tried none of it and has not begun this one."""
    found = puzzles_by_name().get(session.attempt.task)
    if found is None or session.attempt.started:
        return None
    met = PuzzleResults(session.store.records_of(Kind.PUZZLE)).has_met(found.theme)
    return None if met else found.theme
