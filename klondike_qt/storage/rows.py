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
_LARGEST_NUMBER = 10**9  # Qt counts in 32 bits.
_STEP_SEPARATOR = ","
_MOST_STEPS = 20_000  # In a longer game, all but the latest steps are joined into one.
_STEPS_KEPT_APART = 5000


def insertion(table: str, columns: Iterable[str]) -> str:
    """The statement that adds a row with these named columns."""
    names = list(columns)
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"


def record_row(record: Record) -> dict[str, Any]:
    return (_options_row(record.options) | _attempt_row(record)) | {
        "deal": record.deal,
        "won": record.won,
        "seconds": record.seconds,
        "moves": record.moves,
        "score": record.score,
        "ended": time_text(record.ended),
        "accuracy": record.accuracy,
        "mistakes": " ".join(map(str, record.mistakes)),
    }


def read_record(row: Row) -> Record:
    return Record(
        deal=_read_deal(row["deal"]),
        options=_read_options(row),
        won=_read_flag(row["won"]),
        seconds=read_seconds(row["seconds"]),
        moves=read_count(row["moves"]),
        score=None if row["score"] is None else read_number(row["score"]),
        started=read_time(row["started"]),
        ended=read_time(row["ended"]),
        accuracy=read_accuracy(row.get("accuracy")),
        mistakes=_read_move_numbers(row.get("mistakes", "")),
        **_read_attempt(row),
    )


def _attempt_row(attempt: Attempt | Record) -> dict[str, Any]:
    """The columns that a game and a record share."""
    return {
        "key": attempt.key,
        "kind": attempt.kind.value,
        "daily": attempt.day.isoformat() if attempt.day else None,
        "task": attempt.task,
        "opening": attempt.opening,
        "goal": attempt.goal,
        "level": attempt.level,
        "started": time_text(attempt.started) if attempt.started else None,
        "assisted": attempt.assisted,
        "began_assisted": attempt.began_assisted,
        "hints": attempt.hints,
        "undos": attempt.undos,
    }


def _read_attempt(row: Row) -> dict[str, Any]:
    """The fields that `Attempt` and `Record` share, from a row of any version."""
    return {
        "key": read_string(row["key"]),
        "kind": _read_kind(row),
        "day": _read_day(row["daily"]),
        "task": read_string(row.get("task", "")),
        "opening": read_count(row.get("opening", 0)),
        "goal": read_string(row.get("goal", "")),
        "level": read_string(row.get("level", "")),
        "assisted": _read_flag(row["assisted"]),
        "began_assisted": _read_flag(row.get("began_assisted", False)),
        "hints": _read_count_if_known(row.get("hints")),
        "undos": _read_count_if_known(row.get("undos")),
    }


def record_or_none(row: Row) -> Record | None:
    try:
        return read_record(row)
    except GARBLED:
        return None


def game_row(saved: SavedGame, last_step: int) -> dict[str, Any]:
    """Everything about a saved game but its steps. Redo reaches as far as `last_step`."""
    game, attempt = saved.game, saved.attempt
    return (_options_row(game.options) | _attempt_row(attempt)) | {
        "deal": game.number,
        "step": game.step.number,
        "last_step": last_step,
        "seen": " ".join(map(str, sorted(game.seen))),
        "seconds": saved.seconds,
        "finished": attempt.finished,
    }


def read_game(row: Row, steps: Sequence[str]) -> SavedGame:
    """`steps` has the moves of each step, including those that have been undone."""
    step = read_count(row["step"])
    if not step <= row["last_step"] == len(steps):
        raise ValueError("steps are missing")
    undone = len(steps) - step
    if step > _MOST_STEPS:  # One step of many moves replays far faster than many steps.
        early = step - _STEPS_KEPT_APART
        opening = min(read_count(row.get("opening", 0)), early - 1)
        steps = [*steps[:opening], " ".join(steps[opening:early]), *steps[early:]]
    game = _replay(_read_deal(row["deal"]), _read_options(row), steps)
    if game.step.number != len(steps):
        raise ValueError("a step has no moves")
    for _ in range(undone):
        game = game.undo()
    attempt = Attempt(
        started=None if row["started"] is None else read_time(row["started"]),
        finished=_read_flag(row["finished"]),
        **_read_attempt(row),
    )
    if attempt.kind.is_task:
        from klondike_qt.tasks.goals import parse_goal

        parse_goal(attempt.goal)  # A task whose goal is not understood cannot be played.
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


def read_accuracy(value: object) -> int | None:
    if value is not None and read_count(value) > 100:
        raise ValueError(f"{value} is not a percentage")
    return _read_count_if_known(value)


def _read_move_numbers(text: object) -> tuple[int, ...]:
    return () if text == "" else tuple(read_count(int(word)) for word in read_string(text).split())


def _read_kind(row: Row) -> Kind:
    if "kind" not in row:  # From before version 3.
        return Kind.DAILY if row["daily"] else Kind.GAME if row.get("counted", 1) else Kind.OPENED
    if (kind := Kind(row["kind"])) is Kind.DAILY and row["daily"] is None:
        raise ValueError("a daily deal has no date")
    return kind


def _read_deal(value: object) -> DealId:
    if isinstance(value, str):
        return parse_deal(value)
    if type(value) is not int or not 0 <= value <= MAX_DEAL:
        raise ValueError(f"{value!r} is not a deal")
    return value


def _read_flag(value: object) -> bool:
    if value not in (0, 1):
        raise ValueError(f"{value!r} is neither yes nor no")
    return bool(value)


def _read_day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def time_text(time: datetime) -> str:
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
