"""Opening, saving, copying and pasting games."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from klondike_qt.engine import (
    IllegalMoveError,
    NotationError,
    format_game,
    parse_deal_number,
    parse_game,
)
from klondike_qt.play import commands
from klondike_qt.play.attempts import Attempts
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice, Origin, Saved
from klondike_qt.speech.words.problems import problem
from klondike_qt.speech.words.wording import Wording, utterance
from klondike_qt.storage.files import read_game_file, write_game_file
from klondike_qt.text import translate
from klondike_qt.window.main_window import MainWindow

from .questions import ask

UNREADABLE = (NotationError, IllegalMoveError, OSError)


class GameFiles:
    """Moves games between the table and files or the clipboard."""

    def __init__(
        self, window: MainWindow, controller: Controller, attempts: Attempts, words: Wording
    ) -> None:
        self._window, self._controller = window, controller
        self._attempts, self._words = attempts, words
        self._folder = Path.home()

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.OPEN: self._ask_what_to_open,
            commands.SAVE: self._ask_where_to_save,
            commands.COPY: self._copy,
            commands.COPY_NUMBER: self._copy_number,
            commands.PASTE: lambda: self.open_data(QGuiApplication.clipboard().mimeData()),
        }

    def open_file(self, path: Path, draw: int | None = None) -> None:
        try:
            self._attempts.start(read_game_file(path), Origin.OPENED, draw=draw)
        except UNREADABLE as error:
            text = translate("Games", "{name} cannot be opened.", "A file; the reason follows")
            self._fail(text.format(name=path.name), error)

    def open_data(self, data: QMimeData | None) -> None:
        """A file, the text of a game or a deal number, pasted or dropped."""
        if files := [
            url.toLocalFile() for url in (data.urls() if data else []) if url.isLocalFile()
        ]:
            self.open_file(Path(files[0]))
            return
        text = data.text() if data else ""
        try:
            if any(map(str.isalpha, text)) or not text.strip():
                self._attempts.start(parse_game(text), Origin.OPENED)
            else:
                self._attempts.numbered(parse_deal_number(text))
        except UNREADABLE as error:
            self._fail("", error)

    def save_file(self, path: Path) -> None:
        try:
            write_game_file(path, self._controller.game)
        except OSError as error:
            text = translate("Games", "{name} cannot be saved.", "A file; the reason follows")
            self._fail(text.format(name=path.name), error)
        else:
            self._controller.tell(Saved(path.name))

    def _fail(self, what: str, error: NotationError | IllegalMoveError | OSError) -> None:
        text = utterance([what, problem(self._words, error)])
        ask(self._window, self._window.windowTitle(), text)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(format_game(self._controller.game))
        self._controller.tell(Notice.GAME_COPIED)

    def _copy_number(self) -> None:
        QGuiApplication.clipboard().setText(str(self._controller.game.number))
        self._controller.tell(Notice.NUMBER_COPIED)

    def _ask_what_to_open(self) -> None:
        dialog = self._file_dialog(commands.OPEN, self.open_file)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        self._window.show_dialog(dialog)

    def _ask_where_to_save(self) -> None:
        dialog = self._file_dialog(commands.SAVE, self.save_file)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("klondike")
        dialog.selectFile(f"{self._controller.game.number}.klondike")
        self._window.show_dialog(dialog)

    def _file_dialog(self, command: Command, then: Callable[[Path], None]) -> QFileDialog:
        dialog = QFileDialog(self._window, command.name, str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        games = translate("Games", "Klondike games", "A type of file")
        everything = translate("Games", "All files", "A type of file")
        dialog.setNameFilters([f"{games} (*.klondike)", f"{everything} (*)"])

        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            self._folder = path.parent
            then(path)

        dialog.accepted.connect(chosen)
        return dialog
