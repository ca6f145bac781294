"""Slowing a held key to a pace that a screen reader can follow."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent

from klondike_qt import timers
from klondike_qt.speech.output.detection import screen_reader_runs

# On a busy X server Qt takes some repeats for a release and a new press. No finger is this quick.
_LET_GO_MS = 80


class RepeatLimit(QObject):
    """Drops some repeats of a held key while a screen reader runs.

    Otherwise the reader falls behind, and reads out stale messages after the key is let go.
    """

    def __init__(self, seconds: float, parent: QObject) -> None:
        super().__init__(parent)
        self._seconds = seconds
        self._acted_at = -math.inf
        self._held: int | None = None
        self._dropped: Callable[[], object] | None = None
        self._letting_go = timers.single_shot(self, _LET_GO_MS)
        self._letting_go.timeout.connect(self._let_go)

    def press(self, event: QKeyEvent, action: Callable[[], object]) -> None:
        still_held = event.key() == self._held and self._letting_go.isActive()
        repeats = (event.isAutoRepeat() or still_held) and screen_reader_runs()
        self._letting_go.stop()
        self._held = event.key() if repeats else None
        if repeats and time.monotonic() < self._acted_at + self._seconds:
            self._dropped = action
        else:
            self._acted_at, self._dropped = time.monotonic(), None
            action()

    def release(self, event: QKeyEvent) -> None:
        if event.key() == self._held and not event.isAutoRepeat():
            self._letting_go.start()

    def _let_go(self) -> None:
        """A dropped repeat still cuts the reader off, so the last one is made up for."""
        action, self._dropped, self._held = self._dropped, None, None
        if action:
            action()
