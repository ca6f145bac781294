"""One window for each data folder: a second launch hands its request to the first."""

import os
import sys
import time
import zlib
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QObject, Signal

from klondike_qt.storage.folder_lock import FolderLock

from .launch_request import LaunchRequest

if TYPE_CHECKING:  # Qt's network library is slow to load, and the first frame does not need it.
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE_SECONDS = 5.0  # For a game that is still starting, or is quitting.
_LONGEST_SOCKET_PATH = 80  # The system allows about 100 bytes, and Qt adds some.


class Claim(Enum):
    """How a launch's claim to the data folder ends."""

    GRANTED = auto()
    HANDED_OVER = auto()  # A running game has taken the request.
    NO_ANSWER = auto()  # Another process has the folder, and hangs or is on another computer.


class SingleInstance(QObject):
    """Holds the data folder's lock, and listens for later launches."""

    requested = Signal(object)  # A `LaunchRequest`.

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._lock = FolderLock(folder)
        self._server: QLocalServer | None = None
        socket = bytes(folder / "socket")
        # This name needs no room in the folder. It is a named pipe, or in the temporary folder.
        self._spare_name = f"klondike-qt-{zlib.crc32(socket):08x}"
        self._names = [self._spare_name]
        if sys.platform != "win32" and len(socket) <= _LONGEST_SOCKET_PATH:
            self._names.insert(0, str(folder / "socket"))

    def claim(self, request: LaunchRequest) -> Claim:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._lock.acquire():
            if any(self._hand_over(name, request) for name in self._names):
                return Claim.HANDED_OVER
            if time.monotonic() > deadline:
                return Claim.NO_ANSWER
            time.sleep(0.1)
        # A game that started when the folder could not even be made has no lock, but it listens.
        if self._hand_over(self._spare_name, request):
            self._lock.release()
            return Claim.HANDED_OVER
        return Claim.GRANTED

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        self._server = server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(self._accept)
        for name in self._names:
            QLocalServer.removeServer(name)  # A crash leaves its socket behind.
            if server.listen(name):
                return

    def stop_listening(self) -> None:
        if self._server:
            self._server.close()

    def release(self) -> None:
        self.stop_listening()
        self._lock.release()

    def _hand_over(self, name: str, request: LaunchRequest) -> bool:
        if name == self._spare_name and not _is_own(name):
            return False
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(name)
        if not socket.waitForConnected(500):
            return False
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)  # Let the first window come forward.
        socket.write(request.encode())
        return socket.waitForReadyRead(int(PATIENCE_SECONDS * 1000))

    def _accept(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine():
            line = bytes(socket.readLine().data())
            socket.write(b"ok\n")
            socket.flush()
            self.requested.emit(LaunchRequest.decode(line))


def _is_own(name: str) -> bool:
    """Users share the temporary folder, and another's socket must not take this launch."""
    if sys.platform == "win32":
        return True
    with suppress(OSError):
        return Path(QDir.tempPath(), name).stat().st_uid == os.getuid()
    return False
