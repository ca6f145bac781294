"""The application icon in each platform's format."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from project import ICON

SIZES = (16, 24, 32, 48, 64, 128, 256)


def render(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write(path: Path) -> Path:
    """Write an `.ico` or `.icns`, with every size drawn from the vector art."""
    sizes = (*SIZES, 512, 1024) if path.suffix == ".icns" else SIZES
    *smaller, largest = map(render, sizes)
    largest.save(path, append_images=smaller)
    return path
