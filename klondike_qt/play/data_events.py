"""The events about stored data."""

from enum import Enum, auto

from .events import Event


class DataEvent(Event):
    """Something has happened to the player's stored data."""


class DataNotice(DataEvent, Enum):
    """An event about stored data that carries no data itself."""

    BACKUP_RESTORED = auto()
    BACKUP_UNREADABLE = auto()
