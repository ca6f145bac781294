"""What a deck or a picture may cost, and the reasons for refusing one."""

from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path

MEGABYTE = 2**20
LARGEST_FILE = 40 * MEGABYTE  # The largest deck that Debian has unpacks to 11 MB.
MOST_MEGAPIXELS = 60
MOST_ELEMENTS = 200_000  # The most in a deck that Debian has is 8,545.
MOST_MEMORY = 1000 * MEGABYTE
# Of processor time, so that a busy computer refuses nothing that an idle one accepts.
DECK_SECONDS, PICTURE_SECONDS = 60, 10
LONGEST_WAIT_SECONDS = 180  # By the clock, for a drive that never answers.


class Reason(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    TOO_MANY_PIXELS = auto()
    TOO_COMPLEX = auto()
    TOO_SLOW = auto()
    TOO_MUCH_MEMORY = auto()
    LINKS_OUT = auto()
    NOT_A_PICTURE = auto()
    NOT_A_DECK = auto()
    NO_CARDS_IN_FOLDER = auto()
    OTHER_GAME = auto()
    CARDS_MISSING = auto()
    NO_BACK = auto()
    CANNOT_STORE = auto()
    FAILED = auto()

    @property
    def may_pass(self) -> bool:
        """Whether the fault may lie with a drive or with the computer, and not with the file."""
        return self in (Reason.UNREADABLE, Reason.CANNOT_STORE, Reason.FAILED)


class ArtFileError(Exception):
    """A deck or a picture cannot be used. `refusals.py` puts that into words."""

    def __init__(self, reason: Reason, name: str, cards: Iterable[int] = ()) -> None:
        super().__init__(reason, name)
        self.reason, self.name, self.cards = reason, name, list(cards)


def read_limited(path: Path) -> bytes:
    """The bytes of an ordinary file of a sensible size."""
    try:
        if not path.is_file():  # Reading a pipe or a device could take for ever.
            raise ArtFileError(Reason.UNREADABLE, path.name)
        if (size := path.stat().st_size) > LARGEST_FILE:
            raise ArtFileError(Reason.TOO_LARGE, path.name)
        with path.open("rb") as file:
            return file.read(size)
    except (OSError, ValueError):
        raise ArtFileError(Reason.UNREADABLE, path.name) from None
