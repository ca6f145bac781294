"""An entry of the cache: named pictures, each at a few sizes, as bare pixels.

Bare pixels are read many times faster than a PNG, and leave the window nothing to decode. They
are followed by an index in JSON, and that by its length.
"""

import json
import os
import weakref
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from klondike_qt.engine import Card, parse_card

BACK, PICTURE = "back", "picture"  # The names of what is not a card's face.
SAMPLE = tuple(map(parse_card, ("AS", "10D", "7C", "QH")))
FORMAT = QImage.Format.Format_ARGB32_Premultiplied

_SMALLEST_SIDE = 100
_ENOUGH_OF_A_PICTURE = 0.85  # So slight an enlargement does not show, and saves three quarters.
_PIXEL_BYTES, _LENGTH_BYTES = 4, 2


class Pixels:
    """Keeps its file open, so that clearing the cache takes nothing from a running game."""

    def __init__(self, path: Path) -> None:
        """Raises `OSError` if the file is missing, and `ValueError` if it is damaged."""
        self.path, self._file = path, path.open("rb")
        weakref.finalize(self, self._file.close)
        self._file.seek(-_LENGTH_BYTES, os.SEEK_END)
        length = int.from_bytes(self._file.read(_LENGTH_BYTES))
        end = self._file.seek(-_LENGTH_BYTES - length, os.SEEK_END)
        self._levels: dict[str, list[tuple[QSize, int]]] = {}
        start = 0
        try:
            for name, width, height in json.loads(self._file.read(length)):
                self._levels.setdefault(name, []).append((QSize(width, height), start))
                start += width * height * _PIXEL_BYTES
        except TypeError:
            start = 0
        if not start or start != end:
            raise ValueError(f"{path} is damaged")

    def __contains__(self, name: str) -> bool:
        return name in self._levels

    def close(self) -> None:
        self._file.close()

    def stretched(self, name: Card | str, size: QSize) -> QImage:
        return smoothly_scaled(self._read(*self._nearest(str(name), size)), size)

    def covering(self, size: QSize) -> QImage:
        """The middle of the picture, scaled so that it covers `size`."""
        stored, start = self._nearest(PICTURE, size * _ENOUGH_OF_A_PICTURE)
        rows = max(1, size.scaled(stored, Qt.AspectRatioMode.KeepAspectRatio).height())
        start += (stored.height() - rows) // 2 * stored.width() * _PIXEL_BYTES
        band = self._read(QSize(stored.width(), rows), start)
        return smoothly_scaled(middle_of(band, size), size)

    def _nearest(self, name: str, wanted: QSize) -> tuple[QSize, int]:
        """The smallest size that is large enough, or else the largest, and where it starts."""
        levels = self._levels[name]
        enough = [level for level in levels if level[0].expandedTo(wanted) == level[0]]
        return enough[-1] if enough else levels[0]

    def _read(self, size: QSize, start: int) -> QImage:
        image = QImage(size, FORMAT)
        with suppress(OSError, ValueError):
            self._file.seek(start)
            if self._file.readinto(image.bits()) == image.sizeInBytes():
                return image
        image.fill(Qt.GlobalColor.gray)  # The file has been closed, or the disk has failed.
        return image


def open_pixels(path: Path) -> Pixels | None:
    try:
        return Pixels(path)
    except (OSError, ValueError):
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
    if (image.size() - part).expandedTo(QSize(2, 2)) == QSize(2, 2):  # That is only rounding.
        return image
    left, top = (image.width() - part.width()) // 2, (image.height() - part.height()) // 2
    return image.copy(left, top, part.width(), part.height())
