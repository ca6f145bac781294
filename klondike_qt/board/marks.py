"""Marks over the cards. Each kind has its own shape, and all are bright in a dark casing."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from .art.card_art import CORNER
from .art.themes import MARK_DARK, MARK_LIGHT
from .motion import ABOVE_THE_TABLE


class Mark:
    def __init__(self, scene: QGraphicsScene, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> None:
        self._style = style
        self._casing, self._line = QGraphicsPathItem(), QGraphicsPathItem()
        for item in (self._casing, self._line):
            item.setZValue(ABOVE_THE_TABLE * 2)
            scene.addItem(item)

    @property
    def bounds(self) -> QRectF:
        return self._line.path().boundingRect()

    def draw(self, path: QPainterPath | None, card_width: int) -> None:
        weight = line_weight(card_width)
        for item, colour, width, style in (
            (self._casing, MARK_DARK, weight + max(3.0, weight * 0.8), Qt.PenStyle.SolidLine),
            (self._line, MARK_LIGHT, weight, self._style),
        ):
            cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
            item.setPen(QPen(QColor(colour), width, style, cap, join))
            item.setPath(path or QPainterPath())
            item.setVisible(path is not None)


def line_weight(card_width: int) -> float:
    return max(2.5, card_width / 34)


def _outside(rect: QRect, card_width: int) -> QRectF:
    grow = line_weight(card_width) * 0.8
    return QRectF(rect).adjusted(-grow, -grow, grow, grow)


def ring(rect: QRect, card_width: int) -> QPainterPath:
    path, radius = QPainterPath(), card_width * CORNER * 1.3
    path.addRoundedRect(_outside(rect, card_width), radius, radius)
    return path


def focus_ring(rect: QRect, card_width: int) -> QPainterPath:
    """A ring with a pointer on each side, level with the card's index."""
    path, box, size = ring(rect, card_width), _outside(rect, card_width), card_width * 0.055
    y = box.top() + min(box.height() / 2, card_width * 0.17)
    for x, out in ((box.left(), -size), (box.right(), size)):
        tip = QPointF(x, y)
        path.addPolygon(
            QPolygonF([tip, QPointF(x + out, y - size), QPointF(x + out, y + size), tip])
        )
    return path


def brackets(rects: Iterable[QRect], card_width: int) -> QPainterPath:
    """The four corners of each."""
    path, arm = QPainterPath(), card_width * 0.2
    for box in (_outside(rect, card_width) for rect in rects):
        for x, across in ((box.left(), arm), (box.right(), -arm)):
            for y, down in ((box.top(), arm), (box.bottom(), -arm)):
                path.addPolygon(
                    QPolygonF([QPointF(x + across, y), QPointF(x, y), QPointF(x, y + down)])
                )
    return path


def arrow(source: QRect, target: QRect, card_width: int) -> QPainterPath:
    """A bowed arrow from a dot on one to the middle of the other."""
    start, end = QRectF(source).center(), QRectF(target).center()
    bow = (start + end) / 2 - QPointF(0, min(abs(end.x() - start.x()) * 0.2, card_width * 0.7))
    path = QPainterPath(start)
    path.quadTo(bow, end)
    heading, barb = math.radians(QLineF(end, bow).angle()), card_width * 0.2
    left, right = (
        end + QPointF(math.cos(heading + side), -math.sin(heading + side)) * barb
        for side in (-0.5, 0.5)
    )
    path.addPolygon(QPolygonF([left, end, right]))
    path.addEllipse(start, barb / 8, barb / 8)
    return path
