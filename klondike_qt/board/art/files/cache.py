"""The folder of drawn decks and pictures. Any file in it may be deleted at any time.

An entry's name has two halves. The first comes from the source's path, so the window can find it
without touching the source. The second comes from the source's size and date.
"""

import os
import time
from contextlib import suppress
from enum import StrEnum, auto
from hashlib import blake2b
from pathlib import Path

from .limits import LONGEST_WAIT_SECONDS, MEGABYTE

LARGEST_CACHE = 300 * MEGABYTE
SUFFIX, UNFINISHED = ".pixels", ".unfinished"
_VERSION = 1  # Raise it when the same source would be drawn or stored differently.


class Kind(StrEnum):
    """What is made of a source."""

    DECK = auto()
    SAMPLE = auto()  # A few small cards of a deck, for its thumbnail.
    BACK = auto()
    TABLE = auto()


def entry_for(cache: Path, kind: Kind, source: Path, stamp: object) -> Path:
    return cache / f"{_prefix(kind, source)}-{_digest(stamp)}{SUFFIX}"


def entries_of(cache: Path, kind: Kind, source: Path) -> list[Path]:
    """What has been made of a source, the latest used first."""
    return _by_last_use(cache, f"{_prefix(kind, source)}-*{SUFFIX}")


def remove(entry: Path) -> None:
    with suppress(OSError):  # Windows keeps a file that the window has open.
        entry.unlink()


def trim(cache: Path) -> None:
    """Drop the entries unused for longest, and whatever a killed converter has left."""
    for file in _by_last_use(cache, f"*{UNFINISHED}"):
        if time.time() - _status(file).st_mtime > LONGEST_WAIT_SECONDS:
            remove(file)
    total = 0
    for entry in _by_last_use(cache, f"*{SUFFIX}"):
        size = _status(entry).st_size
        if total + size > LARGEST_CACHE:
            remove(entry)
        else:
            total += size


def unfinished_file(cache: Path, process_id: int) -> Path:
    return cache / f"{process_id}{UNFINISHED}"


def _by_last_use(cache: Path, pattern: str) -> list[Path]:
    try:
        return sorted(cache.glob(pattern), key=lambda file: -_status(file).st_mtime)
    except OSError:
        return []


def _status(file: Path) -> os.stat_result:
    try:
        return file.stat()
    except OSError:  # Another converter has just removed it.
        return os.stat_result((0,) * 10)


def _prefix(kind: Kind, source: Path) -> str:
    return f"{kind}-{_digest((_VERSION, str(source)))}"


def _digest(value: object) -> str:
    return blake2b(ascii(value).encode(), digest_size=8).hexdigest()
