"""What can go wrong with stored data. The store reports a fault and carries on."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class FaultKind(Enum):
    """The kinds of trouble that the player is told about."""

    DAMAGED = auto()  # The file was set aside; the path is where it is now.
    MISSING = auto()  # The file at the path has records or a game that the store lacks.
    UNREADABLE = auto()  # Some records cannot be read. They stay in the store, and are skipped.
    NEWER = auto()  # The file is from a later version, and is left untouched.
    CANNOT_WRITE = auto()  # The disk is full or read-only. Saving catches up if that ends.
    UNEXPECTED = auto()  # An error of our own. The file is sound, and stays where it is.


class Fault(NamedTuple):
    """One piece of trouble, and the file that it concerns."""

    kind: FaultKind
    path: Path
    error: Exception | None = None  # The unexpected one.
    records: int = 0  # How many are unreadable.


FaultHandler = Callable[[Fault], None]


class ArchiveProblem(Enum):
    """Why a file cannot be imported."""

    NOT_AN_EXPORT = auto()
    NEWER = auto()
    DAMAGED = auto()


class ArchiveError(Exception):
    """A file cannot be imported, because of what it holds."""

    def __init__(self, problem: ArchiveProblem) -> None:
        super().__init__(problem.name)
        self.problem = problem
