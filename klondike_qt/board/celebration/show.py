"""The timing of the celebration, and the cards' part in it.

Turning a pixmap costs about ten times as much as moving one. So only cards in flight are turned as
they are drawn; a card that has reached the wreath is drawn turned once, and after that only moved.
"""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem, QGraphicsScene

from klondike_qt.engine import DECK, Card

from ..layout import Layout
from ..motion import ABOVE_THE_TABLE
from . import fireworks
from .wreath import Wreath

_BETWEEN_MS = 60  # From one card's leaving to the next's.
_JOIN_MS, _ROUND_MS = 400, 800  # To reach the ring, and to go all the way round it.
_FIREWORKS_AT_MS = 3100  # Any sooner, and a frame would repaint the whole table under many flights.
_WAVES_AT_MS, _WAVES_MS = 3500, 3700
_WAVE_ROUND_MS = 3000
_WAVE_REACH = 0.075  # From its crest to its end, as a share of the ring.
_WAVE_HEIGHT = 0.4  # In card widths.
DURATION_MS = max(_WAVES_AT_MS + _WAVES_MS, _FIREWORKS_AT_MS + fireworks.DURATION_MS)


class Celebration:
    """Draws any moment of the show. Its last frame stays on the table until `remove`.

    `take` lifts a card off its foundation and gives its face.
    """

    def __init__(
        self,
        scene: QGraphicsScene,
        layout: Layout,
        area: QRectF,
        ratio: float,
        take: Callable[[Card], QPixmap],
    ) -> None:
        self._layout, self._take = layout, take
        self._stage = QGraphicsRectItem()
        self._stage.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self._stage.setZValue(ABOVE_THE_TABLE * 3)
        scene.addItem(self._stage)
        self._wreath = Wreath(area)
        self._scale = self._wreath.card_width / layout.width
        self._wave_height = self._wreath.card_width * _WAVE_HEIGHT
        self._fireworks = fireworks.Fireworks(self._stage, area, ratio)
        # Those that have farthest to go leave first, which takes each foundation from its king.
        self._order = sorted(DECK, key=Wreath.share, reverse=True)
        self._rest = {card: self._wreath.pose(Wreath.share(card)) for card in DECK}
        self._flying: dict[Card, QGraphicsPixmapItem] = {}
        self.resting: dict[Card, QGraphicsPixmapItem] = {}

    def draw(self, now: float) -> None:
        for index, card in enumerate(self._order):
            if card not in self.resting and (age := now - index * _BETWEEN_MS) >= 0:
                self._fly(card, age)
        self._fireworks.draw(now - _FIREWORKS_AT_MS)
        if now > _WAVES_AT_MS:
            self._ripple(min(now - _WAVES_AT_MS, _WAVES_MS))

    def remove(self) -> None:
        self._stage.scene().removeItem(self._stage)

    def _fly(self, card: Card, age: float) -> None:
        item = self._flying.get(card) or self._launch(card)
        share = Wreath.share(card)
        progress = age / (_JOIN_MS + _ROUND_MS * share)
        if progress >= 1:
            self._land(card)
            return
        pose, top = self._wreath.pose(share * _eased(progress)), self._wreath.pose(0)
        home = QRectF(self._layout.card(card)).center()
        at_home = (1 - min(1.0, age / _JOIN_MS)) ** 2
        item.setPos(pose.x + (home.x() - top.x) * at_home, pose.y + (home.y() - top.y) * at_home)
        item.setRotation(pose.angle)
        item.setScale(1 + (1 / self._scale - 1) * at_home**2)

    def _launch(self, card: Card) -> QGraphicsPixmapItem:
        face = self._take(card)
        width = max(1, round(face.width() * self._scale))
        item = self._flying[card] = QGraphicsPixmapItem(self._stage)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setZValue(Wreath.share(card))
        _centre(item, face.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation))
        return item

    def _land(self, card: Card) -> None:
        item = self.resting[card] = self._flying.pop(card)
        pose, upright = self._rest[card], item.pixmap()
        turn = QTransform().rotate(pose.angle)
        turned = upright.transformed(turn, Qt.TransformationMode.SmoothTransformation)
        turned.setDevicePixelRatio(upright.devicePixelRatio())
        _centre(item, turned)
        item.setRotation(0)
        item.setScale(1)
        item.setPos(round(pose.x), round(pose.y))

    def _ripple(self, age: float) -> None:
        """Two waves chase each other round the wreath. The cards between them lie still."""
        swell = min(1.0, 2.5 * math.sin(math.pi * age / _WAVES_MS))
        for card, item in self.resting.items():
            x, y, angle = self._rest[card]
            from_crest = abs((Wreath.share(card) - age / _WAVE_ROUND_MS + 0.25) % 0.5 - 0.25)
            rise = _eased(max(0.0, 1 - from_crest / _WAVE_REACH))
            out, heading = rise * swell * self._wave_height, math.radians(angle)
            item.setPos(round(x + out * math.sin(heading)), round(y - out * math.cos(heading)))


def _centre(item: QGraphicsPixmapItem, pixmap: QPixmap) -> None:
    size = pixmap.deviceIndependentSize()
    item.setPixmap(pixmap)
    item.setOffset(QPointF(size.width(), size.height()) / -2)


def _eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)
