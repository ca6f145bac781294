"""The dialog in which the player chooses a file to open or to write."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from klondike_qt.text import Text, translate
from klondike_qt.window.main_window import MainWindow

CANNOT_OPEN = Text("Games", "{name} cannot be opened.", "A file; the reason follows")
CANNOT_SAVE = Text("Games", "{name} cannot be saved.", "A file; the reason follows")


class FileChooser:
    """Shows file dialogs, each of which starts in the folder where the last one ended."""

    def __init__(self, window: MainWindow, kind: Text) -> None:
        self._window, self._kind, self._folder = window, kind, Path.home()

    def open(self, title: str, patterns: str, then: Callable[[Path], None]) -> None:
        dialog = self._dialog(title, patterns, then)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        self._window.show_dialog(dialog)

    def save(self, title: str, name: str, then: Callable[[Path], None]) -> None:
        """`name` is the one to suggest, and its suffix says which files are listed."""
        suffix = Path(name).suffix
        dialog = self._dialog(title, f"*{suffix}", then)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        self._window.show_dialog(dialog)

    def _dialog(self, title: str, patterns: str, then: Callable[[Path], None]) -> QFileDialog:
        dialog = QFileDialog(self._window, title, str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        everything = translate("Games", "All files", "A type of file")
        dialog.setNameFilters([f"{self._kind} ({patterns})", f"{everything} (*)"])

        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            self._folder = path.parent
            then(path)

        dialog.accepted.connect(chosen)
        return dialog
