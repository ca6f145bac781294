"""Runs the real `klondike-qt`, plays the system's part in it, and prints what happens.

Environment variables choose what the system does. "ready" is printed once the game listens.
"""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QMetaObject, QTimer
from PySide6.QtGui import QFileOpenEvent

from klondike_qt.app import launch, run
from klondike_qt.app.assembly import App
from klondike_qt.app.single_instance import SingleInstance

opened = []  # The names of the files that the game was asked to open.


def say(text):
    print(text, flush=True)


def open_as_cocoa_does(finder_file):
    """Each argument comes as a file to open, unless Qt knows it as one of its own."""
    application = QCoreApplication.instance()
    for name in [*sys.orig_argv[1:], finder_file]:
        if not name.startswith("-") and name not in application.arguments():
            application.sendEvent(application, QFileOpenEvent(name))


def end_the_session_as_windows_does():
    QMetaObject.invokeMethod(QCoreApplication.instance(), "aboutToQuit")
    os._exit(9)


class WatchedApp(App):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        if "OPEN_EVENTS" in os.environ:
            QTimer.singleShot(0, lambda: open_as_cocoa_does(os.environ["OPEN_EVENTS"]))

    def receive(self, request):
        if request.file:
            opened.append(Path(request.file).name)
        elif request.deal:
            say(f"dealt {request.deal}")


class WatchedInstance(SingleInstance):
    def listen(self):
        super().listen()
        say("ready")
        if "OPEN_EVENTS" in os.environ:
            for name in opened:
                say(f"opened {name}")
            QCoreApplication.exit(0)
        if "END_SESSION" in os.environ:
            QTimer.singleShot(0, end_the_session_as_windows_does)


if __name__ == "__main__":
    if "FULL_DISK" in os.environ:
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    if "WITH_DEFAULT_SIGNALS" in os.environ:  # A test run in the background ignores some.
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
    run.App, run.SingleInstance = WatchedApp, WatchedInstance
    sys.exit(launch.main())
