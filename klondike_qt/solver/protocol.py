"""What the game and its solver process say to each other: one JSON object a line."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, fields
from enum import StrEnum
from typing import Any

from klondike_qt.engine import (
    Column,
    Move,
    Options,
    Position,
    format_moves,
    parse_card,
    parse_moves,
)

from .deals import Level


class Verdict(StrEnum):
    WINNABLE = "winnable"  # With a line that the engine has replayed.
    UNWINNABLE = "unwinnable"  # Only after a complete search.
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solve:
    id: int
    position: Position
    seconds: float


@dataclass(frozen=True, slots=True)
class LastWinnable:
    id: int
    deal: int
    options: Options
    steps: Sequence[tuple[Move, ...]]  # The moves of step 1, step 2 and so on.
    seconds: float


@dataclass(frozen=True, slots=True)
class FindDeal:
    id: int
    options: Options
    level: Level
    seed: int


@dataclass(frozen=True, slots=True)
class Cancel:
    id: int


@dataclass(frozen=True, slots=True)
class Solved:
    id: int
    verdict: Verdict
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class WayBack:
    id: int
    step: int | None  # The latest step proved winnable; 0 is the deal.
    certain: bool  # Every later step, or with no step the deal itself, was proved unwinnable.


@dataclass(frozen=True, slots=True)
class DealFound:
    id: int
    number: int


Request = Solve | LastWinnable | FindDeal | Cancel
Reply = Solved | WayBack | DealFound
Message = Request | Reply

_TYPES: dict[str, Callable[..., Message]] = {
    kind.__name__: kind
    for kind in (Solve, LastWinnable, FindDeal, Cancel, Solved, WayBack, DealFound)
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


# By field name; the other fields are JSON values as they stand.
_WRITERS: dict[str, Callable[[Any], Any]] = {
    "position": _write_position,
    "options": asdict,
    "moves": format_moves,
    "steps": lambda steps: list(map(format_moves, steps)),
}
_READERS: dict[str, Callable[[Any], Any]] = {
    "position": _read_position,
    "options": lambda data: Options(**data),
    "moves": _read_moves,
    "steps": lambda steps: list(map(_read_moves, steps)),
    "level": Level,
    "verdict": Verdict,
}


def _convert(values: dict[str, Any], table: dict[str, Callable[[Any], Any]]) -> dict[str, Any]:
    return {name: table[name](value) if name in table else value for name, value in values.items()}


def encode(message: Message) -> bytes:
    """One line, with its line feed."""
    values = {field.name: getattr(message, field.name) for field in fields(message)}
    data = {"type": type(message).__name__, **_convert(values, _WRITERS)}
    return json.dumps(data, separators=(",", ":")).encode("ascii") + b"\n"


def decode(line: bytes) -> Message:
    """Raises `ValueError` if the line is not a message."""
    try:
        data = json.loads(line)
        return _TYPES[data.pop("type")](**_convert(data, _READERS))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise ValueError(f"not a solver message: {line[:80]!r}") from error
