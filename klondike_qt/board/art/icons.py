"""The application's icon and those of the toolbar."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from klondike_qt.paths import RESOURCES

from .drawings import drawing

_TOOL_SIZES = (16, 24, 32, 48, 72)


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "klondike-qt.svg"))


def tool_icon(name: str, colour: QColor) -> QIcon:
    renderer = drawing(f"icons/{name}", ink=colour.name())
    icon = QIcon()
    for size in _TOOL_SIZES:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        icon.addPixmap(pixmap)
    return icon
