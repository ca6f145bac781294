"""One window for each data folder: a second launch hands its request to the first."""

import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal

from .launch_request import LaunchRequest

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_SECONDS = 10
_LONGEST_SOCKET_PATH = 80  # The system allows about 100 bytes, and Qt adds some.


class NoAnswerError(Exception):
    pass


class SingleInstance(QObject):
    requested = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(folder / "running.lock"))
        self._lock.setStaleLockTime(0)  # Stale only when its process has gone.
        self._server: QLocalServer | None = None
        socket = bytes(folder / "socket")
        self._name = f"klondike-qt-{zlib.crc32(socket):08x}"
        if sys.platform != "win32" and len(socket) <= _LONGEST_SOCKET_PATH:
            self._name = str(folder / "socket")

    def claim(self, request: LaunchRequest) -> bool:
        """False if a running game has taken the request. Raises `NoAnswerError` if it hangs."""
        started = time.monotonic()
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                return True  # A folder that cannot be written; the store will say so.
            if self._hand_over(request):
                return False
            if time.monotonic() > started + 1 and self._lock_is_empty():
                self._lock.removeStaleLockFile()
            if time.monotonic() > started + _PATIENCE_SECONDS:
                raise NoAnswerError
            time.sleep(0.1)
        return True

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        if self._lock.isLocked():
            QLocalServer.removeServer(self._name)  # Left by a crash.
            self._server = QLocalServer(self)
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(self._accept)
            self._server.listen(self._name)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _lock_is_empty(self) -> bool:
        """As a power cut can leave it. It names no process, so Qt cannot tell that it is stale."""
        try:
            return not Path(self._lock.fileName()).read_bytes().strip(b"\0")
        except OSError:
            return False

    def _hand_over(self, request: LaunchRequest) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)  # Let the first window come forward.
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return False
        socket.write(request.encode())
        return socket.waitForReadyRead(_PATIENCE_SECONDS * 1000)

    def _accept(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            self._read(socket)

    def _read(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine():
            request = LaunchRequest.decode(bytes(socket.readLine().data()))
            socket.write(b"ok\n")
            socket.flush()
            self.requested.emit(request)
