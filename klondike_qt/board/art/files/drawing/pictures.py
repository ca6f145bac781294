"""One picture, from any kind of file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader

from ..limits import MOST_MEGAPIXELS, ArtFileError, Reason, read_limited
from ..pixels import FORMAT, smoothly_scaled
from .svg import Drawing, is_svg

_NOT_FOR_QT = (b"svg", b"svgz", b"pdf")  # Its readers of these would follow links.
_IS_INK = bytes(alpha > 0 for alpha in range(256))
_IS_SOLID = bytes(alpha >= 128 for alpha in range(256))


def load_picture(path: Path, bound: QSize) -> QImage:
    """Upright and in sRGB. A drawing is made to fit `bound`, and a photograph keeps its size."""
    data = read_limited(path)
    if is_svg(data):
        return Drawing(path, data, Reason.NOT_A_PICTURE).whole(bound).convertToFormat(FORMAT)
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    if reader.format().data() in _NOT_FOR_QT:
        raise ArtFileError(Reason.NOT_A_PICTURE, path.name)
    reader.setAutoTransform(True)
    reader.setAllocationLimit(0)  # Qt would call a large picture damaged. The window watches us.
    if reader.size().width() * reader.size().height() > MOST_MEGAPIXELS * 10**6:
        raise ArtFileError(Reason.TOO_MANY_PIXELS, path.name)
    image = reader.read()
    if image.isNull():
        raise ArtFileError(Reason.NOT_A_PICTURE, path.name)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    image.convertTo(FORMAT)
    return image


def within(image: QImage, bound: QSize) -> QImage:
    if image.size().boundedTo(bound) == image.size():
        return image
    size = image.size().scaled(bound, Qt.AspectRatioMode.KeepAspectRatio)
    return smoothly_scaled(image, size.expandedTo(QSize(1, 1)))


def solid_box(image: QImage, faint: bool = False) -> QRect:
    """Around the pixels that are at least half opaque or, with `faint`, not wholly clear."""
    rows = _rows(image, _IS_INK if faint else _IS_SOLID)
    inked = [y for y, row in enumerate(rows) if 1 in row]
    if not inked:
        return QRect()
    left, right = min(rows[y].find(1) for y in inked), max(rows[y].rfind(1) for y in inked)
    return QRect(left, inked[0], right - left + 1, inked[-1] - inked[0] + 1)


def solid_share(image: QImage) -> float:
    return sum(row.count(1) for row in _rows(image, _IS_SOLID)) / (image.width() * image.height())


def _rows(image: QImage, test: bytes) -> list[bytes]:
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    marks, step = bytes(alpha.constBits()).translate(test), alpha.bytesPerLine()
    return [marks[start : start + alpha.width()] for start in range(0, len(marks), step)]
