"""Bursts of small suit signs. They fade slowly and never flash."""

import math
from random import Random
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsPixmapItem

from klondike_qt.engine import Suit

from .stage import SIGN_COLOURS, Stage

# Where each burst is, as shares of the table. The middle is left to the win panel.
_PLACES = (
    (0.12, 0.22), (0.88, 0.72), (0.32, 0.42), (0.87, 0.2), (0.13, 0.74),
    (0.69, 0.46), (0.15, 0.3), (0.86, 0.66),
)  # fmt: skip
_RINGS = ((18, 1.0), (11, 0.62), (5, 0.28))  # How many sparks fly how far.
_BETWEEN_MS, _LIFE_MS = 370, 1500
DURATION_MS = _BETWEEN_MS * (len(_PLACES) - 1) + _LIFE_MS


class _Spark(NamedTuple):
    item: QGraphicsPixmapItem
    across: float
    down: float


class Fireworks:
    """Draws every burst for any moment between 0 and `DURATION_MS`."""

    def __init__(self, stage: Stage) -> None:
        self._stage, area = stage, stage.area
        self._reach = min(area.width(), area.height()) * 0.21
        self._random = Random()
        self._bursts: dict[int, list[_Spark]] = {}

    def draw(self, now: float) -> None:
        area = self._stage.area
        for index, (across, down) in enumerate(_PLACES):
            age = (now - index * _BETWEEN_MS) / _LIFE_MS
            if not 0 <= age < 1:
                for spark in self._bursts.pop(index, ()):
                    self._stage.scene().removeItem(spark.item)
                continue
            if index not in self._bursts:
                self._bursts[index] = self._burst(Suit((index + 1) % len(Suit)))
            x = area.x() + area.width() * across
            y = area.y() + area.height() * down + self._reach * 0.55 * age**2
            flown, opacity = self._reach * (1 - (1 - age) ** 4), min(1.0, age * 12, 2.2 * (1 - age))
            for spark in self._bursts[index]:
                spark.item.setPos(x + spark.across * flown, y + spark.down * flown)
                spark.item.setOpacity(opacity)

    def _burst(self, suit: Suit) -> list[_Spark]:
        sparks = []
        for ring, (count, speed) in enumerate(_RINGS):
            size = self._reach * (0.1 + 0.06 * speed)
            picture = self._stage.sign(suit, size, SIGN_COLOURS[suit][ring % 2])
            start = self._random.random()
            for index in range(count):
                item = self._stage.add(picture, -1)  # Behind the cards.
                turn = math.tau * (index + start) / count
                pace = speed * self._random.uniform(0.9, 1.1)
                sparks.append(_Spark(item, pace * math.cos(turn), pace * math.sin(turn)))
        return sparks
