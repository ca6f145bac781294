"""The life of the process: claim the data folder, build the game, and run the event loop."""

import gc
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from klondike_qt import __version__
from klondike_qt.board.art.card_art import app_icon
from klondike_qt.window.main_window import TITLE

from .application import Application
from .assembly import App
from .launch_request import LaunchRequest
from .single_instance import SingleInstance

_AFTER_FIRST_FRAME_MS = 250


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
        app.advisor.wake()

    sys.excepthook = on_error
    instance.requested.connect(app.receive)
    application.file_opened.connect(app.receive)
    QTimer.singleShot(_AFTER_FIRST_FRAME_MS, after_first_frame)
    status = application.exec()
    app.close()
    instance.release()
    return status
