"""Headings, paragraphs and captions, and the icon that may stand beside them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from klondike_qt.text import plain_label

from .icons import Icon, paint_icon
from .tones import blend, paint_box, scaled, tones


class Paragraph(QLabel):
    """Plain text that wraps, and that a screen reader does not read as its dialog opens.

    Orca reads out every label of three words or more that belongs to no control, whatever it is
    there for. So each paragraph is made its own buddy.
    """

    def __init__(self, text: str = "") -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setBuddy(self)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(text.replace("&", "&&"))  # With a buddy, one & would mark a mnemonic.

    def text(self) -> str:
        return super().text().replace("&&", "&")

    def minimumSizeHint(self) -> QSize:
        """One long word, such as a file's path, must not widen the whole dialog."""
        size = super().minimumSizeHint()
        return QSize(min(size.width(), 10 * self.fontMetrics().height()), size.height())


def caption(text: str = "") -> Paragraph:
    """A remark in a quieter colour."""
    label = Paragraph(text)
    label.setObjectName("caption")
    return label


def problem_label() -> Paragraph:
    """A paragraph in the colour of an error."""
    label = Paragraph()
    label.setObjectName("problem")
    return label


def title(text: str = "", factor: float = 1.45) -> Paragraph:
    """The large heading of a dialog or a page."""
    label = Paragraph(text)
    label.setFont(scaled(label.font(), factor, bold=True))
    return label


def heading(text: str, buddy: QWidget) -> QLabel:
    """The bold label above a list or a group. It names `buddy`, and may have a mnemonic."""
    label = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    label.setFont(scaled(label.font(), bold=True))
    label.setBuddy(buddy)
    for widget in (label, buddy):  # Orca 48 would read out the label's ampersand.
        widget.setAccessibleName(plain_label(text))
    return label


class Emblem(QWidget):
    """An icon on a tinted disc. It is decoration, so the text beside it must say the same."""

    def __init__(self, icon: Icon, alarming: bool = False) -> None:
        super().__init__()
        self._icon, self._alarming = icon, alarming
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = min(64, self.fontMetrics().height() * 3)
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side = tones(), self.width()
        colour = colours.bad if self._alarming else colours.accent
        inset = side // 5
        with QPainter(self) as painter:
            paint_box(painter, self.rect(), side / 2, blend(colours.ground, colour, 0.14))
            paint_icon(
                painter, self.rect().adjusted(inset, inset, -inset, -inset), self._icon, colour
            )
