"""Measuring and painting wrapped text, for the controls that draw themselves."""

from functools import lru_cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle

Align = Qt.AlignmentFlag
LEADING = Align.AlignLeading | Align.AlignVCenter
TRAILING = Align.AlignTrailing | Align.AlignVCenter
CENTRED = Align.AlignCenter
_ENDLESS = 100_000


_WORD_WRAP = Qt.TextFlag.TextWordWrap
# Layouts ask for the same sizes many times, and shaping text is the slowest part of a dialog.
_remembered = lru_cache(maxsize=2048)


def _font(description: str) -> QFont:
    font = QFont()
    font.fromString(description)
    return font


@_remembered
def _width(font: str, text: str) -> int:
    return QFontMetrics(_font(font)).horizontalAdvance(text)


@_remembered
def _wrapped_size(font: str, text: str, width: int, wrapping: Qt.TextFlag) -> tuple[int, int]:
    box = QFontMetrics(_font(font)).boundingRect(QRect(0, 0, width, _ENDLESS), wrapping, text)
    return box.width(), box.height()


def text_width(font: QFont, text: str) -> int:
    return _width(font.toString(), text) + 2


def longest_word(font: QFont, text: str) -> int:
    """The least width at which the text wraps without overflowing."""
    return _wrapped_size(font.toString(), text, 1, _WORD_WRAP)[0] + 2


def _wrapping(font: QFont, text: str, width: int) -> Qt.TextFlag:
    """Between words where that is enough, and otherwise anywhere, so that nothing is cut off."""
    fits = text_width(font, text) - 2 <= width or longest_word(font, text) - 2 <= width
    return _WORD_WRAP if fits else Qt.TextFlag.TextWrapAnywhere


def text_height(font: QFont, text: str, width: int) -> int:
    if not text:
        return 0
    return _wrapped_size(font.toString(), text, max(1, width), _wrapping(font, text, width))[1]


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
    return QStyle.visualRect(painter.layoutDirection(), within, area)
