"""The events about stored data."""

from dataclasses import dataclass

from klondike_qt.storage.store import Gain

from . import Event


class DataEvent(Event):
    """Something has happened to the player's stored data."""


@dataclass(frozen=True)
class Restored(DataEvent):
    """A restore is done, or there was nothing for it to do."""

    gain: Gain


@dataclass(frozen=True)
class Imported(DataEvent):
    """An export file has been merged into the player's data."""

    gain: Gain


@dataclass(frozen=True)
class Exported(DataEvent):
    """The player's data has been written to an export file."""

    file_name: str
