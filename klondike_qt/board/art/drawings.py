"""The SVG drawings in `resources`, recoloured as they are read."""

import re

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from klondike_qt.paths import RESOURCES

# A drawing is painted in these colours, so it looks right in any viewer. Each stands for a role.
ROLES = {
    "ink": "#14141c",
    "paper": "#fffefa",
    "robe": "#c21f38",
    "lining": "#2c4a94",
    "outline": "#23203a",
    "gold": "#f0bf4c",
    "linen": "#fffdf6",
    "skin": "#fbdfc4",
    "ground": "#1d3c85",
    "tracery": "#8fb0ee",
}


def paint_drawing(painter: QPainter, name: str, box: QRectF, **colours: str) -> None:
    """`resources/<name>.svg`, with a colour for each role that is to change."""
    swaps = {ROLES[role]: colour for role, colour in colours.items()}
    text = (RESOURCES / f"{name}.svg").read_text(encoding="utf-8")
    text = re.sub(r"#[0-9a-f]{6}", lambda found: swaps.get(found[0], found[0]), text)
    painter.save()
    QSvgRenderer(QByteArray(text.encode())).render(painter, box)
    painter.restore()
