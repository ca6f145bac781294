"""Whether the game is being followed without the screen."""

from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.play.settings.values import Output

from .detection import screen_reader_runs


def is_played_by_ear(preferences: Preferences) -> bool:
    return preferences[settings.OUTPUT] is not Output.READER or screen_reader_runs()
