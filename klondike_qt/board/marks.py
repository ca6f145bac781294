"""Marks over the cards. Each kind has its own shape, and all are bright in a dark casing."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from .art.card_pixmaps import CORNER
from .art.themes import MARK_DARK, MARK_LIGHT
from .motion import ABOVE_THE_TABLE

_GLOW = ((6.0, 22), (4.6, 30), (3.3, 44))  # Widths in line weights, each with its opacity.

# The holes in a badge of radius 1.
_CROSS = (
    (
        *((0, -0.2), (0.38, -0.58), (0.58, -0.38), (0.2, 0), (0.58, 0.38), (0.38, 0.58)),
        *((0, 0.2), (-0.38, 0.58), (-0.58, 0.38), (-0.2, 0), (-0.58, -0.38), (-0.38, -0.58)),
    ),
)
_EXCLAMATION = (
    ((-0.19, -0.66), (0.19, -0.66), (0.12, 0.2), (-0.12, 0.2)),
    ((-0.15, 0.38), (0.15, 0.38), (0.15, 0.68), (-0.15, 0.68)),
)


class Shape(NamedTuple):
    """A mark's outline: a part that is drawn as a line, and a part that is filled."""

    line: QPainterPath
    solid: QPainterPath
    card_width: int
    glows: bool = False


class Mark:
    """Shows one shape at a time on the table, or nothing."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: list[QGraphicsPathItem] = []
        self._shape: Shape | None = None

    @property
    def bounds(self) -> QRectF:
        shape = self._shape
        return shape.line.boundingRect().united(shape.solid.boundingRect()) if shape else QRectF()

    def draw(self, shape: Shape | None) -> None:
        if shape == self._shape:
            return
        self._shape = shape
        while self._items:
            self._scene.removeItem(self._items.pop())
        if shape is None:
            return
        weight = _line_weight(shape.card_width)
        casing = max(2.5, weight * 0.6)
        for width, opacity in _GLOW if shape.glows else ():
            glow = QColor(MARK_LIGHT)
            glow.setAlpha(opacity)
            self._add(shape.line, glow, weight * width, depth=-0.5)
        self._add(shape.line, QColor(MARK_DARK), weight + casing)
        self._add(shape.line, QColor(MARK_LIGHT), weight)
        whole = QPainterPath(shape.solid)
        whole.setFillRule(Qt.FillRule.WindingFill)  # The casing shows through any holes.
        self._add(whole, QColor(MARK_DARK), casing).setBrush(QColor(MARK_DARK))
        self._add(shape.solid, QColor(Qt.GlobalColor.transparent), 0).setBrush(QColor(MARK_LIGHT))

    def _add(
        self, path: QPainterPath, colour: QColor, width: float, depth: float = ABOVE_THE_TABLE * 2
    ) -> QGraphicsPathItem:
        item = QGraphicsPathItem(path)
        item.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        item.setZValue(depth)
        self._scene.addItem(item)
        self._items.append(item)
        return item


def ring(rect: QRect, card_width: int) -> Shape:
    """Around the pile on which a dragged card would land."""
    path, radius = QPainterPath(), card_width * CORNER * 1.25
    path.addRoundedRect(_outside(rect, card_width), radius, radius)
    return Shape(path, QPainterPath(), card_width)


def focus_ring(rect: QRect, card_width: int) -> Shape:
    """A ring with a pointer on each side, level with the card's index."""
    shape, box = ring(rect, card_width), _outside(rect, card_width)
    size, y = max(5.0, card_width * 0.07), box.top() + card_width * 0.17
    for x, out in ((box.left(), -size), (box.right(), size)):
        tip = x - out * 0.15
        _polygon(shape.solid, (tip, y), (tip + out, y - size), (tip + out, y + size))
    return shape


def held_ring(rect: QRect, card_width: int) -> Shape:
    """A glowing ring with a badge at its foot, in which an arrow points up."""
    shape, box = ring(rect, card_width), _outside(rect, card_width)
    size, x, y = max(7.0, card_width * 0.095), box.center().x(), box.bottom()
    shape.solid.addEllipse(QPointF(x, y), size, size)
    half = ((0.58, 0.0), (0.2, 0.0), (0.2, 0.58))
    arrow = ((0, -0.66), *half, *((-across, down) for across, down in reversed(half)))
    _polygon(shape.solid, *((x + across * size, y + down * size) for across, down in arrow))
    return shape._replace(glows=True)


def brackets(rects: Iterable[QRect], card_width: int) -> Shape:
    """The four corners of each place where the card in hand can go."""
    path, arm, bend = QPainterPath(), card_width * 0.22, card_width * CORNER * 1.4
    for box in (_outside(rect, card_width) for rect in rects):
        for x, across in ((box.left(), 1), (box.right(), -1)):
            for y, down in ((box.top(), 1), (box.bottom(), -1)):
                path.moveTo(x + across * arm, y)
                path.lineTo(x + across * bend, y)
                path.quadTo(x, y, x, y + down * bend)
                path.lineTo(x, y + down * arm)
    return Shape(path, QPainterPath(), card_width)


def lozenges(rects: Iterable[QRect], card_width: int) -> Shape:
    """One on the right edge of each card that the last move put down."""
    path, size = QPainterPath(), max(5.0, card_width * 0.06)
    for rect in rects:
        x, y = rect.right() + 1 + size * 0.3, rect.top() + card_width * 0.13
        _polygon(path, (x - size, y), (x, y - size * 1.3), (x + size, y), (x, y + size * 1.3))
    return Shape(QPainterPath(), path, card_width)


def cause_rings(moved: QRect | None, needed: QRect | None, card_width: int) -> Shape:
    """Broken rings. The card that went wrong has a badge with a cross, and the other one a "!"."""
    line, solid = QPainterPath(), QPainterPath()
    size, dash = max(8.0, card_width * 0.125), card_width * 0.17
    for rect, sign in ((moved, _CROSS), (needed, _EXCLAMATION)):
        if rect is None:
            continue
        outline = ring(rect, card_width).line
        dashes = round(outline.length() / dash)
        for start in range(dashes):
            line.moveTo(outline.pointAtPercent(start / dashes))
            for part in (0.25, 0.5):
                line.lineTo(outline.pointAtPercent((start + part) / dashes))
        centre = _outside(rect, card_width).topRight() + QPointF(-0.2, 0.2) * size
        centre.setY(max(centre.y(), size + 2))  # The top row lies at the table's edge.
        solid.addEllipse(centre, size, size)
        for part_of_sign in sign:
            corners = (centre + QPointF(*corner) * size for corner in part_of_sign)
            _polygon(solid, *((corner.x(), corner.y()) for corner in corners))
    return Shape(line, solid, card_width)


def arrow(source: QRect, target: QRect, card_width: int) -> Shape:
    """A bowed arrow from a dot on one card to the middle of a place."""
    start, tip = QRectF(source).center(), QRectF(target).center()
    bow = (start + tip) / 2 - QPointF(0, min(abs(tip.x() - start.x()) * 0.2, card_width * 0.7))
    heading, barb = math.radians(QLineF(tip, bow).angle()), card_width * 0.24

    def behind_tip(turn: float, length: float) -> tuple[float, float]:
        angle = heading + turn
        return tip.x() + math.cos(angle) * length, tip.y() - math.sin(angle) * length

    line, solid, notch = QPainterPath(start), QPainterPath(), behind_tip(0, barb * 0.7)
    line.quadTo(bow, QPointF(*notch))
    _polygon(solid, (tip.x(), tip.y()), behind_tip(-0.45, barb), notch, behind_tip(0.45, barb))
    solid.addEllipse(start, barb / 4, barb / 4)
    return Shape(line, solid, card_width)


def _line_weight(card_width: int) -> float:
    return max(2.5, card_width / 36)


def _outside(rect: QRect, card_width: int) -> QRectF:
    grow = _line_weight(card_width) * 0.8
    return QRectF(rect).adjusted(-grow, -grow, grow, grow)


def _polygon(path: QPainterPath, *corners: tuple[float, float]) -> None:
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    path.closeSubpath()
