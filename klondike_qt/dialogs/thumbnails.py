"""Cards on a patch of the player's table, as several dialogs show them."""

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from klondike_qt.board.gallery import current_table
from klondike_qt.board.look import Look

_RADIUS = 6


def paint_rounded(painter: QPainter, area: QRect, picture: QPixmap) -> None:
    """Fill the area with a picture, rounding its corners."""
    outline = QPainterPath()
    outline.addRoundedRect(QRectF(area), _RADIUS, _RADIUS)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrushOrigin(area.topLeft())
    painter.fillPath(outline, picture)
    painter.restore()


def paint_on_table(painter: QPainter, area: QRect, look: Look, cards: QPixmap | None) -> None:
    """The table fills the area, and the cards lie in its middle, made smaller if they must be."""
    paint_rounded(painter, area, current_table(look, area.size(), 1))
    if cards is None:
        return
    size = cards.deviceIndependentSize()
    size *= min(1, area.width() / size.width())
    corner = QPoint(round(area.width() - size.width()), round(area.height() - size.height())) / 2
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(QRectF(area.topLeft() + corner, size), cards, QRectF(cards.rect()))
