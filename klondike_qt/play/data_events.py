"""The events about stored data."""

from klondike_qt.storage.store import Gain
from klondike_qt.values import value_class

from .events import Event


class DataEvent(Event):
    """Something has happened to the player's stored data."""


@value_class
class Restored(DataEvent):
    """A restore is done, or there was nothing for it to do."""

    gain: Gain


@value_class
class Imported(DataEvent):
    """An export file has been merged into the player's data."""

    gain: Gain


@value_class
class Exported(DataEvent):
    """The player's data has been written to an export file."""

    file_name: str
