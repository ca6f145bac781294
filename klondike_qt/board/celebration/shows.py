"""Every celebration, by its setting."""

from klondike_qt.play.settings.values import Celebration

from .cascade import Cascade
from .flowers import Flowers
from .stage import Show
from .wreath import Wreath

SHOWS: dict[Celebration, type[Show]] = {
    Celebration.WREATH: Wreath,
    Celebration.CASCADE: Cascade,
    Celebration.FLOWERS: Flowers,
}
