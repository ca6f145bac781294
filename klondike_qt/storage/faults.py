"""What can go wrong with stored data. Storage reports it and carries on; it never raises."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class FaultKind(Enum):
    DAMAGED = auto()  # Set aside; the path is where it is now.
    NEWER = auto()  # From a later version, and left untouched.
    CANNOT_WRITE = auto()  # Full or read-only. Saving catches up if that ends.
    UNEXPECTED = auto()  # An error of our own. The file is sound, and stays where it is.


class Fault(NamedTuple):
    kind: FaultKind
    path: Path
    error: Exception | None = None  # The unexpected one.


FaultHandler = Callable[[Fault], None]
