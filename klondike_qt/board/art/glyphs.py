"""The lettering of the indices, drawn here so that it is the same on every machine."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPainterPathStroker, QTransform

from .paths import outline

# Centre lines, from 0 at the top of a capital to 100 on the baseline.
_STROKES = {
    "0": "M28 0 C48 0 56 20 56 50 C56 80 48 100 28 100 C8 100 0 80 0 50 C0 20 8 0 28 0 Z",
    "1": "M-2 15 Q12 11 17 0 L20 0 L20 100",
    "2": "M3 24 C3 9 14 0 30 0 C47 0 58 10 58 26 C58 56 4 62 4 96 L4 100 L60 100",
    "3": "M4 0 L52 0 L52 3 L28 37 L28 40 C48 38 60 50 60 68 C60 88 47 100 29 100 C15 100 5 94 0 83",
    "4": "M47 100 L47 0 L42 0 L3 66 L3 70 L68 70",
    "5": "M56 0 L11 0 L7 52 M7 46 C14 40 21 37 30 37 C48 37 60 49 60 68 C60 88 47 100 29 100 "
    "C16 100 6 94 1 84",
    "6": "M52 6 C47 2 41 0 34 0 C11 0 0 22 0 56 C0 86 11 100 30 100 C48 100 60 88 60 69 "
    "C60 51 49 40 32 40 C17 40 5 49 1 63",
    "7": "M0 0 L56 0 L56 3 C38 30 24 60 23 100",
    "8": "M30 46 C14 46 4 37 4 23 C4 9 14 0 30 0 C46 0 56 9 56 23 C56 37 46 46 30 46 "
    "C11 46 0 57 0 73 C0 90 12 100 30 100 C48 100 60 90 60 73 C60 57 49 46 30 46 Z",
    "9": "M8 94 C13 98 19 100 26 100 C49 100 60 78 60 44 C60 14 49 0 30 0 C12 0 0 12 0 31 "
    "C0 49 11 60 28 60 C43 60 55 51 59 37",
    "A": "M0 100 L32 0 L36 0 L68 100 M11 70 L57 70",
    "B": "M0 47 L28 47 C46 47 55 38 55 23 C55 8 46 0 28 0 L0 0 L0 100 L31 100 "
    "C50 100 60 90 60 73 C60 57 49 47 28 47",
    "D": "M0 0 L22 0 C50 0 63 18 63 50 C63 82 50 100 22 100 L0 100 Z",
    "E": "M54 0 L0 0 L0 100 L56 100 M0 48 L42 48",
    "H": "M0 0 L0 100 M58 0 L58 100 M0 48 L58 48",
    "J": "M48 0 L48 70 C48 91 39 100 24 100 C9 100 0 91 0 75",
    "K": "M0 0 L0 100 M58 0 L0 63 M23 40 L62 100",
    "Q": "M32 0 C54 0 64 19 64 48 C64 77 54 96 32 96 C10 96 0 77 0 48 C0 19 10 0 32 0 Z "
    "M33 67 C43 77 50 100 68 105",
    "R": "M0 100 L0 0 L29 0 C47 0 57 10 57 27 C57 44 47 54 29 54 L0 54 M30 54 L60 100",
    "V": "M0 0 L31 100 L35 100 L66 0",
    "Т": "M0 0 L66 0 M33 0 L33 100",
    "Д": "M0 106 L0 88 L72 88 L72 106 M9 88 C19 66 22 36 22 0 L60 0 L60 88",
    "Kn": "M0 0 L0 100 M38 0 L0 60 M16 40 L38 100 "
    "M66 36 L66 100 M66 58 C72 36 100 36 100 58 L100 100",
    # Ten is one sign, so that its figures keep their full weight in the width of one letter.
    "10": "M0 0 L0 100 M51 0 C66 0 71 20 71 50 C71 80 66 100 51 100 C36 100 31 80 31 50 "
    "C31 20 36 0 51 0 Z",
}
_SERIFS = {
    "1": "M-2 100 L42 100",
    "2": "M54 106.7 L54 78",
    "4": "M27 100 L67 100",
    "7": "M6 -6.7 L6 22",
    "A": "M-16 100 L20 100 M48 100 L84 100",
    "B": "M-18 0 L0 0 M-18 100 L0 100",
    "D": "M-18 0 L0 0 M-18 100 L0 100",
    "E": "M-18 0 L0 0 M-18 100 L0 100 M54 -6.7 L54 24 M56 106.7 L56 74",
    "H": "M-18 0 L18 0 M-18 100 L18 100 M40 0 L76 0 M40 100 L76 100",
    "J": "M24 0 L70 0",
    "K": "M-18 0 L19 0 M-18 100 L19 100 M38 0 L76 0 M41 100 L79 100",
    "R": "M-18 0 L0 0 M-18 100 L20 100 M52 100 L78 100",
    "V": "M-16 0 L20 0 M46 0 L82 0",
    "Т": "M0 -6.7 L0 24 M66 -6.7 L66 24 M11 100 L55 100",
    "Д": "M4 0 L76 0",
    "Kn": "M-16 0 L11 0 M-16 100 L11 100 M25 0 L54 0 M27 100 L78 100 M88 100 L115 100",
    "10": "M-17 0 L10 0 M-10 100 L10 100",
}
# The round ends of curved strokes, which go with the serifs.
_BALLS = {"2": (7, 26), "3": (5, 79), "5": (6, 80), "6": (51, 13), "9": (9, 87), "J": (2.5, 74)}
_CYRILLIC_TWINS = str.maketrans("АВК", "ABK")

_HEIGHT = 100
_SPACING = 8
_PLAIN_STEM = 21
_SERIF_STEM = 21
_SERIF_BAR = 13.5


def paint_label(painter: QPainter, label: str, box: QRectF, colour: str, serifs: bool) -> None:
    """Fill the height of `box`, condensing the label if it is too wide."""
    path = _label(label.translate(_CYRILLIC_TWINS), serifs)
    bounds = path.boundingRect()
    if bounds.isEmpty():
        return
    bar = _SERIF_BAR if serifs else _PLAIN_STEM
    tall = box.height() / (_HEIGHT + bar)
    painter.save()
    painter.translate(box.center().x(), box.top())
    painter.scale(min(tall, box.width() / bounds.width()), tall)
    painter.translate(-bounds.center().x(), bar / 2)
    painter.fillPath(path, QColor(colour))
    painter.restore()


@cache
def _label(label: str, serifs: bool) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for sign in [label] if label in _STROKES else label:
        if sign not in _STROKES:
            glyph = _from_font(sign)
        else:
            glyph = _with_serifs(sign) if serifs else _plain(sign)
        start = path.boundingRect().right() + _SPACING
        path.addPath(glyph.translated(start - glyph.boundingRect().left(), 0))
    return path


def _plain(sign: str) -> QPainterPath:
    """Even and heavy, for large print."""
    return _stroke(
        outline(_STROKES[sign]), _PLAIN_STEM, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def _with_serifs(sign: str) -> QPainterPath:
    """Stroked while stretched, so that the bars come out thinner than the stems."""
    stretch = _SERIF_STEM / _SERIF_BAR
    lines = outline(f"{_STROKES[sign]} {_SERIFS.get(sign, '')}")
    lines = QTransform.fromScale(1, stretch).map(lines)
    path = _stroke(lines, _SERIF_STEM, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin)
    path = QTransform.fromScale(1, 1 / stretch).map(path)
    if sign in _BALLS:
        ball = QPainterPath()
        ball.addEllipse(QPointF(*_BALLS[sign]), 12.5, 12.5)
        path.addPath(ball)
    return path


def _stroke(
    lines: QPainterPath, width: float, cap: Qt.PenCapStyle, join: Qt.PenJoinStyle
) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(cap)
    stroker.setJoinStyle(join)
    stroker.setCurveThreshold(0.05)
    return stroker.createStroke(lines)


def _from_font(character: str) -> QPainterPath:
    font = QFont()
    font.setBold(True)
    font.setPixelSize(_HEIGHT)
    path = QPainterPath()
    path.addText(0, 0, font, character)
    bounds = path.boundingRect()
    if bounds.isEmpty():
        return path
    scale = (_HEIGHT + _SERIF_BAR) / bounds.height()
    fitted = QTransform.fromScale(scale, scale).map(path)
    return fitted.translated(0, -_SERIF_BAR / 2 - fitted.boundingRect().top())
