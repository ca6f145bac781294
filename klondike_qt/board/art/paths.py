"""The suit signs, and the reader for the outlines that they and the indices are written in."""

import re
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from klondike_qt.engine.cards import Suit

# Each is 100 high about its centre. The club's open lobes tell it from the spade when small.
PIPS = {
    Suit.CLUBS: "M0 -50 C13 -50 22 -40 22 -29 C22 -21 17 -14 10 -7 L8 -2 C14 -7 20 -11 28 -11 "
    "C40 -11 48 -1 48 11 C48 24 39 33 27 33 C17 33 11 28 5.5 20 C6 32 9 42 19 50 L-19 50 "
    "C-9 42 -6 32 -5.5 20 C-11 28 -17 33 -27 33 C-39 33 -48 24 -48 11 C-48 -1 -40 -11 -28 -11 "
    "C-20 -11 -14 -7 -8 -2 L-10 -7 C-17 -14 -22 -21 -22 -29 C-22 -40 -13 -50 0 -50 Z",
    Suit.DIAMONDS: "M0 -52 Q17 -23 41 0 Q17 23 0 52 Q-17 23 -41 0 Q-17 -23 0 -52 Z",
    Suit.HEARTS: "M0 -25 C3 -38 11 -47 23 -47 C37 -47 46 -36 46 -21 C46 4 16 20 0 49 "
    "C-16 20 -46 4 -46 -21 C-46 -36 -37 -47 -23 -47 C-11 -47 -3 -38 0 -25 Z",
    Suit.SPADES: "M0 -51 C13 -27 43 -13 43 11 C43 24 34 32 23 32 C15 32 10 29 5.5 23 "
    "C6 34 9 43 18 50 L-18 50 C-9 43 -6 34 -5.5 23 C-10 29 -15 32 -23 32 C-34 32 -43 24 -43 11 "
    "C-43 -13 -13 -27 0 -51 Z",
}


@cache
def outline(data: str) -> QPainterPath:
    """SVG path data in absolute M, L, Q, C and Z commands, one segment to a command."""
    path = QPainterPath()
    steps: dict[str, Callable[..., None]] = {
        "M": path.moveTo,
        "L": path.lineTo,
        "Q": path.quadTo,
        "C": path.cubicTo,
        "Z": path.closeSubpath,
    }
    for command, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", data):
        steps[command](*map(float, text.split()))
    return path


def paint_pip(
    painter: QPainter, suit: Suit, x: float, y: float, size: float, colour: str, flip: bool = False
) -> None:
    """A suit sign `size` high, centred on x and y."""
    painter.save()
    painter.translate(x, y)
    painter.scale(size / 100, -size / 100 if flip else size / 100)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPath(outline(PIPS[suit]))
    painter.restore()
