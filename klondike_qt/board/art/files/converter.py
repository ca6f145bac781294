"""The window's end of the converter: it starts the process, and holds it to the limits."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from PySide6.QtCore import QObject, QProcess
from PySide6.QtGui import QFont, QFontInfo

from klondike_qt import timers
from klondike_qt.play.own_process import start_own_process

from . import limits
from .cache import Kind, remove, unfinished_file
from .limits import ArtFileError, Reason
from .pixels import Pixels, open_pixels

Outcome = Pixels | ArtFileError

_WATCH_MS = 25


class _Job(NamedTuple):
    kind: Kind
    source: Path
    then: Callable[[Outcome], None]


class Converter(QObject):
    """Does one job at a time. The process lives only while jobs follow each other at once.

    The limits are kept by watching, since macOS has no limit on memory that a process can set.
    """

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cache = folder
        self._job: _Job | None = None
        self._worker: psutil.Process | None = None
        self._seconds_before, self._looks = 0.0, 0
        self._stopped_for = Reason.FAILED
        self._watch = timers.repeating(self, _WATCH_MS)
        self._watch.timeout.connect(self._check_limits)
        self.process = QProcess(self)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._on_end)
        self.process.errorOccurred.connect(self._on_error)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def convert(self, kind: Kind, source: Path, then: Callable[[Outcome], None]) -> None:
        """Replace the running job, whose `then` is never called."""
        if self._job or not self._watch.isActive():
            self.cancel()
        self._job, self._stopped_for = _Job(kind, source, then), Reason.FAILED
        self._seconds_before, self._looks = self._use()[0], 0
        self._watch.start()
        if self.process.state() == QProcess.ProcessState.NotRunning:
            start_own_process(self.process, "--art-worker", f"{__package__}.worker")
        if self._job:
            request = {"kind": kind, "source": str(source), "cache": str(self._cache)}
            self.process.write(json.dumps({**request, "fonts": _fonts()}).encode() + b"\n")

    def cancel(self) -> None:
        self._job = None
        self._watch.stop()
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.kill()
            self.process.waitForFinished(2000)

    def _use(self) -> tuple[float, int]:
        """The process's seconds of processor time, and its bytes of memory."""
        if self._worker:
            with suppress(psutil.Error):  # It may have just ended.
                return sum(self._worker.cpu_times()[:2]), self._worker.memory_info().rss
        return 0, 0

    def _check_limits(self) -> None:
        assert self._job
        seconds, memory = self._use()
        self._looks += 1  # Counted, since a clock would run on while the computer sleeps.
        allowed = limits.DECK_SECONDS if self._job.kind is Kind.DECK else limits.PICTURE_SECONDS
        if memory > limits.MOST_MEMORY:
            self._stopped_for = Reason.TOO_MUCH_MEMORY
        elif seconds - self._seconds_before > allowed:
            self._stopped_for = Reason.TOO_SLOW
        elif self._looks * _WATCH_MS > limits.LONGEST_WAIT_SECONDS * 1000:
            self._stopped_for = Reason.UNREADABLE
        else:
            return
        self._watch.stop()
        self.process.kill()

    def _read(self) -> None:
        while self.process.canReadLine():
            reply = json.loads(bytes(self.process.readLine().data()))
            if "pid" in reply:
                with suppress(psutil.Error):
                    self._worker = psutil.Process(reply["pid"])
                self._seconds_before = self._use()[0]  # Starting up is not the file's fault.
            elif self._job:
                self._finish(_outcome(reply, self._job.source))

    def _finish(self, outcome: Outcome) -> None:
        job, self._job = self._job, None
        if job:
            job.then(outcome)
        if not self._job:
            self._watch.stop()
            self.process.closeWriteChannel()

    def _on_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._on_end()

    def _on_end(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            remove(unfinished_file(self._cache, worker.pid))
        if self._job:
            self._finish(ArtFileError(self._stopped_for, self._job.source.name))


def _outcome(reply: dict[str, Any], source: Path) -> Outcome:
    if "file" in reply:
        return open_pixels(Path(reply["file"])) or ArtFileError(Reason.CANNOT_STORE, source.name)
    return ArtFileError(Reason[reply["reason"]], reply["name"], reply["cards"])


@cache
def _fonts() -> dict[str, str]:
    """resvg leaves out text for which it has no font, and only on Linux are there no sure ones."""
    generic = ("serif", "sans-serif", "monospace") if sys.platform == "linux" else ()
    return {name: QFontInfo(QFont(name)).family() for name in generic}
