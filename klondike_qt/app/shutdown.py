"""The ways in which the process is ended from outside: signals, and a display that fails."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from PySide6.QtCore import (
    QCoreApplication,
    QMessageLogContext,
    QObject,
    QSocketNotifier,
    QTimer,
    QtMsgType,
    qFormatLogMessage,
    qInstallMessageHandler,
)

_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK")  # No system has them all.
# Qt ends the process straight after these warnings, with no signal that we could connect to.
_DISPLAY_LOST = ("The X11 connection broke", "The Wayland connection")
_NO_DISPLAY = ("could not connect to display", "Failed to create wl_display")


def complain(text: str) -> None:
    """Print one line on standard error, if there is one."""
    if sys.stderr:
        with suppress(OSError, ValueError):
            print(text, file=sys.stderr, flush=True)


@contextmanager
def one_line_without_a_display(program: str) -> Iterator[None]:
    """Make the application inside this. Qt would otherwise print a page of text and abort."""
    messages: list[str] = []

    def on_message(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        messages.append(text)
        if kind is QtMsgType.QtFatalMsg:
            no_display = any(message.startswith(_NO_DISPLAY) for message in messages)
            reason = "there is no display" if no_display else " ".join(messages[0].split())
            complain(f"{program}: cannot open a window: {reason}")
            os._exit(1)

    qInstallMessageHandler(on_message)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
    for message in messages:
        complain(message)


def when_the_display_is_lost(save: Callable[[], None]) -> None:
    """Many desktops end a session simply by stopping the display's server."""

    def on_message(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        complain(qFormatLogMessage(kind, context, text))
        if text.startswith(_DISPLAY_LOST) and threading.current_thread() is threading.main_thread():
            save()
            os._exit(0)  # Qt's own exit can crash in taking down windows that have no display.

    qInstallMessageHandler(on_message)


class QuitOnSignals(QObject):
    """Ends the event loop at a signal, so that the game quits as it does from its menu.

    A second signal ends the process at once, in case the game hangs.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        numbers = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
        caught = [n for n in numbers if signal.getsignal(n) is not signal.SIG_IGN]
        for number in caught:
            signal.signal(number, self._on_signal)

    def wake_for_signals(self) -> None:
        """Python runs a handler only while Python code runs, so an idle game must be woken."""
        import socket

        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(lambda: self._reader.recv(64))

    def _on_signal(self, number: int, _frame: FrameType | None) -> None:
        signal.signal(number, signal.SIG_DFL)
        QTimer.singleShot(0, self, lambda: QCoreApplication.exit(0))
