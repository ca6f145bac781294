"""The lettering of the indices, drawn here so that it is the same on every machine."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPainterPathStroker, QTransform

from klondike_qt.board.art_paths import outline

# Centre lines, from 0 at the top of a capital to 100 on the baseline.
_STROKES = {
    "0": "M28 0 C48 0 56 20 56 50 C56 80 48 100 28 100 C8 100 0 80 0 50 C0 20 8 0 28 0 Z",
    "1": "M0 16 L20 0 L20 100",
    "2": "M3 24 C3 9 14 0 30 0 C47 0 58 10 58 26 C58 54 8 66 2 100 L60 100",
    "3": "M4 1 L56 1 L27 39 C48 38 60 50 60 68 C60 88 47 100 29 100 C15 100 5 94 0 83",
    "4": "M47 100 L47 0 L0 71 L65 71",
    "5": "M54 0 L10 0 L5 47 C12 40 20 37 30 37 C48 37 60 49 60 68 C60 88 47 100 29 100 "
    "C16 100 6 94 1 84",
    "6": "M52 6 C47 2 41 0 34 0 C11 0 0 22 0 56 C0 86 11 100 30 100 C48 100 60 88 60 69 "
    "C60 51 49 40 32 40 C17 40 5 49 1 63",
    "7": "M0 0 L60 0 C40 28 26 60 22 100",
    "8": "M30 46 C14 46 4 37 4 23 C4 9 14 0 30 0 C46 0 56 9 56 23 C56 37 46 46 30 46 "
    "C11 46 0 57 0 73 C0 90 12 100 30 100 C48 100 60 90 60 73 C60 57 49 46 30 46 Z",
    "9": "M8 94 C13 98 19 100 26 100 C49 100 60 78 60 44 C60 14 49 0 30 0 C12 0 0 12 0 31 "
    "C0 49 11 60 28 60 C43 60 55 51 59 37",
    "A": "M0 100 L32 0 L36 0 L68 100 M11 70 L57 70",
    "B": "M0 47 L28 47 C46 47 55 38 55 23 C55 8 46 0 28 0 L0 0 L0 100 L31 100 "
    "C50 100 60 90 60 73 C60 57 49 47 28 47",
    "D": "M0 0 L22 0 C50 0 63 18 63 50 C63 82 50 100 22 100 L0 100 Z",
    "J": "M26 0 L60 0 M48 0 L48 70 C48 91 39 100 24 100 C9 100 0 91 0 75",
    "K": "M0 0 L0 100 M58 0 L0 63 M23 40 L62 100",
    "Q": "M32 0 C54 0 64 19 64 48 C64 77 54 96 32 96 C10 96 0 77 0 48 C0 19 10 0 32 0 Z "
    "M33 67 C43 77 50 100 68 105",
    "R": "M0 100 L0 0 L29 0 C47 0 57 10 57 27 C57 44 47 54 29 54 L0 54 M30 54 L60 100",
    "V": "M0 0 L31 100 L35 100 L66 0",
    "Т": "M0 0 L66 0 M33 0 L33 100",
    "Д": "M0 106 L0 88 L72 88 L72 106 M9 88 C19 66 22 36 22 0 L60 0 L60 88",
    # Ten is one sign, so that its figures keep their full weight in the width of one letter.
    "10": "M0 0 L0 100 M54 0 C71 0 77 20 77 50 C77 80 71 100 54 100 C37 100 31 80 31 50 "
    "C31 20 37 0 54 0 Z",
}
_STROKES |= {"А": _STROKES["A"], "В": _STROKES["B"], "К": _STROKES["K"]}  # Cyrillic twins.
_HEIGHT = 100
_SPACING = 10


def paint_label(painter: QPainter, label: str, box: QRectF, colour: str, weight: int) -> None:
    """Fill the height of `box`, condensing the label if it is too wide."""
    path = _label(label, weight)
    bounds = path.boundingRect()
    if bounds.isEmpty():
        return
    tall = box.height() / max(_HEIGHT + weight, bounds.height() - 6)  # A tail may hang below.
    painter.save()
    painter.translate(box.center().x(), box.top())
    painter.scale(min(tall, box.width() / bounds.width()), tall)
    painter.translate(-bounds.center().x(), -bounds.top())
    painter.fillPath(path, QColor(colour))
    painter.restore()


@cache
def _label(label: str, weight: int) -> QPainterPath:
    if label in _STROKES:
        return _glyph(label, weight)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for character in label:
        glyph = _glyph(character, weight)
        start = path.boundingRect().right() + _SPACING
        path.addPath(glyph.translated(start - glyph.boundingRect().left(), 0))
    return path


def _glyph(sign: str, weight: int) -> QPainterPath:
    if sign not in _STROKES:
        return _from_font(sign, weight)
    stroker = QPainterPathStroker()
    stroker.setWidth(weight)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    stroker.setCurveThreshold(0.05)
    return stroker.createStroke(outline(_STROKES[sign]))


def _from_font(character: str, weight: int) -> QPainterPath:
    font = QFont()
    font.setBold(True)
    font.setPixelSize(_HEIGHT)
    path = QPainterPath()
    path.addText(0, 0, font, character)
    bounds = path.boundingRect()
    if bounds.isEmpty():
        return path
    scale = (_HEIGHT + weight) / bounds.height()
    fitted = QTransform.fromScale(scale, scale).map(path)
    return fitted.translated(0, -weight / 2 - fitted.boundingRect().top())
