"""Text to read, one whole message at a time."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from klondike_qt.ui.labels import title as title_label
from klondike_qt.ui.pages import Block, Page

from .base import Dialog


class MessagesDialog(Dialog):
    """A list of messages. Each wraps for the eye, and is spoken whole."""

    def __init__(self, parent: QWidget | None, title: str, messages: Sequence[str]) -> None:
        super().__init__(parent, title)
        self.page = Page(title, [Block(message) for message in messages])
        self.body.addWidget(title_label(title))
        self.body.addWidget(self.page, 1)
        self.page.setFocus()
        self.resize_in_lines(42, 30)
