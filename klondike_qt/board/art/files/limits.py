"""Reads a file that the player chose, and says in a sentence what is wrong with one."""

from pathlib import Path

from klondike_qt.text import translate

_MEGABYTE = 2**20
LARGEST_FILE = 40 * _MEGABYTE  # The largest deck that Debian has unpacks to 11 MB.


class ArtFileError(Exception):
    """A deck or a picture cannot be used. The message is a translated sentence."""


def read_limited(path: Path) -> bytes:
    """The bytes of an ordinary file of a sensible size."""
    try:
        if not path.is_file():  # Reading a pipe or a device could take for ever.
            raise unreadable(path)
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, LARGEST_FILE) + 1)
    except (OSError, ValueError):
        raise unreadable(path) from None
    if len(data) > LARGEST_FILE:
        raise too_large(path)
    return data


def unreadable(path: Path) -> ArtFileError:
    text = translate(
        "Art", "The file {name} is missing or cannot be read.", "A card deck or a picture"
    )
    return ArtFileError(text.format(name=path.name))


def too_large(path: Path) -> ArtFileError:
    text = translate(
        "Art",
        "The file {name} is too large. The limit is {size} MB.",
        "A card deck or a picture. MB is megabytes",
    )
    return ArtFileError(text.format(name=path.name, size=LARGEST_FILE // _MEGABYTE))
