"""The ring along the table's edge on which the cards come to rest."""

import math
from bisect import bisect
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF

from klondike_qt.engine import KING, Card, Suit

from ..art.card_pixmaps import ASPECT
from .stage import Pose

_SAMPLES = 240
_CARD_SHARE = 0.105  # A card's width, of the table's shorter side.
_LONGEST = 1.75  # The ring's long axis over its short one.
_SUIT_GAP = 1.6  # In steps from card to card.
SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)  # Clockwise from the top.


class Ring:
    """An ellipse that is walked at an even pace, clockwise from the top."""

    def __init__(self, area: QRectF) -> None:
        self.card_width = min(area.width(), area.height()) * _CARD_SHARE
        inset = self.card_width * (ASPECT / 2 + 0.42)
        across, down = area.width() / 2 - inset, area.height() / 2 - inset
        self._across, self._down = min(across, down * _LONGEST), min(down, across * _LONGEST)
        self._x, self._y = area.center().x(), area.center().y()
        points = (self._at(math.tau * index / _SAMPLES)[:2] for index in range(_SAMPLES + 1))
        self._lengths = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(points))]

    @staticmethod
    def share(card: Card) -> float:
        """How far round the ring a card rests, from 0 to 1."""
        steps = KING + _SUIT_GAP
        return (SUITS.index(card.suit) + (card.rank - 0.5 + _SUIT_GAP / 2) / steps) / len(SUITS)

    def pose(self, share: float) -> Pose:
        length = share * self._lengths[-1]
        index = min(_SAMPLES, bisect(self._lengths, length)) - 1
        start, end = self._lengths[index : index + 2]
        return self._at(math.tau * (index + (length - start) / (end - start)) / _SAMPLES)

    def _at(self, turn: float) -> Pose:
        sine, cosine = math.sin(turn), math.cos(turn)
        outwards = math.degrees(math.atan2(sine * self._down, cosine * self._across)) % 360
        return Pose(self._x + self._across * sine, self._y - self._down * cosine, outwards)
