"""The solver's process, asked one question at a time."""

from collections.abc import Callable
from itertools import count
from typing import Any

from PySide6.QtCore import QObject, QProcess

from klondike_qt.solver import protocol

from .own_process import start_own_process

_RESTARTS = 2  # For one question; after that it gets no answer.


class SolverLink(QObject):
    """Talks to the process, which starts with the first question and ends when our pipe closes."""

    def __init__(self) -> None:
        super().__init__()
        self._ids = count(1)
        self._request: Any = None
        self._on_reply: Callable[[Any], None] | None = None
        self._deaths = 0
        self.process = QProcess(self)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._on_death)
        self.process.errorOccurred.connect(self._on_error)

    @property
    def busy(self) -> bool:
        return self._request is not None

    def ask(self, kind: Callable[..., Any], *fields: Any, then: Callable[[Any], None]) -> None:
        """Replace the open question. `then` gets the reply, or None if the solver cannot run."""
        self._request, self._on_reply, self._deaths = kind(next(self._ids), *fields), then, 0
        self._send()

    def cancel(self) -> None:
        if self.busy:
            self._request = self._on_reply = None
            self.process.write(protocol.encode(protocol.Cancel(next(self._ids))))

    def give_up(self) -> None:
        """End a process that has hung or been stopped, and answer its question with None."""
        then = self._on_reply
        self.close()
        if then:
            then(None)

    def close(self) -> None:
        self._request = self._on_reply = None
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.kill()
            self.process.waitForFinished(2000)

    def _send(self) -> None:
        request = self._request
        if self.process.state() == QProcess.ProcessState.NotRunning:
            start_own_process(self.process, "--solver-worker", "klondike_qt.solver.worker")
        if request is self._request and self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.write(protocol.encode(request))

    def _read(self) -> None:
        while self.process.canReadLine():
            reply = protocol.decode(bytes(self.process.readLine().data()))
            if self.busy and reply.id == self._request.id:
                self._answer(reply)

    def _answer(self, reply: object) -> None:
        then, self._request, self._on_reply = self._on_reply, None, None
        if then:
            then(reply)

    def _on_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._answer(None)

    def _on_death(self) -> None:
        self._deaths += 1
        if self._deaths > _RESTARTS:
            self._answer(None)
        elif self.busy:
            self._send()
