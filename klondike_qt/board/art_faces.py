"""What is printed on the face of a card, in units of a hundredth of its width."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from klondike_qt.board.art_drawings import paint_drawing
from klondike_qt.board.art_glyphs import paint_label
from klondike_qt.board.art_paths import outline, paint_pip
from klondike_qt.board.themes import Deck
from klondike_qt.engine.cards import ACE, JACK, Card, Suit

CARD = QRectF(0, 0, 100, 140)

# The frame steps aside for the two indices.
_FRAME = (
    "M39 5 L91 5 Q95 5 95 9 L95 110 Q95 114 91 114 L73 114 Q65 114 65 122 L65 131 Q65 135 61 135 "
    "L9 135 Q5 135 5 131 L5 30 Q5 26 9 26 L27 26 Q35 26 35 18 L35 9 Q35 5 39 5 Z"
)
# Large print has one picture, in a window that shows a court's head and shoulders.
_WINDOW = QRectF(33, 42, 62, 93)
_PORTRAIT = QRectF(-11, 37, 150, 210)
_BRACKET = "M74 5 L91 5 Q95 5 95 9 L95 26 C94 10 90 6 74 5 Z"
_GILT = "#c4962f"
_BAND = "M0 38.5 L0 7 C0 3.1 3.1 0 7 0 L93 0 C96.9 0 100 3.1 100 7 L100 38.5 Z"

# Across from -1 to 1 and down from -1 to 1. Pips below the middle are upside down.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_LAYOUTS = {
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
        _paint_figure(painter, deck, card, CARD)
    elif card.rank == ACE:
        name = f"cards/ace-{card.suit.name.lower()}"
        paint_drawing(painter, name, CARD, ink=colours.ink, paper=deck.paper)
    else:
        size, reach = (20.5, 35) if card.rank > 8 else (23, 33)
        for x, y in _LAYOUTS[card.rank]:
            paint_pip(painter, card.suit, 50 + 21 * x, 70 + reach * y, size, colours.ink, y > 0)
    for _ in range(2):
        paint_label(painter, label, QRectF(3.2, 4.6, 13.8, 17.6), colours.ink, serifs=True)
        paint_pip(
            painter,
            card.suit,
            23.7,
            13.6,
            13.2 if card.suit != Suit.DIAMONDS else 14.6,
            colours.ink,
        )
        _paint_corner(painter, card, colours.ink)
        painter.translate(CARD.bottomRight())
        painter.rotate(180)


def _paint_large(painter: QPainter, deck: Deck, card: Card, label: str) -> None:
    colours = deck.suits[card.suit]
    index_ink = colours.ink
    if deck.banded and not card.is_red:
        painter.fillPath(outline(_BAND), QColor(colours.ink))
        index_ink = deck.paper
    paint_label(painter, label, QRectF(4, 5, 25.5, 30), index_ink, serifs=False)
    paint_pip(painter, card.suit, 47, 20, 29, index_ink)
    _paint_corner(painter, card, index_ink)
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
    path.addEllipse(QPointF(92.6, 7.4), 1.9, 1.9)
    for step, radius in enumerate((1.4, 1.1, 0.8), 1):
        path.addEllipse(QPointF(92.6 - 4.6 * step, 7.4), radius, radius)
        path.addEllipse(QPointF(92.6, 7.4 + 4.6 * step), radius, radius)
    return path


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
