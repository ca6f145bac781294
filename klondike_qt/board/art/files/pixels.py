"""An entry of the cache: named pictures, each at a few sizes, as bare pixels.

Bare pixels are read many times faster than a PNG, and leave the window nothing to decode. They
are followed by an index in JSON, and that by its length.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QFile, QSize, Qt
from PySide6.QtGui import QImage

from klondike_qt.engine import Card, parse_card

BACK, PICTURE = "back", "picture"  # The names of what is not a card's face.
SAMPLE = tuple(map(parse_card, ("AS", "10D", "7C", "QH")))
FORMAT = QImage.Format.Format_ARGB32_Premultiplied

_SMALLEST_SIDE = 100
_PIXEL_BYTES, _LENGTH_BYTES = 4, 2


class Pixels:
    """Keeps its file open, so that clearing the cache takes nothing from a running game."""

    def __init__(self, path: Path) -> None:
        """Raises `ValueError` if the file is missing or damaged."""
        self.path, self._file = path, QFile(path)
        if not self._file.open(QFile.OpenModeFlag.ReadOnly):
            raise ValueError(f"{path} cannot be opened")
        end = self._file.size() - _LENGTH_BYTES
        length = int.from_bytes(self._read(end, _LENGTH_BYTES))
        self._levels: dict[str, list[tuple[QSize, int]]] = {}
        start = 0
        try:
            for name, width, height in json.loads(self._read(end - length, length)):
                self._levels.setdefault(name, []).append((QSize(width, height), start))
                start += width * height * _PIXEL_BYTES
        except TypeError:
            start = 0
        if not start or start != end - length:
            raise ValueError(f"{path} is damaged")

    def __contains__(self, name: str) -> bool:
        return name in self._levels

    def stretched(self, name: Card | str, size: QSize) -> QImage:
        return smoothly_scaled(self._at_least(str(name), size), size)

    def covering(self, size: QSize) -> QImage:
        """The middle of the picture, scaled so that it covers `size`."""
        image = self._at_least(PICTURE, size)
        return smoothly_scaled(middle_of(image, size), size)

    def _at_least(self, name: str, wanted: QSize) -> QImage:
        levels = self._levels[name]
        enough = [level for level in levels if level[0].expandedTo(wanted) == level[0]]
        size, start = enough[-1] if enough else levels[0]
        length = size.width() * size.height() * _PIXEL_BYTES
        data = self._read(start, length).ljust(length, b"\0")  # The disk may have failed since.
        return QImage(data, size.width(), size.height(), FORMAT).copy()

    def _read(self, start: int, length: int) -> bytes:
        if start < 0 or not self._file.seek(start):
            return b""
        return bytes(self._file.read(length).data())


def open_pixels(path: Path) -> Pixels | None:
    try:
        return Pixels(path)
    except ValueError:
        return None


def write_pixels(path: Path, pictures: Iterable[tuple[Card | str, QImage]]) -> None:
    """Store each picture, and then its half again and again."""
    index = []
    with path.open("wb") as file:
        for name, picture in pictures:
            level = picture.convertToFormat(FORMAT)
            while True:
                index.append((str(name), level.width(), level.height()))
                file.write(level.constBits())
                if min(level.width(), level.height()) < 2 * _SMALLEST_SIDE:
                    break
                level = smoothly_scaled(level, level.size() / 2)
        text = json.dumps(index).encode()
        file.write(text + len(text).to_bytes(_LENGTH_BYTES))


def smoothly_scaled(image: QImage, size: QSize) -> QImage:
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def middle_of(image: QImage, shape: QSize) -> QImage:
    """The largest part with these proportions."""
    part = shape.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    if part == image.size():
        return image
    left, top = (image.width() - part.width()) // 2, (image.height() - part.height()) // 2
    return image.copy(left, top, part.width(), part.height())
