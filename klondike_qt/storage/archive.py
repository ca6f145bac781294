"""The export file, which takes the records, the games and the settings to another computer."""

import gzip
import json
import zlib
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from klondike_qt.engine import format_moves

from .atomic import write_atomically
from .contents import Contents, Entry, with_beginnings_guessed
from .faults import ArchiveError, ArchiveProblem
from .kinds import Place
from .preferences import usable
from .progress import Progress, tracked, unwatched
from .rows import GARBLED, game_row, read_game, read_record, read_string, record_row
from .saved import SavedGame

VERSION = 2
_FORMAT = "klondike-qt data"
_LONGEST_LINE = 16 * 2**20
_LARGEST_FILE = 2**29  # Once unpacked. That is about half a million games with their moves.
# Every line of a real export has a random key or layout, which no packing makes this small.
_LEAST_PACKED_LINE = 8
_SPARE_LINES = 1000


class Archive(NamedTuple):
    """Everything in an export file."""

    contents: Contents
    settings: Mapping[str, object]


def write_archive(path: Path, archive: Archive, progress: Progress = unwatched) -> None:
    """Raises `OSError` or `Cancelled`, and then leaves any earlier file as it was."""
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3) as file:
        for line in _lines(archive, progress):
            file.write(json.dumps(line).encode() + b"\n")
    write_atomically(path, packed.getvalue())


def _lines(archive: Archive, progress: Progress) -> Iterator[dict[str, Any]]:
    contents = archive.contents
    yield {"format": _FORMAT, "version": VERSION}
    yield {"settings": dict(archive.settings)}
    for entry in tracked(contents.entries, progress):
        yield {"record": record_row(entry.record), "steps": entry.steps}
    for layout in sorted(contents.assisted_layouts):
        yield {"assisted": layout}
    yield from map(_game_line, contents.games)
    yield {"end": len(contents.entries)}


def _game_line(saved: SavedGame) -> dict[str, Any]:
    steps = [*saved.game.steps()[1:], *saved.game.undone_steps()]
    moves = [format_moves(step.moves) for step in steps]
    return {"game": game_row(saved, len(steps)), "steps": moves}


def read_archive(path: Path, progress: Progress = unwatched) -> Archive:
    """Read and check the whole file. Raises `OSError`, `ArchiveError` or `Cancelled`."""
    if path.exists() and not (path.is_file() or path.is_dir()):  # Opening a pipe would hang.
        raise ArchiveError(ArchiveProblem.NOT_AN_EXPORT)
    problem = ArchiveProblem.NOT_AN_EXPORT
    with path.open("rb") as packed:
        try:
            lines = _read_lines(packed, path.stat().st_size, progress)
            version = _read_version(next(lines, None))
            problem = ArchiveProblem.DAMAGED
            contents, settings = _read_body(lines)
            return Archive(
                with_beginnings_guessed(contents) if version == 1 else contents, settings
            )
        except (gzip.BadGzipFile, zlib.error, EOFError, RecursionError, *GARBLED) as error:
            raise ArchiveError(problem) from error


def _read_lines(packed: BinaryIO, size: int, progress: Progress) -> Iterator[object]:
    with gzip.GzipFile(fileobj=packed) as file:
        for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b"")):
            if file.tell() > _LARGEST_FILE or number > size // _LEAST_PACKED_LINE + _SPARE_LINES:
                raise ValueError("the file is too large")
            progress(packed.tell() / size)
            if not line.isspace():
                yield json.loads(line)


def _read_version(line: object) -> int:
    match line:
        case {"format": name, "version": int(version)} if name == _FORMAT and version > 0:
            if version > VERSION:
                raise ArchiveError(ArchiveProblem.NEWER)
            return version
        case _:
            raise ValueError("the first line does not name the format")


def _read_body(lines: Iterator[object]) -> Archive:
    contents, settings = Contents(), None
    for line in lines:
        match line:
            case {"settings": dict(values)} if settings is None:
                settings = usable(values)
            case {"record": dict(row), "steps": steps}:
                text = None if steps is None else read_string(steps)
                contents.entries.append(Entry(read_record(row), text))
            case {"assisted": layout}:
                contents.assisted_layouts.add(read_string(layout))
            case {"game": dict(row), "steps": list(steps)} if len(contents.games) < len(Place):
                contents.games.append(read_game(row, steps))
            case {"end": int(count)} if count == len(contents.entries):
                for _ in lines:  # Reading to the very end also tests the checksum.
                    raise ValueError("something follows the last line")
                return Archive(contents, settings or {})
            case _:
                raise ValueError("a line is not understood")
    raise ValueError("the file is incomplete")
