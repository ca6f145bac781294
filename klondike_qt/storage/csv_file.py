"""The counted records as CSV for spreadsheets."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from .atomic import write_atomically
from .progress import Progress, tracked, unwatched
from .saved import Record

HEADER = (
    *("started_utc", "ended_utc", "deal", "draw", "passes", "take_back", "scoring"),
    *("result", "seconds", "moves", "score", "assisted", "daily", "hints", "undos"),
)
_YES_NO = ("no", "yes")


def write_csv(
    path: Path, records: Sequence[Record], separator: str = ",", progress: Progress = unwatched
) -> int:
    """Returns how many games were written. Raises `OSError` or `Cancelled`.

    Numbers are whole, so no locale can misread a decimal mark.
    """
    counted = [record for record in records if record.kind.counted]
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(HEADER)
    writer.writerows(map(_row, tracked(counted, progress)))
    write_atomically(path, text.getvalue().encode("utf-8-sig"))
    return len(counted)


def _row(record: Record) -> tuple[object, ...]:
    return (
        record.started.isoformat(" ")[:19],  # With a "T" or a zone it would stay mere text.
        record.ended.isoformat(" ")[:19],
        record.deal,
        record.options.draw,
        record.options.passes or "unlimited",
        _YES_NO[record.options.take_back],
        record.options.scoring.value,
        "won" if record.won else "lost",
        int(record.seconds),
        record.moves,
        record.score,
        _YES_NO[record.assisted],
        record.day,
        record.hints,
        record.undos,
    )
