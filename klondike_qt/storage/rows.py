"""Values to rows with named columns, and back. The store and the export file share these rows.

Reading checks everything, and raises one of `GARBLED` for a row that makes no sense.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any

from klondike_qt.engine import (
    MAX_DEAL,
    DealId,
    Game,
    Options,
    Scoring,
    format_moves,
    parse_card,
    parse_deal,
    parse_moves,
)

from .kinds import Kind
from .saved import Attempt, Record, SavedGame

Row = Mapping[str, Any]
GARBLED = (ValueError, TypeError, LookupError, OverflowError)
_LARGEST_NUMBER = 10**10
_STEP_SEPARATOR = ","
_MOST_STEPS = 20_000  # In a longer game, all but the latest steps are joined into one.
_STEPS_KEPT_APART = 5000


def insertion(table: str, columns: Iterable[str]) -> str:
    """The statement that adds a row with these named columns."""
    names = list(columns)
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"


def record_row(record: Record) -> dict[str, Any]:
    return _options_row(record.options) | {
        "key": record.key,
        "deal": record.deal,
        "won": record.won,
        "seconds": record.seconds,
        "moves": record.moves,
        "score": record.score,
        "assisted": record.assisted,
        "daily": record.day.isoformat() if record.day else None,
        "started": _time_text(record.started),
        "ended": _time_text(record.ended),
        "hints": record.hints,
        "undos": record.undos,
    }


def read_record(row: Row) -> Record:
    return Record(
        key=read_string(row["key"]),
        deal=_read_deal(row["deal"]),
        options=_read_options(row),
        won=_read_flag(row["won"]),
        seconds=read_seconds(row["seconds"]),
        moves=read_count(row["moves"]),
        score=None if row["score"] is None else read_number(row["score"]),
        assisted=_read_flag(row["assisted"]),
        day=_read_day(row["daily"]),
        kind=Kind.DAILY if row["daily"] else Kind.GAME,
        started=read_time(row["started"]),
        ended=read_time(row["ended"]),
        hints=_read_count_if_known(row.get("hints")),
        undos=_read_count_if_known(row.get("undos")),
    )


def record_or_none(row: Row) -> Record | None:
    try:
        return read_record(row)
    except GARBLED:
        return None


def game_row(saved: SavedGame, last_step: int) -> dict[str, Any]:
    """Everything about the game in progress but its steps. Redo reaches as far as `last_step`."""
    game, attempt = saved.game, saved.attempt
    return _options_row(game.options) | {
        "deal": game.number,
        "step": game.step.number,
        "last_step": last_step,
        "seen": " ".join(map(str, sorted(game.seen))),
        "seconds": saved.seconds,
        "key": attempt.key,
        "daily": attempt.day.isoformat() if attempt.day else None,
        "started": _time_text(attempt.started) if attempt.started else None,
        "counted": attempt.kind.counted,
        "assisted": attempt.assisted,
        "finished": attempt.finished,
        "hints": attempt.hints,
        "undos": attempt.undos,
    }


def read_game(row: Row, steps: Sequence[str]) -> SavedGame:
    """`steps` has the moves of each step, including those that have been undone."""
    step = read_count(row["step"])
    if not step <= row["last_step"] == len(steps):
        raise ValueError("steps are missing")
    undone = len(steps) - step
    if step > _MOST_STEPS:  # One step of many moves replays far faster than many steps.
        early = step - _STEPS_KEPT_APART
        steps = [" ".join(steps[:early]), *steps[early:]]
    game = _replay(_read_deal(row["deal"]), _read_options(row), steps)
    if game.step.number != len(steps):
        raise ValueError("a step has no moves")
    for _ in range(undone):
        game = game.undo()
    attempt = Attempt(
        key=read_string(row["key"]),
        kind=Kind.DAILY if row["daily"] else Kind.GAME if row["counted"] else Kind.OPENED,
        day=_read_day(row["daily"]),
        started=None if row["started"] is None else read_time(row["started"]),
        assisted=_read_flag(row["assisted"]),
        finished=_read_flag(row["finished"]),
        hints=_read_count_if_known(row.get("hints")),
        undos=_read_count_if_known(row.get("undos")),
    )
    seen = frozenset(map(parse_card, read_string(row["seen"]).split()))
    return SavedGame(replace(game, seen=seen), attempt, read_seconds(row["seconds"]))


def steps_text(game: Game) -> str:
    """The moves that led to the game's position, with a comma between undo steps."""
    return _STEP_SEPARATOR.join(format_moves(step.moves) for step in game.steps()[1:])


def read_steps(record: Record, text: str) -> Game:
    """Replay a record's attempt from the text that `steps_text` gave."""
    steps = read_string(text).split(_STEP_SEPARATOR) if text else []
    return _replay(record.deal, record.options, steps)


def _replay(deal: DealId, options: Options, steps: Iterable[str]) -> Game:
    return Game.from_steps(deal, options, (parse_moves(read_string(text)) for text in steps))


def read_string(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{value!r} is not text")
    value.encode()  # JSON can hold half of a surrogate pair, which SQLite refuses.
    return value


def read_time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    if time.tzinfo is not UTC:
        raise ValueError(f"{text} is not in UTC")
    return time


def read_seconds(value: float) -> float:
    if not math.isfinite(value) or not 0 <= value <= _LARGEST_NUMBER:
        raise ValueError(f"{value} is not a playing time")
    return float(value)


def read_number(value: object) -> int:
    if type(value) is not int or abs(value) > _LARGEST_NUMBER:
        raise ValueError(f"{value!r} is not a whole number of a likely size")
    return value


def read_count(value: object) -> int:
    if (count := read_number(value)) < 0:
        raise ValueError(f"{value!r} is not a count")
    return count


def _read_count_if_known(value: object) -> int | None:
    return None if value is None else read_count(value)


def _read_deal(value: object) -> DealId:
    if isinstance(value, str):
        return parse_deal(value)
    if (number := read_count(value)) > MAX_DEAL:
        raise ValueError(f"{value} is not a deal")
    return number


def _read_flag(value: object) -> bool:
    if value not in (0, 1):
        raise ValueError(f"{value!r} is neither yes nor no")
    return bool(value)


def _read_day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def _time_text(time: datetime) -> str:
    return time.astimezone(UTC).isoformat()


def _options_row(options: Options) -> dict[str, Any]:
    return {
        "draw": options.draw,
        "passes": options.passes,
        "take_back": options.take_back,
        "scoring": options.scoring.value,
    }


def _read_options(row: Row) -> Options:
    return _options(row["draw"], row["passes"], row["take_back"], row["scoring"])


@lru_cache(maxsize=64, typed=True)  # There are few sets of options, and many records.
def _options(draw: object, passes: object, take_back: object, scoring: object) -> Options:
    rules = read_count(draw), _read_count_if_known(passes), _read_flag(take_back)
    return Options(*rules, Scoring(read_string(scoring)))
