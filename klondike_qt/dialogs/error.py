"""An unexpected error, with a report to copy."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from klondike_qt.text import Text, translate
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.pages import ReadingPane

from .base import Button, Dialog

_PLAY_ON = Text(
    "Error",
    "Klondike Qt met an error of its own. You can play on. To report the error, copy the "
    "text below: it holds this game and the details.",
    "After an unexpected error",
)
_CANNOT_START = Text(
    "Error",
    "Klondike Qt met an error of its own and cannot start. To report the error, copy the "
    "text below.",
    "In place of the game's window",
)


class ErrorDialog(Dialog):
    """Says that the game met an error of its own, and shows the report to send."""

    def __init__(self, parent: QWidget | None, speak: Callable[[str], None], report: str) -> None:
        """With no parent, the error has kept the game's window from opening."""
        super().__init__(parent, translate("Error", "Something went wrong", "Dialog title"))
        self._speak, self.report = speak, report
        self.add_header(Icon.WARNING, str(_PLAY_ON if parent else _CANNOT_START), alarming=True)
        self.body.addWidget(ReadingPane(translate("Error", "Report", "Name of a text"), report), 1)
        self.copy = self.add_button(translate("Error", "Copy the report", "Button"))
        self.copy.clicked.connect(self._copy)
        self.buttons.button(Button.Close).setDefault(True)
        self.buttons.button(Button.Close).setFocus()
        self.resize_in_lines(44, 28)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.report)
        self._speak(translate("Error", "Report copied.", "To the clipboard"))
