"""What is printed on the face of a card, in units of a hundredth of its width."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from klondike_qt.board.art_glyphs import paint_label
from klondike_qt.board.art_paths import outline, paint_pip
from klondike_qt.board.themes import Deck
from klondike_qt.engine.cards import ACE, JACK, Card

CARD = QRectF(0, 0, 100, 140)

# The frame steps aside for the two indices.
_FRAME = (
    "M39 5 L91 5 Q95 5 95 9 L95 110 Q95 114 91 114 L73 114 Q65 114 65 122 L65 131 Q65 135 61 135 "
    "L9 135 Q5 135 5 131 L5 30 Q5 26 9 26 L27 26 Q35 26 35 18 L35 9 Q35 5 39 5 Z"
)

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
    ink = deck.suits[card.suit].ink
    if card.rank >= JACK:
        painter.fillPath(outline(_FRAME), QColor(deck.suits[card.suit].panel))
    elif card.rank == ACE:
        paint_pip(painter, card.suit, 50, 70, 50, ink)
    else:
        for x, y in _LAYOUTS[card.rank]:
            paint_pip(painter, card.suit, 50 + 21 * x, 70 + 32 * y, 20, ink, flip=y > 0)
    for _ in range(2):
        paint_label(painter, label, QRectF(3.5, 4.5, 13.5, 17.5), ink, 19)
        paint_pip(painter, card.suit, 23.7, 13.3, 13.5, ink)
        painter.translate(100, 140)
        painter.rotate(180)
