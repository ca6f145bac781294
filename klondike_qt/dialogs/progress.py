"""How far a long job is, with a way to cancel it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import (
    QAbstractEventDispatcher,
    QCoreApplication,
    QElapsedTimer,
    QEventLoop,
    QThread,
)
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from klondike_qt.speech.words.shares import percent
from klondike_qt.storage.progress import Cancelled, Progress
from klondike_qt.ui.icons import Icon
from klondike_qt.ui.labels import caption
from klondike_qt.ui.text_layout import mirrored
from klondike_qt.ui.tones import blend, paint_box, tones

from .base import Button, Dialog

SHOW_AFTER_MS = 400
SPEAK_EVERY_MS = 4000
_EVENTS_EVERY_MS = 15
_QUIET_MS = 4
_LONGEST_TURN_MS = 250


class ProgressDialog(Dialog):
    """Cancel only asks the job to stop. The dialog stays until it has."""

    def __init__(self, parent: QWidget | None, title: str, text: str) -> None:
        super().__init__(parent, title, Button.Cancel)
        self.cancelled = False
        self.add_header(Icon.INFORMATION, text)
        self.bar = _Bar()
        self.figure = caption(percent(0))
        self.body.addWidget(self.bar)
        self.body.addWidget(self.figure)
        self.body.addStretch()
        self.buttons.button(Button.Cancel).setFocus()
        self.resize_in_lines(28)

    def show_share(self, share: float) -> None:
        if percent(share) != self.figure.text():
            self.bar.share = share
            self.bar.update()
            self.figure.setText(percent(share))

    def reject(self) -> None:
        self.cancelled = True


class _Bar(QWidget):
    """Not a QProgressBar, which only some screen readers follow: the job speaks for itself."""

    def __init__(self) -> None:
        super().__init__()
        self.share = 0.0
        self.setFixedHeight(self.fontMetrics().height() // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole, radius = tones(), self.rect(), self.height() / 2
        done = whole.adjusted(0, 0, -round(whole.width() * (1 - self.share)), 0)
        with QPainter(self) as painter:
            paint_box(painter, whole, radius, blend(colours.ground, colours.ink, 0.14))
            paint_box(painter, mirrored(painter, whole, done), radius, colours.accent)


@contextmanager
def showing_progress(
    dialog: ProgressDialog, show: Callable[[], object], speak: Callable[[str], None]
) -> Iterator[Progress]:
    """Gives the progress of a job that runs on this thread, and keeps the window alive meanwhile.

    A quick job shows nothing. Events run only once the modal dialog is up, as in QProgressDialog,
    so no command can start in the middle of the job.
    """
    clock = QElapsedTimer()
    clock.start()
    next_events, next_speech = SHOW_AFTER_MS, SHOW_AFTER_MS + SPEAK_EVERY_MS

    def progress(share: float) -> None:
        nonlocal next_events, next_speech
        if clock.elapsed() < next_events:
            return
        dialog.show_share(share)
        if not dialog.isVisible():
            show()
        if clock.elapsed() >= next_speech:
            next_speech = clock.elapsed() + SPEAK_EVERY_MS
            speak(percent(share))
        _run_events()
        next_events = clock.elapsed() + _EVENTS_EVERY_MS
        if dialog.cancelled:
            raise Cancelled

    if application := QCoreApplication.instance():
        application.aboutToQuit.connect(dialog.reject)
    try:
        yield progress
    finally:
        if isValid(dialog):  # Quitting deletes it.
            dialog.accept()


def _run_events() -> None:
    """Until they pause. A screen reader asks hundreds of questions, each after the last answer."""
    dispatcher, clock = QAbstractEventDispatcher.instance(), QElapsedTimer()
    clock.start()
    end = 0
    while True:
        if dispatcher.processEvents(QEventLoop.ProcessEventsFlag.AllEvents):
            end = min(clock.elapsed() + _QUIET_MS, _LONGEST_TURN_MS)
        if clock.elapsed() >= end:
            return
        QThread.usleep(100)
