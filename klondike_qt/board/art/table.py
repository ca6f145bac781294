"""The table, and the empty places marked on it."""

import random
from enum import Enum, auto
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPathStroker,
    QPen,
    QRadialGradient,
    QTransform,
    qRgba,
)

from klondike_qt.engine.cards import Suit
from klondike_qt.play.settings.values import Table

from .paths import outline, paint_pip
from .themes import TABLES, TableTheme

if TYPE_CHECKING:
    from .files.pixels import Pixels


class Sign(Enum):
    """What is printed in an empty place that is not a foundation."""

    CROWN = auto()
    RECYCLE = auto()
    SPENT = auto()
    BLANK = auto()


SlotMark = Suit | Sign

_FELT_TILE = 192
_LIGHT_SIZE = 256
_THUMBNAIL = 400  # A picture up to this size is quick to scale, and is not kept.
# A line and a solid shape for each mark. The crown asks for a king in any language.
_SIGNS = {
    Sign.CROWN: (
        "M35 85 L65 85",
        "M33 79 L27 55 L40 66 L50 49 L60 66 L73 55 L67 79 Z",
    ),
    Sign.RECYCLE: (
        "M70 73 C69 83 60 91 50 91 C38 91 29 82 29 70 C29 58 38 49 50 49 C55 49 59 50.5 63 53.6",
        "M67.6 45.4 L74 63.5 L55.6 60.2 Z",
    ),
    Sign.SPENT: ("M34 54 L66 86 M66 54 L34 86", ""),
    Sign.BLANK: ("", ""),
}


def paint_table(
    painter: QPainter, rect: QRectF, table: Table, picture: "Pixels | None" = None
) -> None:
    """Felt under a lamp that hangs a little above the middle, or else the player's picture.

    This is quick enough to do for every frame, which saves keeping a copy as large as the screen.
    """
    ratio = painter.device().devicePixelRatioF()
    pixels = QRect(QPoint(), (rect.size() * ratio).toSize())
    if picture:
        size = _rounded_up(pixels.width()), _rounded_up(pixels.height())
        is_small = max(size) <= _THUMBNAIL
        image = picture.covering(QSize(*size)) if is_small else _covering(picture, *size)
        pixels.moveCenter(image.rect().center())
        painter.drawImage(rect, image, QRectF(pixels))
    elif not TABLES[table].felt:
        painter.fillRect(rect, QColor(TABLES[table].colour))
    else:
        painter.drawImage(rect, _lamplight(TABLES[table].colour))
        felt = QBrush(_felt())
        felt.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.fillRect(rect, felt)


@lru_cache(maxsize=1)
def _lamplight(shade: str) -> QImage:
    """A gradient is slow to compute for every pixel, and smooth enough to be enlarged."""
    colour = QColor(shade)
    light = QRadialGradient(0.5, 0.38, 0.85)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, colour.lighter(114))
    light.setColorAt(0.45, colour)
    light.setColorAt(1, colour.darker(175))
    image = QImage(_LIGHT_SIZE, _LIGHT_SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
    return image


def _rounded_up(length: int) -> int:
    """By an eighth at most, so that resizing the window seldom reads the picture again."""
    step = 1 << max(0, length.bit_length() - 4)
    return max(1, -(-length // step) * step)


@lru_cache(maxsize=2)  # The table, and a dialog's picture of it.
def _covering(picture: "Pixels", width: int, height: int) -> QImage:
    return picture.covering(QSize(width, height))


@cache
def _felt() -> QImage:
    """Faint light and dark specks, which also hide the steps of the gradient."""
    specks = random.Random(0).randbytes(_FELT_TILE**2)
    image = QImage(specks, _FELT_TILE, _FELT_TILE, QImage.Format.Format_Indexed8)
    shades = [qRgba(0, 0, 0, alpha) for alpha in range(0, 16, 2)]
    shades += [qRgba(255, 255, 255, alpha) for alpha in range(8)]
    image.setColorTable(shades * 16)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def paint_slot(
    painter: QPainter, table: TableTheme, mark: SlotMark, corner: float, pixel: float
) -> None:
    """In hundredths of the card's width, of which one device pixel measures `pixel`."""
    ink = QColor(table.ink)
    ink.setAlphaF(0.76)
    line = pixel * max(1, round(1.2 / pixel))
    inset = line / 2 + pixel  # Wholly hidden by a card that lies on it.
    painter.setPen(QPen(ink, line))
    painter.setBrush(QColor(0, 0, 0, 40))
    painter.drawRoundedRect(QRectF(inset, inset, 100 - 2 * inset, 140 - 2 * inset), corner, corner)
    if isinstance(mark, Suit):
        paint_pip(painter, mark, 50, 70, 44, ink.name(QColor.NameFormat.HexArgb))
        return
    stroke, solid = _SIGNS[mark]
    pen = QPen(ink, 5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    sign = QPainterPathStroker(pen).createStroke(outline(stroke))
    sign.addPath(outline(solid))  # One fill, or the ink would be doubled where the two overlap.
    painter.fillPath(sign, ink)
