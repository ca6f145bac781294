"""The kinds of attempt, and the places where they are played. Both are stored by name."""

from enum import StrEnum, auto


class Place(StrEnum):
    """Each place keeps one game, and going from one to another costs nothing."""

    OWN = auto()
    DAILY = auto()
    PRACTICE = auto()


class Kind(StrEnum):
    """What an attempt is for. That decides its place, and what its record counts towards."""

    GAME = auto()
    OPENED = auto()  # From a file that had moves in it.
    DAILY = auto()
    GUIDE = auto()
    PLAYED_ON = auto()  # From a step of a finished game or of a solution.
    PUZZLE = auto()
    CHALLENGE = auto()

    @property
    def place(self) -> Place:
        if self is Kind.DAILY:
            return Place.DAILY
        return Place.OWN if self in (Kind.GAME, Kind.OPENED) else Place.PRACTICE

    @property
    def is_task(self) -> bool:
        """Whether it has a goal of its own, and an opening that cannot be undone."""
        return self in (Kind.PUZZLE, Kind.CHALLENGE)

    @property
    def counted(self) -> bool:
        """Whether its records are part of the game statistics."""
        return self in (Kind.GAME, Kind.DAILY)
