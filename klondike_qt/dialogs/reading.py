"""Text to read line by line."""

from PySide6.QtWidgets import QWidget

from .base import Dialog, ReadingPane


class ReadingDialog(Dialog):
    def __init__(self, parent: QWidget | None, title: str, text: str) -> None:
        super().__init__(parent, title)
        self.pane = ReadingPane(title, text)
        self.body.addWidget(self.pane)
        self.pane.setFocus()
        self.resize_in_lines(42, 22)
