"""A list to choose one line from."""

from collections.abc import Sequence

from PySide6.QtWidgets import QListWidget, QWidget

from .base import Button, Dialog, Role


class ChoiceDialog(Dialog):
    """When it is accepted, `lines.currentRow()` is the choice."""

    def __init__(
        self, parent: QWidget | None, title: str, list_name: str, lines: Sequence[str], action: str
    ) -> None:
        super().__init__(parent, title, Button.Cancel)
        self.lines = QListWidget()
        self.lines.setAccessibleName(list_name)
        self.lines.setWordWrap(True)
        self.lines.addItems(lines)
        self.lines.setCurrentRow(0)
        self.lines.itemDoubleClicked.connect(self.accept)
        self.body.addWidget(self.lines)
        self.choose = self.add_button(action, Role.AcceptRole)
        self.choose.setDefault(True)
        self.lines.setFocus()
        self.resize_in_lines(28, 18)
