"""The dialog in which the player chooses a file to open or to write."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from klondike_qt.text import translate


class FileChooser:
    """Makes file dialogs, each of which starts in the folder where the last one ended."""

    def __init__(self, window: QWidget) -> None:
        self._window, self._folder = window, Path.home()

    def dialog(self, title: str, name_filter: str, then: Callable[[Path], None]) -> QFileDialog:
        dialog = QFileDialog(self._window, title, str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        everything = translate("Games", "All files", "A type of file")
        dialog.setNameFilters([name_filter, f"{everything} (*)"])

        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            self._folder = path.parent
            then(path)

        dialog.accepted.connect(chosen)
        return dialog
