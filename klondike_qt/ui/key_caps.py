"""Key names drawn as the caps of a keyboard, gathered at the far end of a row."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from .text_layout import CENTRED, mirrored, paint_text, text_height, text_width
from .tones import blend, paint_box, tones

_GAP = 4
_PADDING = 6


def _places(font: QFont, keys: Sequence[str], width: int) -> list[QRect]:
    """Rows of caps that end at `width`, the first row at the top."""
    rows: list[list[QRect]] = [[]]
    top = left = 0
    for key in keys:
        wide = max(text_width(font, key) + 2 * _PADDING, QFontMetrics(font).height() + 8)
        wide = min(wide, width)
        if rows[-1] and left + wide > width:
            top, left = max(cap.bottom() for cap in rows[-1]) + 1 + _GAP, 0
            rows.append([])
        rows[-1].append(QRect(left, top, wide, text_height(font, key, wide) + 8))
        left += wide + _GAP
    return [cap.translated(width - 1 - row[-1].right(), 0) for row in rows for cap in row]


def caps_height(font: QFont, keys: Sequence[str], width: int) -> int:
    return max((cap.bottom() + 1 for cap in _places(font, keys, width)), default=0)


def paint_caps(painter: QPainter, area: QRect, font: QFont, keys: Sequence[str]) -> None:
    colours = tones()
    top = area.top() + (area.height() - caps_height(font, keys, area.width())) // 2
    edge = colours.ink if colours.high_contrast else blend(colours.card, colours.ink, 0.28)
    for key, place in zip(keys, _places(font, keys, area.width()), strict=True):
        cap = mirrored(painter, area, place.translated(area.left(), top))
        face = cap.adjusted(0, 0, 0, -2)
        paint_box(painter, cap, 5, edge)
        paint_box(painter, face, 5, colours.ground, edge)
        painter.save()
        painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)  # Or Ctrl++ is ++Ctrl.
        paint_text(painter, face, key, font, colours.ink, CENTRED)
        painter.restore()
