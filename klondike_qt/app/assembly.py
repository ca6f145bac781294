"""The running game: its parts and its window, put together over one data folder."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from klondike_qt.board.look import Appearance
from klondike_qt.input.keyboard import Keyboard
from klondike_qt.input.repeated_presses import RepeatedPresses
from klondike_qt.input.scanning import Scanner
from klondike_qt.play import commands, settings
from klondike_qt.play.advice.accuracy_keeper import AccuracyKeeper
from klondike_qt.play.advice.advisor import Advisor
from klondike_qt.play.advice.inquiry import Inquiry
from klondike_qt.play.advice.peeking import Peeking
from klondike_qt.play.advice.reviewer import Reviewer
from klondike_qt.play.advice.viewer import Viewer
from klondike_qt.play.attempts.dealer import Dealer, start_with_fair_deals
from klondike_qt.play.attempts.guide import Guide, move_old_guide
from klondike_qt.play.attempts.starting import Attempts
from klondike_qt.play.board_commands import board_handlers
from klondike_qt.play.commands import Command
from klondike_qt.play.commands.keymap import Keymap
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Notice, Origin, Repeated
from klondike_qt.play.offers import Offers
from klondike_qt.play.session import Session
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.play.solver_link import SolverLink
from klondike_qt.speech.output.message_log import MessageLog
from klondike_qt.speech.output.reader import Reader
from klondike_qt.speech.output.speaker import Speaker
from klondike_qt.speech.words.narrator import Narrator
from klondike_qt.speech.words.wording import Wording
from klondike_qt.storage.daily_deals import utc_today
from klondike_qt.storage.preferences import PreferenceFile
from klondike_qt.storage.store import Store
from klondike_qt.ui.touch_use import TouchUse
from klondike_qt.window.dark_mode import DarkMode
from klondike_qt.window.main_window import MainWindow

from .handlers.ask_dialogs import AskDialogs
from .handlers.data_commands import DataCommands
from .handlers.dialog_commands import DialogCommands
from .handlers.game_files import GameFiles
from .handlers.puzzle_commands import PuzzleCommands
from .handlers.view_commands import ViewCommands
from .launch_request import LaunchRequest
from .network_share import is_on_share
from .presenter import Presenter
from .questions import ask, ask_before_leaving, ask_before_peeking
from .translations import Translations
from .troubles import Troubles

if TYPE_CHECKING:
    from klondike_qt.input.gamepad.gamepad import Gamepad
    from klondike_qt.play.attempts.award_teller import AwardTeller


class App(QObject):
    """Builds every part, and hands each only the others that it uses."""

    def __init__(self, folder: Path, request: LaunchRequest, reader: Reader | None = None) -> None:
        super().__init__()
        self.folder = folder
        self.gamepad: Gamepad | None = None
        self.troubles = Troubles(folder)
        self.preferences = Preferences(PreferenceFile(folder, self.troubles.on_fault))
        self.dark_mode = DarkMode(self.preferences)
        self.translations = Translations()
        self.translations.apply(request.language or self.preferences[settings.LANGUAGE])
        self.preferences.watch(self._follow_language, settings.LANGUAGE)
        self.store = Store(folder, self.troubles.on_fault, is_on_share(folder))
        saved = self.store.load()
        if request.draw and saved is None:  # There is no game to ask about.
            self.preferences[settings.DRAW] = request.draw
        if saved is None and not self.preferences[settings.WELCOMED]:
            start_with_fair_deals(self.preferences)
        self._build_play()
        self._build_window(reader)
        self.handlers = self._handler_table()
        # Qt owns the parts: Python's collector may run on any thread, and a timer must be
        # deleted on its own.
        for part in (*vars(self).values(), self.session.clock):
            if isinstance(part, QObject) and not part.isWidgetType():
                part.setParent(self)
        self._open(request, Origin.RESUMED if saved else Origin.RANDOM)
        self.window.show()  # After the deal, so that only the cards of this game are rendered.
        self.troubles.attach(self.window, self.controller, self.data_commands, self.speaker.say)

    def receive(self, request: LaunchRequest) -> None:
        """Take a later launch, or a file that the system asks us to open."""
        window = self.window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        dialog = QApplication.activeModalWidget()
        (dialog or window).activateWindow()
        if isinstance(dialog, QDialog):  # It may be about the game that the request would replace.
            if request.speak:  # Without the voice, the player may not know of the dialog.
                self.view_commands.speak()
            later = partial(self.receive, request._replace(speak=False))
            dialog.finished.connect(lambda: QTimer.singleShot(0, self, later))
            return
        if request.language:
            self.translations.apply(request.language)
        with self.controller.action(by_player=False):
            self._start_requested(request)
            if request.speak:
                self.view_commands.speak()

    def start_gamepad(self) -> None:
        """Load SDL, which the launch does without."""
        from klondike_qt.input.gamepad.gamepad import Gamepad

        board, buttons = self.window.board, self.keymap.buttons
        self.gamepad = Gamepad(
            board, board.handles, self.controller, buttons, self.scanner, self.speaker
        )
        self.gamepad.setParent(self)

    def close(self) -> None:
        if self.gamepad:
            self.gamepad.close()
        self.troubles.detach()
        if self.window.isVisible():  # A signal or the end of the session sends no close event.
            self.window.keep_geometry()
        self.presenter.close()
        self.session.set_attended(False)
        self.solver.close()
        self.appearance.close()
        self.speaker.close()
        self.store.close()
        self.translations.remove()
        self.touch_use.close()
        self.window.deleteLater()
        self.deleteLater()

    def _build_play(self) -> None:
        """The window, the speaker and the handlers come later, so they are looked up on use."""
        self.solver = SolverLink()
        self.dealer = Dealer(self.preferences, self.solver)
        move_old_guide(self.store, self.preferences, self.dealer)
        self.session = Session(self.store, self.store.load() or self.dealer.deal())
        self.controller = Controller(
            self.session, self.preferences, lambda command: self.handlers[command]()
        )
        self.attempts = Attempts(
            self.controller,
            self.dealer,
            lambda departure: ask_before_leaving(self.window, departure),
        )
        self.inquiry = Inquiry(self.controller, self.solver)
        self.peeking = Peeking(self.controller, lambda go: ask_before_peeking(self.window, go))
        accuracy = AccuracyKeeper(self.store, self.solver)
        self.advisor = Advisor(self.controller, self.inquiry, self.peeking, self.dealer, accuracy)
        self.viewer = Viewer(self.controller, lambda: self.speaker.listening_ms(self.log.last))
        self.reviewer = Reviewer(
            self.controller, self.viewer, self.inquiry, self.peeking, self.advisor, self.attempts
        )
        self.guide = Guide(self.controller, self.attempts)
        self.offers = Offers(self.controller, self.advisor, self.viewer)
        self.store.watch_ends(lambda record: self._award_teller.note_ended(record))
        self.store.watch_accuracy(lambda record: self._award_teller.note_judged(record))

    @cached_property
    def _award_teller(self) -> "AwardTeller":
        from klondike_qt.play.attempts.award_teller import AwardTeller

        return AwardTeller(self.controller)

    def _build_window(self, reader: Reader | None) -> None:
        controller = self.controller
        self.keymap = Keymap(self.preferences)
        self.words = Wording(self.preferences, self.keymap)
        self.narrator = Narrator(controller, self.words)
        self.speaker, self.log = Speaker(self.preferences, reader), MessageLog()
        self.appearance = Appearance(self.preferences, self.folder / "cache")
        self.window = window = MainWindow(
            controller,
            self.advisor,
            self.guide,
            self.viewer,
            self.offers,
            self.words,
            self.appearance,
        )
        self.presenter = Presenter(controller, self.narrator, self.speaker, self.log, window)
        self.keyboard = Keyboard(window.board, window.board.handles, controller, self.keymap)
        self.scanner = Scanner(controller, self.offers, self.speaker, self.log)
        self.repeated_presses = RepeatedPresses(controller)  # After the switches, to go first.
        self.touch_use = TouchUse()
        self.game_files = GameFiles(window, controller, self.attempts, self.words)
        self.data_commands = DataCommands(window, controller, self.speaker.say)
        self.ask_dialogs = AskDialogs(window, controller, self.words, self.speaker.say, self.log)
        self.dialog_commands = DialogCommands(
            window, controller, self.attempts, self.words, self.speaker, self.appearance
        )
        self.puzzle_commands = PuzzleCommands(
            window, controller, self.attempts, self.reviewer, self.speaker.say
        )
        self.view_commands = ViewCommands(window, controller, self.guide, self.speaker)
        window.board.handles.focus_left.connect(self.keyboard.follow_focus)
        self.appearance.refused.connect(partial(ask, window))
        window.dialog_opening.connect(self.inquiry.drop)
        window.dialog_opening.connect(self.viewer.stop)
        window.language_changed.connect(self.speaker.adjust_voice)
        window.data_dropped.connect(self.game_files.open_data)

    def _handler_table(self) -> dict[Command, Callable[[], object]]:
        """What each command does. A test checks that every command is here."""
        attempts, advisor = self.attempts, self.advisor
        return {
            **board_handlers(self.controller),
            **self.game_files.handlers(),
            **self.data_commands.handlers(),
            **self.ask_dialogs.handlers(),
            **self.dialog_commands.handlers(),
            **self.puzzle_commands.handlers(),
            **self.view_commands.handlers(),
            **self.viewer.handlers(),
            **self.reviewer.handlers(),
            commands.NEW: attempts.new,
            commands.RESTART: attempts.restart,
            commands.GUIDE: self.guide.start,
            **{command: partial(attempts.go_to, at) for command, at in commands.PLACES.items()},
            commands.PLAY_HINT: advisor.play_hint,
            commands.ASK_WINNABLE: advisor.tell_verdict,
            commands.WAY_BACK: advisor.go_back,
            commands.WINNING_MOVE: advisor.show_winning_move,
            commands.PLAY_WINNING_MOVE: advisor.play_winning_move,
            commands.OPEN_CARDS: self.peeking.toggle_open_cards,
            commands.REPEAT: partial(self.controller.tell, Repeated()),
            commands.PRACTICE: self.keyboard.toggle_practice,
            commands.QUIT: self.window.close,
        }

    def _open(self, request: LaunchRequest, origin: Origin) -> None:
        with self.controller.action() as events:
            if not self.preferences[settings.WELCOMED]:
                self.preferences[settings.WELCOMED] = True
                self.preferences[settings.FIRST_START_STRIP] = True
                self.controller.tell(Notice.WELCOME)
            told = len(events)
            self._start_requested(request)
            if len(events) == told:  # Nothing was asked for, or a question stands before it.
                self.controller.present(origin)
                self.session.save()
            if request.speak:
                self.view_commands.speak()

    def _start_requested(self, request: LaunchRequest) -> None:
        if request.file:
            self.game_files.open_file(Path(request.file), request.draw)
        elif request.deal is not None:
            self.attempts.numbered(request.deal, request.draw, request.rules)
        elif request.puzzle is not None:
            self.puzzle_commands.puzzles.open(request.puzzle)
        elif request.daily:
            self.attempts.daily(utc_today(), request.draw)
        elif request.draw:
            self.attempts.change_draw(request.draw)

    def _follow_language(self) -> None:
        self.translations.apply(self.preferences[settings.LANGUAGE])
