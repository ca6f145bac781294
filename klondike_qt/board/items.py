"""The pixmap items that the scene is made of."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene


def new_item(scene: QGraphicsScene, depth: float = 0) -> QGraphicsPixmapItem:
    item = QGraphicsPixmapItem()
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
    item.setZValue(depth)
    scene.addItem(item)
    return item


def set_pixmap(item: QGraphicsPixmapItem, pixmap: QPixmap) -> None:
    if item.pixmap().cacheKey() != pixmap.cacheKey():  # Setting it again would repaint.
        item.setPixmap(pixmap)
