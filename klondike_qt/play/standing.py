"""How far a puzzle or a challenge has come. The goals are loaded only once one is on the table."""

from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine import Game
from klondike_qt.storage.saved import Attempt

from .events import Notice

if TYPE_CHECKING:
    from klondike_qt.tasks.goals import Goal, Progress

_LAST_MOVES = 10  # A long limit is counted down aloud only from here.


class Standing(NamedTuple):
    """A task's goal, and its game measured against that."""

    goal: "Goal"
    progress: "Progress"
    reached: bool
    limit_passed: bool
    is_a_win: bool  # The goal is to win, so each card that goes home is no news.

    def news_since(self, before: "Standing | None") -> Notice | None:
        """What the move from `before` has done for a goal that is not reached."""
        if before is None:
            return Notice.LIMIT_PASSED if self.limit_passed else None
        now, then = self.progress, before.progress
        if self.limit_passed:
            too_late = then.done < now.done == now.needed
            return Notice.LIMIT_PASSED if too_late or not before.limit_passed else None
        counted_down = now.moves_left != then.moves_left and (now.moves_left or 0) <= _LAST_MOVES
        advanced = now.done != then.done and not self.is_a_win
        return Notice.GOAL_PROGRESS if counted_down or advanced else None


def standing_of(game: Game, attempt: Attempt) -> Standing | None:
    """None for an attempt that is not a task."""
    if not attempt.kind.is_task:
        return None
    from klondike_qt.tasks.goals import Status, Win, parse_goal, progress

    goal = parse_goal(attempt.goal)
    made = progress(goal, game, attempt.opening)
    status = made.status
    return Standing(
        goal, made, status is Status.REACHED, status is Status.LIMIT_PASSED, isinstance(goal, Win)
    )


def has_succeeded(game: Game, attempt: Attempt) -> bool:
    """Whether a task's goal is reached, or any other game is won."""
    standing = standing_of(game, attempt)
    return standing.reached if standing else game.position.won
