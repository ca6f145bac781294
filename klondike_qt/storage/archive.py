"""The export file, which takes the records, the games and the settings to another computer."""

import gzip
import json
import zlib
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from klondike_qt.engine import format_moves

from .atomic import write_atomically
from .contents import Contents, Entry, with_beginnings_guessed
from .faults import ArchiveError, ArchiveProblem
from .preferences import usable
from .rows import GARBLED, game_row, read_game, read_record, read_string, record_row
from .saved import SavedGame

VERSION = 2
_FORMAT = "klondike-qt data"
_LONGEST_LINE = 16 * 2**20
_LARGEST_FILE = 2**29  # Once unpacked. That is about half a million games with their moves.


class Archive(NamedTuple):
    """Everything in an export file."""

    contents: Contents
    settings: Mapping[str, object]


def write_archive(path: Path, archive: Archive) -> None:
    """Raises `OSError`, and then leaves any earlier file as it was."""
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3) as file:
        for line in _lines(archive):
            file.write(json.dumps(line).encode() + b"\n")
    write_atomically(path, packed.getvalue())


def _lines(archive: Archive) -> Iterator[dict[str, Any]]:
    contents = archive.contents
    yield {"format": _FORMAT, "version": VERSION}
    yield {"settings": dict(archive.settings)}
    for entry in contents.entries:
        yield {"record": record_row(entry.record), "steps": entry.steps}
    for layout in sorted(contents.assisted_layouts):
        yield {"assisted": layout}
    yield from map(_game_line, contents.games)
    yield {"end": len(contents.entries)}


def _game_line(saved: SavedGame) -> dict[str, Any]:
    steps = [*saved.game.steps()[1:], *saved.game.undone_steps()]
    moves = [format_moves(step.moves) for step in steps]
    return {"game": game_row(saved, len(steps)), "steps": moves}


def read_archive(path: Path) -> Archive:
    """Read and check the whole file. Raises `OSError` or `ArchiveError`."""
    if path.exists() and not (path.is_file() or path.is_dir()):  # Opening a pipe would hang.
        raise ArchiveError(ArchiveProblem.NOT_AN_EXPORT)
    problem = ArchiveProblem.NOT_AN_EXPORT
    with gzip.open(path) as file:
        try:
            lines = _read_lines(file)
            version = _read_version(next(lines, None))
            problem = ArchiveProblem.DAMAGED
            contents, settings = _read_body(lines)
            return Archive(
                with_beginnings_guessed(contents) if version == 1 else contents, settings
            )
        except (gzip.BadGzipFile, zlib.error, EOFError, RecursionError, *GARBLED) as error:
            raise ArchiveError(problem) from error


def _read_lines(file: gzip.GzipFile) -> Iterator[object]:
    while line := file.readline(_LONGEST_LINE):
        if file.tell() > _LARGEST_FILE:
            raise ValueError("the file is too large")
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
    contents, settings, stated_records = Contents(), {}, None
    for line in lines:
        match line:
            case {"settings": dict(values)}:
                settings = usable(values)
            case {"record": dict(row), "steps": steps}:
                text = None if steps is None else read_string(steps)
                contents.entries.append(Entry(read_record(row), text))
            case {"assisted": layout}:
                contents.assisted_layouts.add(read_string(layout))
            case {"game": dict(row), "steps": list(steps)}:
                contents.games.append(read_game(row, steps))
            case {"end": int(count)}:
                stated_records = count
            case _:
                raise ValueError("a line is not understood")
    if stated_records != len(contents.entries):
        raise ValueError("the file is incomplete")
    return Archive(contents, settings)
