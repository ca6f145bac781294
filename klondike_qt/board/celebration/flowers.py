"""Each suit opens into a flower beside the win panel, and small suit signs drift down."""

import math
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsPixmapItem

from klondike_qt.engine import DECK, KING, Card, Suit

from ..art.card_pixmaps import ASPECT
from .stage import SIGN_COLOURS, Pose, Show, Stage, come_to_rest, eased

# In the order of opening, with the corner of each. No two neighbours have one colour.
_CORNERS = {Suit.SPADES: (-1, -1), Suit.HEARTS: (1, -1), Suit.CLUBS: (1, 1), Suit.DIAMONDS: (-1, 1)}
_CARD_SHARE = 0.108  # A card's width, of the table's shorter side.
_HEART = 0.62  # In card widths, from a flower's middle to the foot of its cards.
_BESIDE_PANEL = 320  # In pixels from the middle: on a small table the flowers move outwards.
_SUIT_MS, _BETWEEN_MS, _FLY_MS, _OPEN_MS = 950, 28, 420, 850
_GATHERED_MS = _BETWEEN_MS * (KING - 1) + _FLY_MS
_PETALS, _PETALS_AT_MS, _PETALS_OVER_MS, _FALL_MS = 70, 3500, 1900, (1900, 2600)


class _Petal(NamedTuple):
    item: QGraphicsPixmapItem
    x: float
    start: float
    fall_ms: float


class Flowers(Show):
    """One suit after another, so that few cards are being turned at a time."""

    duration = _PETALS_AT_MS + _PETALS_OVER_MS + _FALL_MS[1]

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._width = min(stage.area.width(), stage.area.height()) * _CARD_SHARE
        self._scale = self._width / stage.card_width
        self._order = sorted(DECK, key=lambda card: -card.rank)
        self._flying: dict[Card, QGraphicsPixmapItem] = {}
        self.resting: dict[Card, QGraphicsPixmapItem] = {}
        self._middles = {suit: self._middle(*corner) for suit, corner in _CORNERS.items()}
        self._signs = {suit: self._sign(suit) for suit in Suit}
        self._random = Random()
        self._petals: list[_Petal] = []

    def draw(self, now: float) -> None:
        ages = {suit: now - index * _SUIT_MS for index, suit in enumerate(_CORNERS)}
        for card in self._order:
            if card not in self.resting:
                self._move(card, ages[card.suit])
        for suit, sign in self._signs.items():
            sign.setOpacity(min(1.0, max(0.0, (ages[suit] - _GATHERED_MS) / _OPEN_MS)))
        self._drift(now - _PETALS_AT_MS)

    def _middle(self, across: int, down: int) -> QPointF:
        area, reach = self._stage.area, self._width * (_HEART + ASPECT + 0.25)
        x = min(area.width() / 2 - reach, max(area.width() * 0.33, _BESIDE_PANEL))
        return area.center() + QPointF(across * x, down * (area.height() / 2 - reach))

    def _sign(self, suit: Suit) -> QGraphicsPixmapItem:
        sign = self._stage.sign(suit, self._width * _HEART * 1.15, SIGN_COLOURS[suit][0])
        item = self._stage.add(sign, -1)
        item.setPos(self._middles[suit].toPoint())
        item.setOpacity(0)
        return item

    def _pose(self, card: Card, opened: float) -> Pose:
        """The king stays upright on top, and the others swing out from under it."""
        angle = -360 * opened * (KING - card.rank) / KING
        middle, out = self._middles[card.suit], self._width * (_HEART + ASPECT / 2)
        turn = math.radians(angle)
        return Pose(middle.x() + out * math.sin(turn), middle.y() - out * math.cos(turn), angle)

    def _move(self, card: Card, suit_age: float) -> None:
        age = suit_age - (KING - card.rank) * _BETWEEN_MS
        if age < 0:
            return
        if card not in self._flying:
            self._flying[card] = self._stage.add(self._stage.take(card, self._scale), card.rank)
        item, opened = self._flying[card], (suit_age - _GATHERED_MS) / _OPEN_MS
        if opened >= 1:
            self.resting[card] = self._flying.pop(card)
            come_to_rest(item, self._pose(card, 1))
            return
        pose = self._pose(card, eased(max(0.0, opened)))
        at_home, place = 1 - eased(min(1.0, age / _FLY_MS)), QPointF(pose.x, pose.y)
        item.setPos(place + (self._stage.home(card) - place) * at_home)
        item.setRotation(pose.angle)
        item.setScale(1 + (1 / self._scale - 1) * at_home**4)

    def _drift(self, now: float) -> None:
        area, margin = self._stage.area, self._width / 2
        while (start := len(self._petals) * _PETALS_OVER_MS / _PETALS) <= min(now, _PETALS_OVER_MS):
            self._petals.append(self._petal(start))
        for item, x, start, fall_ms in self._petals:
            fallen = (now - start) / fall_ms
            item.setVisible(fallen < 1)
            y = area.top() - margin + (area.height() + 2 * margin) * fallen
            item.setPos(round(x + margin * math.sin(x + 7 * fallen)), round(y))

    def _petal(self, start: float) -> _Petal:
        random, area, suit = self._random, self._stage.area, Suit(len(self._petals) % len(Suit))
        size, colour = self._width * random.uniform(0.2, 0.36), random.choice(SIGN_COLOURS[suit])
        item = self._stage.add(self._stage.sign(suit, size, colour, random.uniform(-40, 40)), -2)
        x = random.uniform(area.left(), area.right())
        return _Petal(item, x, start, random.uniform(*_FALL_MS))
