"""What is printed on the face of a card, in units of a hundredth of its width."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from klondike_qt.engine.cards import ACE, JACK, Card, Suit

from .drawings import paint_drawing
from .glyphs import paint_label
from .paths import outline, paint_pip
from .themes import Deck

CARD = QRectF(0, 0, 100, 140)

# The frame steps aside for the two indices.
_FRAME = (
    "M39 5 L91 5 Q95 5 95 9 L95 110 Q95 114 91 114 L73 114 Q65 114 65 122 L65 131 Q65 135 61 135 "
    "L9 135 Q5 135 5 131 L5 30 Q5 26 9 26 L27 26 Q35 26 35 18 L35 9 Q35 5 39 5 Z"
)
# Large print has one picture, in a window that shows a court's head and shoulders.
_WINDOW = QRectF(33, 42, 62, 93)
_PORTRAIT = QRectF(-11, 37, 150, 210)
_BRACKET = "M72 4.8 L91 4.4 Q95.6 4.4 95.6 9 L95.2 28 L93.8 9.5 Q93.7 6.3 90.5 6.2 Z"
_GILT = "#c4962f"
# A rim of paper parts the band from a black table.
_BAND = "M2.8 38 L2.8 7 Q2.8 2.8 7 2.8 L93 2.8 Q97.2 2.8 97.2 7 L97.2 38 Z"

# Across from -1 to 1 and down from -1 to 1. Pips below the middle are upside down.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_LAYOUTS: dict[int, Sequence[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def paint_face(painter: QPainter, deck: Deck, card: Card, label: str) -> None:
    if deck.layout == "large":
        _paint_large(painter, deck, card, label)
    else:
        _paint_classic(painter, deck, card, label)


def _paint_classic(painter: QPainter, deck: Deck, card: Card, label: str) -> None:
    colours = deck.suits[card.suit]
    if card.rank >= JACK:
        painter.fillPath(outline(_FRAME), QColor(colours.panel))
        painter.strokePath(outline(_FRAME), QPen(QColor(_GILT), 0.6))
        _paint_both_heads(painter, deck, card)
    elif card.rank == ACE:
        name = f"cards/ace-{card.suit.name.lower()}"
        paint_drawing(painter, name, CARD, ink=colours.ink, paper=deck.paper)
    else:
        size, reach = (20.5, 35) if card.rank > 8 else (22, 33.5)
        for x, y in _LAYOUTS[card.rank]:
            paint_pip(painter, card.suit, 50 + 22 * x, 70 + reach * y, size, colours.ink, y > 0)
    small = 14.6 if card.suit == Suit.DIAMONDS else 13.2  # A diamond is narrow.
    for _ in range(2):
        paint_label(painter, label, QRectF(3.2, 4.2, 13.8, 17.2), colours.ink, serifs=True)
        paint_pip(painter, card.suit, 23.7, 13, small, colours.ink)
        _paint_corner(painter, card, colours.ink)
        painter.translate(CARD.bottomRight())
        painter.rotate(180)


def _paint_large(painter: QPainter, deck: Deck, card: Card, label: str) -> None:
    colours = deck.suits[card.suit]
    index_ink = colours.ink
    if deck.banded and not card.is_red:
        painter.fillPath(outline(_BAND), QColor(colours.ink))
        index_ink = deck.paper
    paint_label(painter, label, QRectF(5, 5.5, 24.6, 29), index_ink, serifs=False)
    paint_pip(painter, card.suit, 47, 20, 28.5, index_ink)
    if not deck.banded:
        _paint_corner(painter, card, colours.ink)
    paint_pip(painter, card.suit, 17, 54, 23, colours.ink)  # For the fanned waste.
    painter.fillRect(_WINDOW, QColor(colours.panel))
    if card.rank >= JACK:
        painter.save()
        painter.setClipRect(_WINDOW)
        _paint_figure(painter, deck, card, _PORTRAIT)
        painter.restore()
    else:
        paint_pip(painter, card.suit, _WINDOW.center().x(), _WINDOW.center().y(), 54, colours.ink)
    painter.setPen(QPen(QColor(colours.ink), 0.9, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawRect(_WINDOW)


def _paint_corner(painter: QPainter, card: Card, ink: str) -> None:
    """Beads on a red card, a solid bracket on a black one: a difference that is not of colour."""
    painter.fillPath(_beads() if card.is_red else outline(_BRACKET), QColor(ink))


@cache
def _beads() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(94, 6), 1.45, 1.45)
    for step, radius in enumerate((1.15, 0.95, 0.75, 0.55), 1):
        path.addEllipse(QPointF(94 - 3.8 * step, 5), radius, radius)
        path.addEllipse(QPointF(95, 6 + 3.8 * step), radius, radius)
    return path


def _paint_both_heads(painter: QPainter, deck: Deck, card: Card) -> None:
    """A drawing holds one half. Turning its pixels round costs far less than drawing it again."""
    device = painter.device()
    half = QImage(device.width(), device.height(), QImage.Format.Format_ARGB32_Premultiplied)
    half.fill(Qt.GlobalColor.transparent)
    to_pixels = painter.deviceTransform()
    with QPainter(half) as layer:
        layer.setTransform(to_pixels)
        _paint_figure(layer, deck, card, CARD)
    half.setDevicePixelRatio(device.devicePixelRatioF())
    painter.save()
    painter.resetTransform()
    painter.drawImage(0, 0, half.flipped(Qt.Orientation.Horizontal | Qt.Orientation.Vertical))
    painter.drawImage(0, 0, half)
    painter.restore()


def _paint_figure(painter: QPainter, deck: Deck, card: Card, box: QRectF) -> None:
    colours = deck.suits[card.suit]
    rank = ("jack", "queen", "king")[card.rank - JACK]
    paint_drawing(
        painter,
        f"cards/courts/{rank}-{card.suit.name.lower()}",
        box,
        ink=colours.ink,
        robe=colours.robe,
        lining=colours.lining,
        outline=deck.outline,
        gold=deck.gold,
        linen=deck.linen,
        skin=deck.skin,
    )
