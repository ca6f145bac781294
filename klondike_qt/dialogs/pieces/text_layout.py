"""Measuring and painting wrapped text, for the controls that draw themselves."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

Align = Qt.AlignmentFlag
LEADING = Align.AlignLeading | Align.AlignVCenter
TRAILING = Align.AlignTrailing | Align.AlignVCenter
CENTRED = Align.AlignCenter
_ENDLESS = 100_000


def text_width(font: QFont, text: str) -> int:
    return QFontMetrics(font).horizontalAdvance(text) + 2


def longest_word(font: QFont, text: str) -> int:
    """The least width at which the text wraps without overflowing."""
    narrow = QRect(0, 0, 1, _ENDLESS)
    return QFontMetrics(font).boundingRect(narrow, Qt.TextFlag.TextWordWrap, text).width() + 2


def _wrapping(font: QFont, text: str, width: int) -> Qt.TextFlag:
    """Between words where that is enough, and otherwise anywhere, so that nothing is cut off."""
    fits = longest_word(font, text) - 2 <= width
    return Qt.TextFlag.TextWordWrap if fits else Qt.TextFlag.TextWrapAnywhere


def text_height(font: QFont, text: str, width: int) -> int:
    if not text:
        return 0
    area = QRect(0, 0, max(1, width), _ENDLESS)
    return QFontMetrics(font).boundingRect(area, _wrapping(font, text, width), text).height()


def paint_text(
    painter: QPainter,
    area: QRect,
    text: str,
    font: QFont,
    colour: QColor,
    alignment: Qt.AlignmentFlag = LEADING,
) -> None:
    """Leading and trailing follow the painter's layout direction."""
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(area, alignment | _wrapping(font, text, area.width()), text)


def mirrored(painter: QPainter, within: QRect, area: QRect) -> QRect:
    """Where `area` goes in a right-to-left language."""
    if painter.layoutDirection() != Qt.LayoutDirection.RightToLeft:
        return area
    return area.translated(within.left() + within.right() - area.left() - area.right(), 0)
