"""The cards stream off the foundations into a wreath, under fireworks."""

import math

from PySide6.QtWidgets import QGraphicsPixmapItem

from klondike_qt.engine import DECK, Card

from . import fireworks
from .ring import Ring
from .stage import Show, Stage, come_to_rest, eased

_BETWEEN_MS = 60  # From one card's leaving to the next's.
_JOIN_MS, _ROUND_MS = 400, 800  # To reach the ring, and to go all the way round it.
_FIREWORKS_AT_MS = 3100  # Any sooner, and a frame would repaint the whole table under many flights.
_WAVES_AT_MS, _WAVES_MS = 3500, 3700
_WAVE_ROUND_MS = 3000
_WAVE_REACH = 0.075  # From its crest to its end, as a share of the ring.
_WAVE_HEIGHT = 0.4  # In card widths.


class Wreath(Show):
    """The middle of the table is left to the win panel."""

    duration = max(_WAVES_AT_MS + _WAVES_MS, _FIREWORKS_AT_MS + fireworks.DURATION_MS)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._ring = Ring(stage.area)
        self._scale = self._ring.card_width / stage.card_width
        self._wave_height = self._ring.card_width * _WAVE_HEIGHT
        self._fireworks = fireworks.Fireworks(stage)
        # Those that have farthest to go leave first, which takes each foundation from its king.
        self._order = sorted(DECK, key=Ring.share, reverse=True)
        self._rest = {card: self._ring.pose(Ring.share(card)) for card in DECK}
        self._flying: dict[Card, QGraphicsPixmapItem] = {}
        self.resting: dict[Card, QGraphicsPixmapItem] = {}

    def draw(self, now: float) -> None:
        for index, card in enumerate(self._order):
            if card not in self.resting and (age := now - index * _BETWEEN_MS) >= 0:
                self._fly(card, age)
        self._fireworks.draw(now - _FIREWORKS_AT_MS)
        if now > _WAVES_AT_MS:
            self._ripple(min(now - _WAVES_AT_MS, _WAVES_MS))

    def _fly(self, card: Card, age: float) -> None:
        item = self._flying.get(card) or self._launch(card)
        share = Ring.share(card)
        progress = age / (_JOIN_MS + _ROUND_MS * share)
        if progress >= 1:
            self._land(card)
            return
        pose, top = self._ring.pose(share * eased(progress)), self._ring.pose(0)
        home = self._stage.home(card)
        at_home = (1 - min(1.0, age / _JOIN_MS)) ** 2
        item.setPos(pose.x + (home.x() - top.x) * at_home, pose.y + (home.y() - top.y) * at_home)
        item.setRotation(pose.angle)
        item.setScale(1 + (1 / self._scale - 1) * at_home**2)

    def _launch(self, card: Card) -> QGraphicsPixmapItem:
        self._flying[card] = self._stage.add(self._stage.take(card, self._scale), Ring.share(card))
        return self._flying[card]

    def _land(self, card: Card) -> None:
        self.resting[card] = self._flying.pop(card)
        come_to_rest(self.resting[card], self._rest[card])

    def _ripple(self, age: float) -> None:
        """Two waves chase each other round the wreath. The cards between them lie still."""
        swell = min(1.0, 2.5 * math.sin(math.pi * age / _WAVES_MS))
        for card, item in self.resting.items():
            x, y, angle = self._rest[card]
            from_crest = abs((Ring.share(card) - age / _WAVE_ROUND_MS + 0.25) % 0.5 - 0.25)
            rise = eased(max(0.0, 1 - from_crest / _WAVE_REACH))
            out, heading = rise * swell * self._wave_height, math.radians(angle)
            item.setPos(round(x + out * math.sin(heading)), round(y - out * math.cos(heading)))
