"""Words and numbers on the table: column numbers and card counts."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene, QGraphicsSimpleTextItem

from .art.themes import MARK_DARK


class Caption:
    """One line, centred in a box; on a dark plate unless it has an ink of its own."""

    def __init__(self, scene: QGraphicsScene, depth: float) -> None:
        self._plate = QGraphicsPathItem()
        self._plate.setPen(Qt.PenStyle.NoPen)
        self._plate.setBrush(QColor(MARK_DARK))
        self._plate.setZValue(depth)
        self._text = QGraphicsSimpleTextItem(self._plate)
        self._drawn: tuple[str, QRectF, str | None] | None = None
        scene.addItem(self._plate)

    @property
    def text(self) -> str:
        return self._text.text() if self._plate.isVisible() else ""

    def fade(self, opacity: float) -> None:
        self._plate.setOpacity(opacity)

    def draw(self, text: str, box: QRectF, ink: str | None = None) -> None:
        if self._drawn == (text, box, ink):
            return
        self._drawn = (text, box, ink)
        self._plate.setVisible(bool(text))
        if not text:
            return
        font = QFont()
        font.setBold(True)
        font.setPixelSize(max(9, round(box.height() * 0.72)))
        spare = box.width() * 0.85 / QFontMetricsF(font).horizontalAdvance(text)
        font.setPixelSize(max(9, int(font.pixelSize() * min(1.0, spare))))
        self._text.setFont(font)
        self._text.setText(text)
        self._text.setBrush(QColor(ink or "white"))
        bounds = self._text.boundingRect()
        self._text.setPos(box.center() - bounds.center())
        path = QPainterPath()
        if ink is None:
            plate = QRectF(0, 0, bounds.width() + box.height() * 0.8, box.height())
            plate.moveCenter(box.center())
            path.addRoundedRect(plate, box.height() / 2, box.height() / 2)
        self._plate.setPath(path)
