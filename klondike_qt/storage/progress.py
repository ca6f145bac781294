"""How long jobs tell how far they are, and how they are cancelled."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], object]  # Takes the share that is done. It may raise `Cancelled`.
_ITEMS_A_REPORT = 200


class Cancelled(BaseException):
    """The player has stopped a job. It is no error, so no handler of errors catches it."""


def unwatched(_share: float) -> None:
    """The progress of a job that nobody follows."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of a part of a job, which fills this stretch of the whole."""
    return lambda share: progress(start + share * (end - start))


def tracked(items: Sequence[T], progress: Progress) -> Iterator[T]:
    for index, item in enumerate(items):
        if index % _ITEMS_A_REPORT == 0:
            progress(index / len(items))
        yield item
