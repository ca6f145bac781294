"""What is printed on the face of a card, in units of a hundredth of its width."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from klondike_qt.engine.cards import ACE, JACK, Card, Suit

from .drawings import paint_drawing
from .glyphs import paint_label
from .paths import outline, paint_pip
from .themes import DeckTheme

CARD = QRectF(0, 0, 100, 140)

# The frame steps aside for the two indices.
_FRAME = (
    "M39 5 L91 5 Q95 5 95 9 L95 110 Q95 114 91 114 L73 114 Q65 114 65 122 L65 131 Q65 135 61 135 "
    "L9 135 Q5 135 5 131 L5 30 Q5 26 9 26 L27 26 Q35 26 35 18 L35 9 Q35 5 39 5 Z"
)
# Large print has one picture, in a window that shows a court's head and shoulders.
_WINDOW = QRectF(33, 42, 62, 93)
_PORTRAIT = QRectF(-11, 37, 150, 210)
_GILT = "#c4962f"
# How far down from the middle of a medallion each sign must be moved to look centred.
_OPTICAL_CENTRE = {Suit.CLUBS: -0.05, Suit.DIAMONDS: 0.0, Suit.HEARTS: 0.08, Suit.SPADES: -0.05}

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


def paint_face(painter: QPainter, deck: DeckTheme, card: Card, label: str) -> None:
    paint = _paint_large if deck.large else _paint_classic
    paint(painter, deck, card, label)


def _paint_classic(painter: QPainter, deck: DeckTheme, card: Card, label: str) -> None:
    colours = deck.suits[card.suit]
    if card.rank >= JACK:
        painter.fillPath(outline(_FRAME), QColor(colours.panel))
        painter.strokePath(outline(_FRAME), QPen(QColor(_GILT), 0.6))
        _paint_both_heads(painter, deck, card)
    elif card.rank == ACE:
        name = f"cards/ace-{card.suit.name.lower()}"
        paint_drawing(painter, name, CARD, ink=colours.pip, paper=deck.paper)
    else:
        size, reach = (20.5, 35) if card.rank > 8 else (22, 33.5)
        for x, y in _LAYOUTS[card.rank]:
            paint_pip(painter, card.suit, 50 + 22 * x, 70 + reach * y, size, colours.pip, y > 0)
    small = 14.6 if card.suit == Suit.DIAMONDS else 13.2  # A diamond is narrow.
    for _ in range(2):
        paint_label(painter, label, QRectF(3.2, 4.2, 13.8, 17.2), colours.ink, serifs=True)
        paint_pip(painter, card.suit, 23.7, 13, small, colours.ink)
        _paint_medallion(painter, deck, card, QPointF(89.6, 10.6), 6.8)
        painter.translate(CARD.bottomRight())
        painter.rotate(180)


def _paint_large(painter: QPainter, deck: DeckTheme, card: Card, label: str) -> None:
    colours = deck.suits[card.suit]
    paint_label(painter, label, QRectF(5, 5.5, 24.6, 29), colours.ink, serifs=False)
    paint_pip(painter, card.suit, 47, 20, 28.5, colours.ink)
    _paint_medallion(painter, deck, card, QPointF(81.5, 20), 13)
    paint_pip(painter, card.suit, 17, 54, 23, colours.ink)  # For the fanned waste.
    painter.fillRect(_WINDOW, QColor(colours.panel))
    if card.rank >= JACK:
        painter.save()
        painter.setClipRect(_WINDOW)
        _paint_figure(painter, deck, card, _PORTRAIT)
        painter.restore()
    else:
        paint_pip(painter, card.suit, _WINDOW.center().x(), _WINDOW.center().y(), 54, colours.pip)
    painter.setPen(QPen(QColor(colours.ink), 0.9, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(_WINDOW)


def _paint_medallion(
    painter: QPainter, deck: DeckTheme, card: Card, centre: QPointF, radius: float
) -> None:
    """The suit in an open ring if it is red, or on a solid disc if it is black.

    This tells the two apart for a player who cannot see the difference in colour.
    """
    colours = deck.suits[card.suit]
    ground, sign = (deck.paper, colours.pip) if card.is_red else (colours.pip, deck.paper)
    painter.setPen(QPen(QColor(colours.pip), radius / 10))
    painter.setBrush(QColor(ground))
    painter.drawEllipse(centre, radius * 0.95, radius * 0.95)
    y = centre.y() + radius * _OPTICAL_CENTRE[card.suit]
    paint_pip(painter, card.suit, centre.x(), y, radius * 1.2, sign)


def _paint_both_heads(painter: QPainter, deck: DeckTheme, card: Card) -> None:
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


def _paint_figure(painter: QPainter, deck: DeckTheme, card: Card, box: QRectF) -> None:
    colours = deck.suits[card.suit]
    rank = ("jack", "queen", "king")[card.rank - JACK]
    paint_drawing(
        painter,
        f"cards/courts/{rank}-{card.suit.name.lower()}",
        box,
        ink=colours.pip,
        robe=colours.robe,
        lining=colours.lining,
        outline=deck.outline,
        gold=deck.gold,
        linen=deck.linen,
        skin=deck.skin,
    )
