"""Puzzles and challenges as attempts: a deal, an opening that cannot be undone, and a goal."""

from datetime import date
from typing import NamedTuple

from klondike_qt.engine import Game, Move
from klondike_qt.play.session import new_attempt
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.medals import level_of
from klondike_qt.storage.puzzle_results import puzzles_by_name
from klondike_qt.storage.saved import Attempt
from klondike_qt.tasks.challenges import Level, challenge
from klondike_qt.tasks.goals import Goal, format_goal
from klondike_qt.tasks.puzzles import puzzle


class Task(NamedTuple):
    """What is set. Its attempt and its record keep all of this but the solution."""

    kind: Kind
    name: str  # A puzzle's number, or a challenge's level.
    start: Game  # After the opening.
    goal: Goal
    solution: list[Move]  # From the start, turns included.
    day: date | None = None

    def new_attempt(self) -> Attempt:
        opening, goal = self.start.step.number, format_goal(self.goal)
        return new_attempt(self.kind, task=self.name, day=self.day, opening=opening, goal=goal)


def puzzle_task(number: int) -> Task:
    """Raises `NoSuchPuzzleError`."""
    found = puzzle(number)
    return Task(Kind.PUZZLE, str(number), found.start(), found.goal, found.solution())


def challenge_task(day: date, level: Level) -> Task:
    found = challenge(day, level)
    return Task(Kind.CHALLENGE, str(level), found.start(), found.goal, found.solution(), day)


def task_of(attempt: Attempt) -> Task | None:
    """None if the tables lack it, as when an import has brought a later version's task."""
    if attempt.day and (level := level_of(attempt)):
        return challenge_task(attempt.day, level)
    if attempt.kind is Kind.PUZZLE and attempt.task in puzzles_by_name():
        return puzzle_task(int(attempt.task))
    return None
