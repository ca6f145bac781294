"""The application's icon and those of the toolbar."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap

from klondike_qt.paths import RESOURCES

from .drawings import drawing

_TOOL_SIZES = (16, 24, 32, 48, 72)


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "klondike-qt.svg"))


def tool_icon(name: str, colour: QColor, side: int | None = None) -> QIcon:
    """With `side`, only that size is rendered, once for each pixel ratio that a screen has."""
    renderer = drawing(f"icons/{name}", ink=colour.name())
    ratios = {screen.devicePixelRatio() for screen in QGuiApplication.screens()}
    icon = QIcon()
    for size in {round(side * ratio) for ratio in ratios} if side else _TOOL_SIZES:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        icon.addPixmap(pixmap)
        icon.addPixmap(_faded(pixmap), QIcon.Mode.Disabled)
    return icon


def _faded(pixmap: QPixmap) -> QPixmap:
    """Qt's own disabled look hardly dims a light icon on a dark bar."""
    faded = QPixmap(pixmap.size())
    faded.fill(Qt.GlobalColor.transparent)
    with QPainter(faded) as painter:
        painter.setOpacity(0.35)
        painter.drawPixmap(0, 0, pixmap)
    return faded
