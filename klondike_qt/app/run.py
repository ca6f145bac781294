"""The life of the process: claim the data folder, build the game, and run the event loop."""

import gc
import os
import sys
from functools import cache
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from klondike_qt import __version__
from klondike_qt.window.main_window import TITLE

from . import shutdown
from .application import Application, app_icon
from .assembly import App
from .launch_request import PROGRAM, LaunchRequest
from .single_instance import Claim, SingleInstance

_AFTER_FIRST_FRAME_MS = 250


def run(folder: Path, request: LaunchRequest) -> int:
    """Returns the exit status."""
    QApplication.setApplicationName(TITLE)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName(PROGRAM)
    with shutdown.one_line_without_a_display(PROGRAM):
        application = Application([PROGRAM])
    instance = SingleInstance(folder)
    while (claim := instance.claim(request)) is Claim.NO_ANSWER:
        from .conflict import ask_to_try_again

        if not ask_to_try_again(folder, request.language):
            return 1
    if claim is Claim.HANDED_OVER:
        return 0
    signals = shutdown.QuitOnSignals(application)
    try:
        app = App(folder, request)
    except Exception as error:
        from .error_report import report_failed_start

        instance.release()
        signals.wake_for_signals()
        report_failed_start(folder, error)
        return 1
    return _play(application, app, instance, signals)


def _play(
    application: Application, app: App, instance: SingleInstance, signals: shutdown.QuitOnSignals
) -> int:
    # macOS sends the command line's arguments once more at the start, as files to open. Among
    # them are the program's own path and the value of each option.
    own_arguments = {os.path.realpath(argument) for argument in sys.orig_argv}

    def on_file(request: LaunchRequest) -> None:
        if os.path.realpath(request.file or "") not in own_arguments:
            app.receive(request)

    def after_first_frame() -> None:
        gc.freeze()  # Each full collection would otherwise walk all of this, and delay a key.
        gc.enable()
        own_arguments.clear()
        application.setWindowIcon(app_icon())
        signals.wake_for_signals()
        instance.listen()
        app.advisor.wake()
        app.start_gamepad()

    @cache  # Several ways out may call it.
    def close() -> None:
        instance.stop_listening()  # A launch from now on waits for the lock, and then starts.
        try:
            if not app.store.catch_up():
                shutdown.complain(f"{PROGRAM}: the latest moves or games could not be saved")
            app.close()
        finally:
            instance.release()

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        app.troubles.on_error(error)

    sys.excepthook = report
    instance.requested.connect(app.receive)
    application.file_opened.connect(on_file)
    application.commitDataRequest.connect(lambda _manager: app.session.save())
    # At the end of a Windows session, the process may be ended before `exec` returns.
    application.aboutToQuit.connect(close)
    shutdown.when_the_display_is_lost(close)
    QTimer.singleShot(_AFTER_FIRST_FRAME_MS, after_first_frame)
    return application.exec()
