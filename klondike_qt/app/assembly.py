"""The running game: its parts and its window, put together over one data folder."""

import gc
import signal
import sys
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QDialog

from klondike_qt import __version__
from klondike_qt.board.art.card_art import app_icon
from klondike_qt.play import settings
from klondike_qt.play.events import Notice, Origin
from klondike_qt.play.preferences import Preferences, Setting
from klondike_qt.speech.output.reader import Reader
from klondike_qt.storage.files import utc_today
from klondike_qt.storage.preferences import PreferenceFile
from klondike_qt.storage.store import Store
from klondike_qt.window.dark_mode import DarkMode
from klondike_qt.window.main_window import TITLE, MainWindow

from .launch_request import LaunchRequest
from .parts import Parts
from .single_instance import SingleInstance
from .translations import Translations
from .troubles import Troubles

_AFTER_FIRST_FRAME_MS = 250


class Application(QApplication):
    file_opened = Signal(object)  # A request. Finder sends files as events, not as arguments.

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(LaunchRequest(file=event.file()))
            return True
        return super().event(event)


class App(QObject):
    def __init__(self, folder: Path, request: LaunchRequest, reader: Reader | None = None) -> None:
        super().__init__()
        self.troubles = Troubles(folder)
        self.dark_mode = DarkMode(self)
        self.preferences = Preferences(PreferenceFile(folder, self.troubles.on_fault))
        self.translations = Translations()
        self.translations.apply(request.language or self.preferences[settings.LANGUAGE])
        self.preferences.changed.connect(self._on_setting)
        if request.draw:
            self.preferences[settings.DRAW] = request.draw
        store = Store(folder, self.troubles.on_fault)
        self.parts = Parts(folder, self.preferences, store, reader)
        self.window = MainWindow(self.parts)
        self._open(request)  # First, so that only the cards of this game are rendered.
        self.window.show()
        self.window.menus.fill()  # While the window manager maps the window.
        self.troubles.attach(self.window)

    def _open(self, request: LaunchRequest) -> None:
        controller = self.parts.controller
        with controller.action() as events:
            if not self.preferences[settings.WELCOMED]:
                self.preferences[settings.WELCOMED] = True
                controller.tell(Notice.WELCOME)
            told = len(events)
            self._start_requested(request)
            if len(events) == told:  # Nothing was asked for, or a question stands before it.
                controller.present(Origin.RESUMED if self.parts.resumed else Origin.RANDOM)
                self.parts.session.save()

    def receive(self, request: LaunchRequest) -> None:
        """A later launch, or a file that the system asks us to open."""
        window = self.window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        dialog = QApplication.activeModalWidget()
        (dialog or window).activateWindow()
        if isinstance(dialog, QDialog):  # It may be about the game that the request would replace.
            later = partial(self.receive, request)
            dialog.finished.connect(lambda: QTimer.singleShot(0, self, later))
            return
        if request.language:
            self.translations.apply(request.language)
        if request.draw:
            self.preferences[settings.DRAW] = request.draw
        self._start_requested(request)

    def _start_requested(self, request: LaunchRequest) -> None:
        games = self.window.games
        if request.file:
            games.open_file(Path(request.file))
        elif request.deal is not None:
            games.numbered(request.deal)
        elif request.daily:
            games.daily(utc_today())
        elif request.draw not in (None, self.parts.controller.game.options.draw):
            games.new(ask=False)

    def _on_setting(self, setting: Setting[Any]) -> None:
        if setting is settings.LANGUAGE:
            self.translations.apply(self.preferences[settings.LANGUAGE])

    def close(self) -> None:
        self.troubles.attach(None)
        self.window.presenter.cues.close()
        self.parts.close()
        self.translations.remove()
        for owned in (self.window, self.parts, self.troubles, self.dark_mode):
            owned.deleteLater()


def run(folder: Path, request: LaunchRequest) -> int:
    QApplication.setApplicationName(TITLE)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("klondike-qt")
    application = Application(["klondike-qt"])
    instance = SingleInstance(folder)
    if not instance.claim(request):
        return 0
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is saved, so Ctrl+C may just end it.
    try:
        app = App(folder, request)
    except Exception as error:
        from .error_report import report_failed_start

        instance.release()
        report_failed_start(folder, error)
        return 1

    def on_error(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        app.troubles.on_error(error)

    def after_first_frame() -> None:
        gc.freeze()  # Or each full collection would walk all this, and delay some key.
        gc.enable()
        application.setWindowIcon(app_icon())
        instance.listen()
        app.parts.advisor.wake()

    sys.excepthook = on_error
    instance.requested.connect(app.receive)
    application.file_opened.connect(app.receive)
    QTimer.singleShot(_AFTER_FIRST_FRAME_MS, after_first_frame)
    status = application.exec()
    app.close()
    instance.release()
    return status
