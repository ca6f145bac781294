"""A list to choose one line from."""

from collections.abc import Sequence

from PySide6.QtWidgets import QListWidget, QWidget

from klondike_qt.ui.icons import Icon

from .base import Button, Dialog, Role


class ChoiceDialog(Dialog):
    """Lines that wrap for the eye and are spoken whole. Once accepted, `row` is the choice."""

    def __init__(
        self, parent: QWidget | None, title: str, icon: Icon, action: str, explanation: str = ""
    ) -> None:
        super().__init__(parent, title, Button.Cancel)
        self.add_header(icon, explanation)
        self.lines = QListWidget()
        self.lines.setWordWrap(True)
        self.lines.itemDoubleClicked.connect(self.accept)
        self.body.addWidget(self.lines, 1)
        self.choose = self.add_button(action, Role.AcceptRole)
        self.choose.setDefault(True)
        self.lines.setFocus()
        self.resize_in_lines(36, 26)

    @property
    def row(self) -> int:
        return self.lines.currentRow()

    def show_lines(self, name: str, lines: Sequence[str]) -> None:
        self.lines.setAccessibleName(name)
        self.lines.clear()
        self.lines.addItems(lines)
        self.lines.setCurrentRow(0)
