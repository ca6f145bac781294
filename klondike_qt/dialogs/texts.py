"""Text to read: line by line with a caret, or one whole message at a time."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from klondike_qt.ui.labels import title as title_label
from klondike_qt.ui.pages import Block, Page, ReadingPane

from .base import Dialog


class ReadingDialog(Dialog):
    """Lines that never wrap, such as the piles of the board, with a caret to read them by."""

    def __init__(self, parent: QWidget | None, title: str, text: str) -> None:
        super().__init__(parent, title)
        self.pane = ReadingPane(title, text)
        self.body.addWidget(title_label(title))
        self.body.addWidget(self.pane, 1)
        self.pane.setFocus()
        metrics = self.fontMetrics()
        widest = max(map(metrics.horizontalAdvance, text.splitlines()), default=0)
        self.resize_in_lines(min(max(34, widest // metrics.height() + 6), 70), 32)


class MessagesDialog(Dialog):
    """A list of messages. Each wraps for the eye, and is spoken whole."""

    def __init__(self, parent: QWidget | None, title: str, messages: Sequence[str]) -> None:
        super().__init__(parent, title)
        self.page = Page(title, [Block(message) for message in messages])
        self.body.addWidget(title_label(title))
        self.body.addWidget(self.page, 1)
        self.page.setFocus()
        self.resize_in_lines(42, 30)
