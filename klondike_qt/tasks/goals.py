"""What a task asks for, and how far a game has come towards it.

A goal is judged on a game and its *opening*: the number of steps that were already made when the
task began. Moves are counted from there.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from klondike_qt.engine import DECK, Card, Game, Move, Position, play
from klondike_qt.engine.cards import CARDS_BY_CODE

_DEALT_FACE_DOWN = 21


class GoalError(ValueError):
    """The text is not a goal that this version knows."""


@dataclass(frozen=True, slots=True)
class TurnUp:
    """Turn up a column's card within so many card moves. Stock turns are free."""

    moves: int


@dataclass(frozen=True, slots=True)
class Home:
    """Have these cards on the foundations."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Hidden:
    """Leave at most so many cards face down in the columns."""

    count: int


@dataclass(frozen=True, slots=True)
class Score:
    """Have a standard score of so many points, whichever scoring is shown."""

    points: int


@dataclass(frozen=True, slots=True)
class Win:
    """Win; with `moves`, within so many, turns included."""

    moves: int | None = None


Goal = TurnUp | Home | Hidden | Score | Win


class Status(StrEnum):
    """Where a game stands. Only an undo leaves `REACHED` or `LIMIT_PASSED`."""

    UNDER_WAY = "under-way"
    REACHED = "reached"
    LIMIT_PASSED = "limit-passed"  # Every allowed move is made, and the goal is not reached.


class Progress(NamedTuple):
    """A game measured against a goal: now, or at the move that reached it."""

    status: Status
    done: int  # Cards turned up, cards at home or points. It is never above `needed`.
    needed: int
    moves: int  # Made since the opening, counted as the goal counts them.
    moves_left: int | None  # None with no limit.


def progress(goal: Goal, game: Game, opening: int = 0) -> Progress:
    """A goal once reached stays so, even if a later move takes a card back or costs points."""
    steps = game.steps()
    opening = min(opening, game.step.number)  # The player may have undone part of it.
    start = steps[opening].position
    limit = goal.moves if isinstance(goal, TurnUp | Win) else None

    def moments() -> Iterator[tuple[Move | None, Position]]:
        yield None, start
        for before, step in zip(steps[opening:], steps[opening + 1 :], strict=False):
            position = before.position
            for move in step.moves[:-1]:  # The goal may be reached part of the way through.
                position = play(position, move)
                yield move, position
            yield step.moves[-1], step.position

    moves = done = needed = 0
    reached = False
    for move, position in moments():
        if move is not None and (move.card is not None or not isinstance(goal, TurnUp)):
            moves += 1
        done, needed = _measure(goal, start, position)
        if reached := done >= needed and (limit is None or moves <= limit):
            break
    left = None if limit is None else max(0, limit - moves)
    status = Status.REACHED if reached else Status.LIMIT_PASSED if left == 0 else Status.UNDER_WAY
    return Progress(status, min(done, needed), needed, moves, left)


def is_met(goal: Goal, start: Position, now: Position) -> bool:
    """Whether the position is what the goal asks for, however many moves it took."""
    done, needed = _measure(goal, start, now)
    return done >= needed


def face_down_count(position: Position) -> int:
    return sum(len(column.down) for column in position.columns)


def _measure(goal: Goal, start: Position, now: Position) -> tuple[int, int]:
    """How much is done, and how much is needed."""
    match goal:
        case TurnUp():
            return face_down_count(start) - face_down_count(now), 1
        case Home(cards):
            return sum(card.rank <= now.foundations[card.suit] for card in cards), len(cards)
        case Hidden(count):
            at_first = face_down_count(start)
            return at_first - face_down_count(now), max(0, at_first - count)
        case Score(points):
            return now.points, points
        case Win():
            return now.cards_home, len(DECK)


def goal_data(goal: Goal) -> dict[str, object]:
    """The goal's JSON object."""
    match goal:
        case TurnUp(moves):
            return {"kind": "turn-up", "moves": moves}
        case Home(cards):
            return {"kind": "home", "cards": list(map(str, cards))}
        case Hidden(count):
            return {"kind": "hidden", "count": count}
        case Score(points):
            return {"kind": "score", "points": points}
        case Win(moves):
            return {"kind": "win"} if moves is None else {"kind": "win", "moves": moves}


def format_goal(goal: Goal) -> str:
    """The text that an attempt stores."""
    return json.dumps(goal_data(goal))


def parse_goal(text: str) -> Goal:
    """The reverse of `format_goal`. An empty text is a plain win. Raises `GoalError`."""
    try:
        goal = _goal_of(json.loads(text)) if text else Win()
    except (ValueError, RecursionError):
        goal = None
    if goal is None:
        raise GoalError(f"{text[:60]!r} is not a goal")
    return goal


def _goal_of(data: object) -> Goal | None:
    # A key that is not known could be a condition, which must not be dropped in silence.
    if not isinstance(data, dict) or len(data) > 2 or bool in map(type, data.values()):
        return None
    match data:
        case {"kind": "turn-up", "moves": int(moves)} if moves > 0:
            return TurnUp(moves)
        case {"kind": "home", "cards": [*codes]} if codes:
            cards = [card for code, card in CARDS_BY_CODE.items() if code in codes]
            if len(cards) == len(codes):
                return Home(tuple(CARDS_BY_CODE[code] for code in codes))
        case {"kind": "hidden", "count": int(count)} if 0 <= count < _DEALT_FACE_DOWN:
            return Hidden(count)
        case {"kind": "score", "points": int(points)} if points > 0:
            return Score(points)
        case {"kind": "win", "moves": int(moves)} if moves > 0:
            return Win(moves)
        case {"kind": "win"} if len(data) == 1:
            return Win()
    return None
