"""Playing time."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# The timer reads the clock every second, so a longer gap means that the computer slept. Windows'
# monotonic clock runs on through sleep.
_LONGEST_GAP = 5.0


class Clock(QObject):
    """Counts the seconds of play, and ticks once a second while it runs."""

    ticked = Signal()

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._now = now
        self._seconds = 0.0
        self._read_at: float | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return self._read_at is not None

    def read(self) -> float:
        if self._read_at is not None:
            now = self._now()
            if now - self._read_at <= _LONGEST_GAP:
                self._seconds += now - self._read_at
            self._read_at = now
        return self._seconds

    def reset(self, seconds: float = 0.0) -> None:
        self.run(False)
        self._seconds = seconds

    def run(self, running: bool) -> None:
        if running != self.running:
            self.read()
            self._read_at = self._now() if running else None
            self._schedule()

    def _schedule(self) -> None:
        if self.running:
            self._timer.start(1005 - int(self.read() % 1 * 1000))
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self._schedule()
        self.ticked.emit()
