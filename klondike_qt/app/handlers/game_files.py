"""Opening, saving, copying and pasting games."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from klondike_qt.app.questions import ask
from klondike_qt.engine import DealId, IllegalMoveError, NotationError, format_game, split_deal
from klondike_qt.engine.formats.game_file import fits_in_a_file
from klondike_qt.play import commands, settings
from klondike_qt.play.attempts.starting import Attempts
from klondike_qt.play.commands import Command
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice, Origin, Saved
from klondike_qt.play.session import new_attempt
from klondike_qt.speech.words.deal_names import deal_name
from klondike_qt.speech.words.problems import problem
from klondike_qt.speech.words.wording import Wording
from klondike_qt.storage.game_files import find_game, read_bytes, write_game_file
from klondike_qt.storage.kinds import Kind
from klondike_qt.text import Text, translate
from klondike_qt.window.main_window import MainWindow

from .file_chooser import CANNOT_OPEN, CANNOT_SAVE, FileChooser

UNREADABLE = (NotationError, IllegalMoveError, OSError)
_OPENED_FILES = "*.klondike *.kpat *.board *.json *.txt *.xml"


class GameFiles:
    """Moves games between the table and files or the clipboard."""

    def __init__(
        self, window: MainWindow, controller: Controller, attempts: Attempts, words: Wording
    ) -> None:
        self._window, self._controller = window, controller
        self._attempts, self._words = attempts, words
        self._chooser = FileChooser(window, Text("Games", "Klondike games", "A type of file"))

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.OPEN: self._ask_what_to_open,
            commands.SAVE: self._ask_where_to_save,
            commands.COPY: self._copy,
            commands.COPY_NUMBER: self._copy_number,
            commands.PASTE: lambda: self.open_data(QGuiApplication.clipboard().mimeData()),
        }

    def open_file(self, path: Path, draw: int | None = None) -> None:
        """`draw` comes from the command line."""
        try:
            self._open(read_bytes(path), draw)
        except UNREADABLE as error:
            self._fail(error, str(CANNOT_OPEN).format(name=path.name or path))

    def open_data(self, data: QMimeData | None) -> None:
        """Open what was pasted or dropped: a file, the text of a game, or the name of a deal."""
        urls = data.urls() if data else []
        files = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
        if files:
            self.open_file(files[0])
            return
        try:
            # A link from a browser comes as an address, and its text may be only the page's title.
            self._open(" ".join(url.toString() for url in urls) or (data.text() if data else ""))
        except UNREADABLE as error:
            self._fail(error)

    def save_file(self, path: Path) -> None:
        try:
            write_game_file(path, self._controller.game)
        except (OSError, NotationError) as error:
            self._fail(error, str(CANNOT_SAVE).format(name=path.name or path))
        else:
            self._controller.tell(Saved(path.name))
            self._tell_if_shortened()

    def _open(self, data: bytes | str, draw: int | None = None) -> None:
        from klondike_qt.speech.words.deal_phrases import phrases_of_all_languages

        options = settings.chosen_options(self._controller.preferences)
        options = replace(options, draw=draw or options.draw)
        game, only_named, daily, unread = find_game(data, options, phrases_of_all_languages())
        kind = Kind.DAILY if daily else Kind.OPENED if game.can_undo else Kind.GAME
        origin = Origin.CHOSEN if only_named else Origin.OPENED
        self._attempts.start(game, origin, new_attempt(kind, day=daily), draw, unread)

    def _fail(self, error: NotationError | IllegalMoveError | OSError, what: str = "") -> None:
        # `what` may start with a file's name, which must not be given a capital.
        self._show_message(f"{what} {problem(self._words, error)}".lstrip())

    def _tell_if_shortened(self) -> None:
        if not fits_in_a_file(self._controller.game):
            self._show_message(
                translate(
                    "Games",
                    "To keep the game under 1 MB, moves that only went round in circles were left "
                    "out. The board and the score are the same.",
                    "After saving or copying a game of several hundred thousand moves",
                )
            )

    def _show_message(self, text: str) -> None:
        ask(self._window, self._window.windowTitle(), text)

    def _copy(self) -> None:
        try:
            QGuiApplication.clipboard().setText(format_game(self._controller.game))
        except NotationError as error:
            self._fail(error)
        else:
            self._controller.tell(Notice.GAME_COPIED)
            self._tell_if_shortened()

    def _copy_number(self) -> None:
        QGuiApplication.clipboard().setText(str(self._controller.game.number))
        self._controller.tell(Notice.NUMBER_COPIED)

    def _ask_what_to_open(self) -> None:
        self._chooser.open(commands.OPEN.name, _OPENED_FILES, self.open_file)

    def _ask_where_to_save(self) -> None:
        name = _file_name(self._controller.game.number)
        self._chooser.save(commands.SAVE.name, name, self.save_file)


def _file_name(deal: DealId) -> str:
    """Such as 12345.klondike or kpat-1.klondike. A layout's cards stay out of it."""
    if split_deal(deal).number is None:
        return f"{deal_name(deal)}.klondike"
    return f"{str(deal).replace(':', '-')}.klondike"
