"""What the celebrations share.

Turning a pixmap costs about ten times as much as moving one. So only cards in flight are turned as
they are drawn; a card that has come to rest is drawn turned once, and after that only moved.
"""

import math
from collections.abc import Callable
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem, QGraphicsScene

from klondike_qt.engine import Card, Suit
from klondike_qt.ui.tones import clear_pixmap

from ..art.paths import paint_pip
from ..layout import Layout
from ..motion import ABOVE_THE_TABLE

# A colour and a paler one for the small suit signs, which show on every table.
SIGN_COLOURS = {
    Suit.CLUBS: ("#a8f0d0", "#ffffff"),
    Suit.DIAMONDS: ("#ffd24a", "#fff1b8"),
    Suit.HEARTS: ("#ff7d8e", "#ffd3d8"),
    Suit.SPADES: ("#a9d0ff", "#ffffff"),
}
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class Pose(NamedTuple):
    """The centre of a card, and how many degrees it is turned clockwise."""

    x: float
    y: float
    angle: float


class Stage(QGraphicsRectItem):
    """Holds all that a show draws within `area`. `take` lifts a card off its foundation."""

    def __init__(
        self,
        scene: QGraphicsScene,
        layout: Layout,
        area: QRectF,
        ratio: float,
        take: Callable[[Card], QPixmap],
    ) -> None:
        super().__init__()
        self.area, self.ratio, self.card_width = area, ratio, layout.width
        self._layout, self._take = layout, take
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.setZValue(ABOVE_THE_TABLE * 3)
        scene.addItem(self)

    def home(self, card: Card) -> QPointF:
        """The card's centre on its foundation."""
        return QRectF(self._layout.card(card)).center()

    def take(self, card: Card, scale: float = 1) -> QPixmap:
        face = self._take(card)
        return face.scaledToWidth(max(1, round(face.width() * scale)), _SMOOTH)

    def add(self, pixmap: QPixmap, depth: float) -> QGraphicsPixmapItem:
        """An item whose position is its centre."""
        item = QGraphicsPixmapItem(self)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setZValue(depth)
        _centre(item, pixmap)
        return item

    def sign(self, suit: Suit, size: float, colour: str, turn: float = 0) -> QPixmap:
        side = math.ceil(size * self.ratio * (1.2 if turn else 1))
        pixmap = clear_pixmap(QSize(side, side))
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(side / 2, side / 2)
            painter.rotate(turn)
            paint_pip(painter, suit, 0, 0, size * self.ratio * 0.94, colour)
        pixmap.setDevicePixelRatio(self.ratio)
        return pixmap


class Show:
    """Draws moments from 0 to `duration`, in order. The last stays on the table until `remove`."""

    duration: ClassVar[int]  # In milliseconds.

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def draw(self, now: float) -> None:
        raise NotImplementedError

    def remove(self) -> None:
        self._stage.scene().removeItem(self._stage)


def come_to_rest(item: QGraphicsPixmapItem, pose: Pose) -> None:
    upright = item.pixmap()
    turned = upright.transformed(QTransform().rotate(pose.angle), _SMOOTH)
    turned.setDevicePixelRatio(upright.devicePixelRatio())
    _centre(item, turned)
    item.setRotation(0)
    item.setScale(1)
    item.setPos(round(pose.x), round(pose.y))


def eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def _centre(item: QGraphicsPixmapItem, pixmap: QPixmap) -> None:
    size = pixmap.deviceIndependentSize()
    item.setPixmap(pixmap)
    item.setOffset(QPointF(size.width(), size.height()) / -2)
