"""The former names of `card_pixmaps`, `icons` and `table`."""

from collections.abc import Sequence

from .card_pixmaps import ASPECT, CORNER, SHADOW, CardPixmaps
from .icons import app_icon, tool_icon
from .style import Style
from .table import SlotMark, paint_table

__all__ = [
    "ASPECT",
    "CORNER",
    "SHADOW",
    "CardArt",
    "SlotMark",
    "app_icon",
    "paint_table",
    "tool_icon",
]


class CardArt(CardPixmaps):
    def __init__(
        self, deck: str, back: str, table: str, indices: Sequence[str], width: int, ratio: float
    ) -> None:
        super().__init__(Style(deck, back, table, tuple(indices)), width, ratio)
