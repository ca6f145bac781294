"""What `challenges` prints."""

from datetime import date

from klondike_qt.engine import format_moves
from klondike_qt.tasks.challenges import Level, challenge
from klondike_qt.tasks.goals import Goal, Hidden, Home, Score, Win, goal_data

from .reports import Report


def challenge_report(day: date, level: Level) -> Report:
    """The text sets the challenge, and only the JSON gives its solution."""
    found = challenge(day, level)
    text = f"{level.title()}: deal {found.deal}, draw {found.draw}: {_task(found.goal)}"
    data: dict[str, object] = {
        "level": level,
        "deal": found.deal,
        "draw": found.draw,
        "start": [],
        "goal": goal_data(found.goal),
        "solution": format_moves(found.solution()).split(),
    }
    return Report(text, data)


def _task(goal: Goal) -> str:
    match goal:
        case Home(cards):
            return f"get {' '.join(map(str, cards))} to the foundations"
        case Hidden(0):
            return "turn up every card in the columns"
        case Hidden(count):
            return f"leave at most {count} of the columns' cards face down"
        case Score(points):
            return f"score {points} points"
        case Win(int(moves)):
            return f"win within {moves} moves"
    return "win"
