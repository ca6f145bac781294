"""The win: the cards leap off the foundations, kings first, and bounce off the table."""

from collections.abc import Mapping
from random import Random

from PySide6.QtWidgets import QGraphicsPixmapItem

from klondike_qt.engine import DECK, Card

from .layout import Layout
from .motion import ABOVE_THE_TABLE

_BETWEEN_MS, _LEAP_MS = 95, 1500
DURATION_MS = _BETWEEN_MS * len(DECK) + _LEAP_MS


class Celebration:
    def __init__(self, items: Mapping[Card, QGraphicsPixmapItem], layout: Layout) -> None:
        self._items, self._layout = items, layout
        self._order = sorted(DECK, key=lambda card: (-card.rank, card.suit))
        random = Random()
        self._bounces = {card: random.uniform(1.9, 3.1) for card in DECK}

    def draw(self, now: float) -> None:
        layout = self._layout
        floor = layout.size.height() - layout.height
        for index, card in enumerate(self._order):
            share = (now - index * _BETWEEN_MS) / _LEAP_MS
            item, place = self._items[card], layout.places[card]
            if share < 0 or share > 1:
                # The next card of each suit shows as the one above it leaves.
                item.setVisible(share < 0 and now >= (index - 4) * _BETWEEN_MS)
                continue
            leaves_left = (index % 4 != 3) == (place.x > layout.size.width() / 2)
            exit_x = -1.5 * layout.width if leaves_left else layout.size.width() + layout.width / 2
            # A fall, then hops that each reach a little less high.
            hop, within = divmod(share * self._bounces[card] + 0.5, 1)
            height = 4 * within * (1 - within) * 0.62**hop
            item.show()
            item.setZValue(ABOVE_THE_TABLE * 3 + index)
            item.setPos(place.x + (exit_x - place.x) * share, floor - (floor - place.y) * height)
