"""The shadow that lifted cards cast on the table."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from klondike_qt.ui.tones import clear_pixmap

from .card_pixmaps import CORNER

_LAYERS, _LAYER_ALPHA = 12, 11


def blur_of(card_width: int) -> int:
    """How far the shadow reaches past the cards on each side."""
    return max(3, round(card_width * 0.1))


def cast_shadow(size: QSize, card_width: int) -> QPixmap:
    """It has no sharp edge, so one pixel ratio serves every screen."""
    blur = blur_of(card_width)
    pixmap = clear_pixmap(size + QSize(2, 2) * blur)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for layer in range(_LAYERS):
            inset = 1.6 * blur * layer / _LAYERS
            radius = card_width * CORNER + 1.6 * blur - inset
            painter.setBrush(QColor(0, 0, 0, min(_LAYER_ALPHA, 3 + 2 * layer)))
            box = QRectF(pixmap.rect()).adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(box, radius, radius)
    return pixmap
