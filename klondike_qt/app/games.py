"""Starting, opening and saving games. Nothing replaces a started game without asking."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from klondike_qt.engine import (
    Game,
    IllegalMoveError,
    NotationError,
    Options,
    format_game,
    parse_deal_number,
    parse_game,
)
from klondike_qt.play import commands, settings
from klondike_qt.play.commands import Command
from klondike_qt.play.events import Origin
from klondike_qt.speech.words.problems import problem
from klondike_qt.speech.words.wording import utterance
from klondike_qt.storage.files import deal_of_the_day, read_game_file, write_game_file
from klondike_qt.storage.saved import Record
from klondike_qt.text import translate

from .parts import Parts

UNREADABLE = (NotationError, IllegalMoveError, OSError)


class Games(QObject):
    def __init__(self, parts: Parts, window: QWidget, show: Callable[[QDialog], None]) -> None:
        super().__init__(window)
        self._parts, self._controller, self._window, self._show = (
            parts,
            parts.controller,
            window,
            show,
        )
        self._folder = Path.home()

    def handlers(self) -> dict[Command, Callable[[], object]]:
        return {
            commands.NEW: self.new,
            commands.RESTART: self._restart,
            commands.GUIDE: self.guided,
            commands.OPEN: self._ask_what_to_open,
            commands.SAVE: self._ask_where_to_save,
            commands.COPY: self._copy,
            commands.COPY_NUMBER: self._copy_number,
            commands.PASTE: lambda: self.open_data(QGuiApplication.clipboard().mimeData()),
        }

    def cost_of_leaving(self) -> str:
        session = self._parts.session
        if session.leaving_loses:
            return translate("Games", "Leaving this game counts as a loss.", "Before a new deal")
        if session.under_way and session.attempt.counted:
            return translate(
                "Games",
                "Auto-finish could complete this game, so leaving it counts as a win.",
                "Before a new deal",
            )
        return ""

    def new(self, ask: bool = True) -> None:
        over = self._controller.position.won or self._parts.session.attempt.finished
        self._after_asking(commands.NEW.name, self.deal_now, ask and not over)

    def deal_now(self) -> None:
        self._controller.begin(
            self._parts.new_game(other_than=self._controller.game.number), Origin.RANDOM
        )

    def guided(self) -> None:
        self._after_asking(commands.GUIDE.name, self._parts.guide.start)

    def numbered(self, number: int) -> None:
        options = settings.chosen_options(self._parts.preferences)
        self.start(Game.new(number, options), Origin.CHOSEN)

    def daily(self, day: date) -> None:
        options = Options(draw=self._parts.preferences[settings.DRAW])
        self.start(Game.new(deal_of_the_day(day).number, options), Origin.DAILY, day)

    def play_again(self, record: Record) -> None:
        origin = Origin.DAILY if record.daily else Origin.CHOSEN
        self.start(Game.new(record.deal, record.options), origin, record.daily)

    def start(self, game: Game, origin: Origin, daily: date | None = None) -> None:
        session = self._parts.session
        same = (game.number, game.options, daily) == (
            session.game.number,
            session.game.options,
            session.attempt.daily,
        )
        if same and session.under_way and origin in (Origin.CHOSEN, Origin.DAILY):
            self._controller.present(Origin.RESUMED)
            return
        self._after_asking(
            translate("Games", "Leave this game", "Button: go on to the other game"),
            lambda: self._controller.begin(game, origin, daily, counted=not game.can_undo),
        )

    def open_file(self, path: Path) -> None:
        try:
            self.start(read_game_file(path), Origin.OPENED)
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
                self.start(parse_game(text), Origin.OPENED)
            else:
                self.numbered(parse_deal_number(text))
        except UNREADABLE as error:
            self._fail("", error)

    def save_file(self, path: Path) -> None:
        try:
            write_game_file(path, self._controller.game)
        except OSError as error:
            text = translate("Games", "{name} cannot be saved.", "A file; the reason follows")
            self._fail(text.format(name=path.name), error)
        else:
            text = translate("Games", "Saved as {name}.", "name is a file's name")
            self._parts.speaker.say(text.format(name=path.name))

    def _restart(self) -> None:
        game, attempt = self._controller.game, self._parts.session.attempt
        fresh = Game.new(game.number, game.options)
        self._after_asking(
            commands.RESTART.name,
            lambda: self._controller.begin(fresh, Origin.RESTARTED, attempt.daily),
        )

    def _after_asking(self, action: str, then: Callable[[], None], always: bool = False) -> None:
        if not (always or self._parts.session.under_way):
            then()
            return
        title = translate("Games", "Leave this game?", "Dialog title")
        free = translate("Games", "It does not count in your statistics.", "About leaving a game")
        self._ask(title, self.cost_of_leaving() or free, action).accepted.connect(then)

    def _ask(self, title: str, text: str, action: str = "") -> QDialog:
        from klondike_qt.dialogs.question import QuestionDialog

        dialog = QuestionDialog(self._window, title, text, action)
        self._show(dialog)
        return dialog

    def _fail(self, what: str, error: NotationError | IllegalMoveError | OSError) -> None:
        text = utterance([what, problem(self._parts.words, error)])
        self._ask(self._window.windowTitle(), text)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(format_game(self._controller.game))
        self._parts.speaker.say(translate("Games", "Game copied.", "To the clipboard"))

    def _copy_number(self) -> None:
        QGuiApplication.clipboard().setText(str(self._controller.game.number))
        self._parts.speaker.say(translate("Games", "Deal number copied.", "To the clipboard"))

    def _ask_what_to_open(self) -> None:
        dialog = self._file_dialog(commands.OPEN, self.open_file)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        self._show(dialog)

    def _ask_where_to_save(self) -> None:
        dialog = self._file_dialog(commands.SAVE, self.save_file)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("klondike")
        dialog.selectFile(f"{self._controller.game.number}.klondike")
        self._show(dialog)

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
