"""Values to table rows and back. Reading raises `ValueError` or `TypeError` on a garbled row."""

import math
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Any

from klondike_qt.engine import MAX_DEAL, Options

from .saved import Record

Row = Sequence[Any]
RECORD_COLUMNS = (
    "key, deal, draw, passes, take_back, scoring, won, seconds, moves, score, assisted, "
    "daily, started, ended"
)
ALL_RECORDS = f"SELECT {RECORD_COLUMNS} FROM records ORDER BY id"
ADD_RECORD = (
    f"INSERT INTO records ({RECORD_COLUMNS}) VALUES ({', '.join('?' * 14)}) "
    "ON CONFLICT (key) DO NOTHING"
)


def options_row(options: Options) -> Row:
    return options.draw, options.passes, options.take_back, options.scoring.value


def read_options(row: Row) -> Options:
    draw, passes, take_back, scoring = row
    return Options(draw, passes, bool(take_back), scoring)


def time_text(time: datetime) -> str:
    return time.astimezone(UTC).isoformat()


def read_time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    if time.tzinfo is not UTC:
        raise ValueError(f"{text} is not in UTC")
    return time


def read_day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


def read_seconds(value: float) -> float:
    if not math.isfinite(value) or abs(value) > 1e10:
        raise ValueError(f"{value} is not a playing time")
    return float(value)


def _read_flag(value: object) -> bool:
    if value not in (0, 1):
        raise ValueError(f"{value!r} is neither yes nor no")
    return bool(value)


def record_row(record: Record) -> Row:
    return (
        record.key,
        record.deal,
        *options_row(record.options),
        record.won,
        record.seconds,
        record.moves,
        record.score,
        record.assisted,
        record.daily.isoformat() if record.daily else None,
        time_text(record.started),
        time_text(record.ended),
    )


def read_record(row: Row) -> Record:
    key, deal, *options, won, seconds, moves, score, assisted, daily, started, ended = row
    if not 0 <= deal <= MAX_DEAL:
        raise ValueError(f"{deal} is not a deal")
    return Record(
        str(key),
        int(deal),
        read_options(options),
        _read_flag(won),
        read_seconds(seconds),
        int(moves),
        None if score is None else int(score),
        _read_flag(assisted),
        read_day(daily),
        read_time(started),
        read_time(ended),
    )
