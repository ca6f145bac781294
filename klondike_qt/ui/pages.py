"""Two ways to show text that a screen reader can follow: by paragraphs, or with a caret."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleTextSelectionEvent,
    QFont,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QTextBlockFormat,
)
from PySide6.QtWidgets import QTextEdit

from .painted_list import PaintedList
from .text_layout import paint_text, text_height
from .tones import paint_focus, scaled, tones


@dataclass(frozen=True)
class Block:
    """A paragraph of a `Page`. Subclasses paint something else; `text` is always what is said."""

    text: str

    def height(self, font: QFont, width: int) -> int:
        return text_height(font, self.text, width)

    def paint(self, painter: QPainter, area: QRect, font: QFont) -> None:
        paint_text(painter, area, self.text, font, tones().ink)


@dataclass(frozen=True)
class Heading(Block):
    """A heading within a page."""

    size: float = 1.1

    def height(self, font: QFont, width: int) -> int:
        return super().height(scaled(font, self.size, bold=True), width)

    def paint(self, painter: QPainter, area: QRect, font: QFont) -> None:
        super().paint(painter, area, scaled(font, self.size, bold=True))


class Page(PaintedList):
    """Text as a list of blocks, so that each Down arrow speaks one whole paragraph.

    In a text box a screen reader speaks one line of the screen at a time, and those lines break
    in the middle of a sentence or of a card's name.
    """

    PADDING = 10  # At each side of a block, inside its focus ring.
    rows_are_targets = False

    def __init__(self, name: str = "", blocks: Sequence[Block] = ()) -> None:
        super().__init__()
        self.blocks: Sequence[Block] = ()
        self.show_blocks(name, blocks)

    def show_blocks(self, name: str, blocks: Sequence[Block]) -> None:
        self.setAccessibleName(name)
        self.clear()
        self.blocks = blocks
        self.addItems([block.text for block in blocks])
        self.setCurrentRow(0)
        self.scrollToTop()

    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    def row_size(self, row: int, width: int) -> QSize:
        height = self.blocks[row].height(self.font(), width - 2 * self.PADDING)
        return QSize(width, height + self.fontMetrics().height() * 3 // 4)

    def paint_row(self, painter: QPainter, area: QRect, row: int) -> None:
        if self.is_focused(row):
            paint_focus(painter, area, 6)
        self.blocks[row].paint(
            painter, area.adjusted(self.PADDING, 0, -self.PADDING, 0), self.font()
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy) and self.blocks:
            QGuiApplication.clipboard().setText(self.blocks[self.currentRow()].text)
        elif not (event.key() == Qt.Key.Key_Down and self._scroll_to_the_rest()):
            super().keyPressEvent(event)

    def _scroll_to_the_rest(self) -> bool:
        """In large type a paragraph may be taller than the page. Show its end before the next."""
        if not self.blocks:
            return False
        block, view = self.visualItemRect(self.currentItem()), self.viewport().height()
        unseen = block.bottom() - view
        if block.height() <= view or unseen <= 0:
            return False
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + min(unseen + 1, view * 3 // 4))
        return True


class ReadingPane(QTextEdit):
    """Read-only text with a caret, to be read by lines, words or letters, and selected.

    Lines do not wrap, so a screen reader speaks each one whole.
    """

    def __init__(self, name: str, text: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
        self.setLineWrapMode(QTextEdit.LineWrapMode.NoWrap)
        self.setAccessibleName(name)
        if text:  # Even setting no text is told as a move of the caret.
            self.setPlainText(text)
        # Space between paragraphs is a margin: an empty line would be read out as "blank".
        spaced = QTextBlockFormat()
        spaced.setBottomMargin(self.fontMetrics().height() / 2)
        cursor = self.textCursor()
        cursor.select(cursor.SelectionType.Document)
        cursor.mergeBlockFormat(spaced)
        if sys.platform == "win32":
            self.cursorPositionChanged.connect(self._report_caret)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(12 * line, 5 * line)

    def _report_caret(self) -> None:
        """Qt drops the caret's moves in read-only text before they reach UI Automation.

        It passes on a change of selection, which is the same event there.
        """
        cursor = self.textCursor()
        if not cursor.hasSelection():
            place = cursor.position()
            QAccessible.updateAccessibility(QAccessibleTextSelectionEvent(self, place, place))
