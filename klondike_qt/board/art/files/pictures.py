"""Pictures for the table and for the backs of the cards."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader

from klondike_qt.text import translate

from .limits import ArtFileError, read_limited

_MOST_MEGAPIXELS = 60  # Within the 256 MB that Qt allows one image.
_FORMATS = ("png", "jpg", "jpeg", "webp", "bmp", "gif", "tif", "tiff", "svg")


def picture_suffixes() -> list[str]:
    """The usual kinds of picture, as far as this Qt reads them."""
    known = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    return [f".{name}" for name in _FORMATS if name in known]


def load_picture(path: Path, size: QSize) -> QImage:
    """The middle of a picture, upright, and scaled so that it covers `size`."""
    buffer = QBuffer()
    buffer.setData(QByteArray(read_limited(path)))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    stored = reader.size()
    if stored.width() * stored.height() > _MOST_MEGAPIXELS * 10**6:
        text = translate(
            "Art",
            "The picture {name} is too large. The limit is {size} megapixels.",
            "{name} is a file name",
        )
        raise ArtFileError(text.format(name=path.name, size=_MOST_MEGAPIXELS))
    covering = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    if not stored.isEmpty():
        sideways = reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90
        wanted = stored.scaled(size.transposed() if sideways else size, covering)
        # A photograph is read several times faster at a small size. The bound is for a sliver,
        # which would be enormous once it covered the size.
        reader.setScaledSize(wanted.boundedTo(stored if reader.format() != b"svg" else size * 4))
    image = reader.read()
    if image.isNull():
        text = translate(
            "Art", "The file {name} is damaged, or is not a picture.", "{name} is a file name"
        )
        raise ArtFileError(text.format(name=path.name))
    part = size.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    spare = (image.size() - part) / 2
    middle = image.copy(spare.width(), spare.height(), part.width(), part.height())
    return middle.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
