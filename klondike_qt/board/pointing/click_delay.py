"""Holds a click back until the screen reader has dealt with the button's press."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class ClickDelay(QObject):
    """Runs what a click does no sooner than `needed_ms()` after the button went down."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.needed_ms: Callable[[], int] = lambda: 0
        self._pressed_at = 0.0
        self._waiting: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._run_waiting)

    def note_press(self) -> None:
        """A click that still waits goes first, so that clicks keep their order."""
        self._run_waiting()
        self._pressed_at = time.monotonic()

    def run(self, click: Callable[[], None]) -> None:
        remaining = self.needed_ms() - round((time.monotonic() - self._pressed_at) * 1000)
        if remaining > 0:
            self._waiting = click
            self._timer.start(remaining)
        else:
            click()

    def _run_waiting(self) -> None:
        click, self._waiting = self._waiting, None
        if click:
            click()
