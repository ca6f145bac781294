"""What the game and its solver process say to each other: one JSON object a line."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, fields, replace
from enum import StrEnum
from typing import Any, get_args

from klondike_qt.engine import (
    Column,
    DealId,
    Game,
    Move,
    Options,
    Position,
    format_moves,
    parse_card,
    parse_moves,
)

from .deals import Level
from .hints import Caution, Hint, Reason, Restraint
from .outcomes import Outcome, Review


class Verdict(StrEnum):
    """Whether a position can be won by a player who knows every card."""

    WINNABLE = "winnable"  # With a line that the engine has replayed.
    UNWINNABLE = "unwinnable"  # Only after a complete search.
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solve:
    """Asks whether a position can be won. The reply is `Solved`."""

    id: int
    position: Position
    seconds: float


@dataclass(frozen=True)
class LastWinnable:
    """Asks for the last step of a game that could be won. The reply is `WayBack`."""

    id: int
    deal: DealId
    options: Options
    steps: Sequence[tuple[Move, ...]]  # The moves of step 1, step 2 and so on.
    seconds: float


@dataclass(frozen=True)
class FindDeal:
    """Asks for a deal of a level. The reply is `DealFound`."""

    id: int
    options: Options
    level: Level
    seed: int


@dataclass(frozen=True)
class AskCoach:
    """Asks for the coach's next move. The reply is `Coached`."""

    id: int
    game: Game


@dataclass(frozen=True)
class AskReview:
    """Asks where a game was lost, and why. The reply is `Reviewed`."""

    id: int
    game: Game
    seconds: float


@dataclass(frozen=True)
class Cancel:
    """Stops the running request. There is no reply."""

    id: int


@dataclass(frozen=True)
class Solved:
    """A position's verdict, with the winning moves if there are any."""

    id: int
    verdict: Verdict
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class WayBack:
    """How far a game must be undone to be winnable again."""

    id: int
    step: int | None  # The latest step proved winnable; 0 is the deal.
    certain: bool  # Every later step, or with no step the deal itself, was proved unwinnable.


@dataclass(frozen=True)
class DealFound:
    """The number of a deal that has the level asked for."""

    id: int
    number: int


@dataclass(frozen=True)
class Coached:
    """The coach's hint, or None if it has no move."""

    id: int
    hint: Hint | None


@dataclass(frozen=True)
class Reviewed:
    """The review of a game."""

    id: int
    review: Review


SolverRequest = Solve | LastWinnable | FindDeal | AskCoach | AskReview | Cancel
SolverReply = Solved | WayBack | DealFound | Coached | Reviewed
SolverMessage = SolverRequest | SolverReply

_TYPES: dict[str, Callable[..., SolverMessage]] = {
    kind.__name__: kind for kind in get_args(SolverMessage)
}


def _write_position(position: Position) -> dict[str, Any]:
    return position._asdict() | {
        "options": asdict(position.options),
        "columns": [[list(map(str, part)) for part in column] for column in position.columns],
        "stock": list(map(str, position.stock)),
        "waste": list(map(str, position.waste)),
    }


def _read_position(data: dict[str, Any]) -> Position:
    return Position(
        Options(**data["options"]),
        tuple(
            Column(tuple(map(parse_card, down)), tuple(map(parse_card, up)))
            for down, up in data["columns"]
        ),
        tuple(map(parse_card, data["stock"])),
        tuple(map(parse_card, data["waste"])),
        tuple(data["foundations"]),
        data["pass_number"],
        data["points"],
    )


def _read_moves(text: str) -> tuple[Move, ...]:
    return tuple(parse_moves(text))


def _write_game(game: Game) -> dict[str, Any]:
    """The steps that were undone are left out, but not the cards that they showed."""
    return {
        "deal": game.number,
        "options": asdict(game.options),
        "steps": [format_moves(step.moves) for step in game.steps()[1:]],
        "seen": list(map(str, sorted(game.seen))),
    }


def _read_game(data: dict[str, Any]) -> Game:
    game = Game.from_steps(
        data["deal"], Options(**data["options"]), map(parse_moves, data["steps"])
    )
    return replace(game, seen=game.seen.union(map(parse_card, data["seen"])))


def _write_hint(hint: Hint | None) -> list[Any] | None:
    if hint is None:
        return None
    move, reason, card, turns, caution = hint
    held_back = caution and [caution.restraint.name, str(caution.card), str(caution.other)]
    return [str(move), reason.name, card and str(card), turns, held_back]


def _read_hint(data: list[Any] | None) -> Hint | None:
    if data is None:
        return None
    move, reason, card, turns, held_back = data
    caution = held_back and Caution(Restraint[held_back[0]], *map(parse_card, held_back[1:]))
    return Hint(parse_moves(move)[0], Reason[reason], card and parse_card(card), turns, caution)


def _write_review(review: Review) -> list[Any]:
    outcome, step, move_number, move, better = review
    return [outcome, step, move_number, move and str(move), _write_hint(better)]


def _read_review(data: list[Any]) -> Review:
    outcome, step, move_number, move, better = data
    move = move and parse_moves(move)[0]
    return Review(Outcome(outcome), step, move_number, move, _read_hint(better))


# By field name; the other fields are JSON values as they stand.
_WRITERS: dict[str, Callable[[Any], Any]] = {
    "position": _write_position,
    "options": asdict,
    "moves": format_moves,
    "game": _write_game,
    "hint": _write_hint,
    "review": _write_review,
    "steps": lambda steps: list(map(format_moves, steps)),
}
_READERS: dict[str, Callable[[Any], Any]] = {
    "position": _read_position,
    "options": lambda data: Options(**data),
    "moves": _read_moves,
    "steps": lambda steps: list(map(_read_moves, steps)),
    "game": _read_game,
    "hint": _read_hint,
    "review": _read_review,
    "level": Level,
    "verdict": Verdict,
}


def _convert(values: dict[str, Any], table: dict[str, Callable[[Any], Any]]) -> dict[str, Any]:
    return {name: table[name](value) if name in table else value for name, value in values.items()}


def encode(message: SolverMessage) -> bytes:
    """One line, with its line feed."""
    values = {field.name: getattr(message, field.name) for field in fields(message)}
    data = {"type": type(message).__name__, **_convert(values, _WRITERS)}
    return json.dumps(data, separators=(",", ":")).encode("ascii") + b"\n"


def decode(line: bytes) -> SolverMessage:
    """Raises `ValueError` if the line is not a message."""
    try:
        data = json.loads(line)
        return _TYPES[data.pop("type")](**_convert(data, _READERS))
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise ValueError(f"not a solver message: {line[:80]!r}") from error
