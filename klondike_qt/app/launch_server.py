"""The running game's end of the connection that a later launch makes with `QLocalSocket`."""

import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QObject, QSocketNotifier

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalSocket

_ANSWER = b"ok\n"


if sys.platform == "win32":

    class LaunchServer(QObject):
        """Answers the one line that each launch sends through a named pipe, and passes it on."""

        def __init__(self, on_line: Callable[[bytes], None], parent: QObject) -> None:
            from PySide6.QtNetwork import QLocalServer

            super().__init__(parent)
            self._on_line, self._server = on_line, QLocalServer(self)
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(self._accept)

        def listen(self, name: str) -> bool:
            return self._server.listen(name)

        def close(self) -> None:
            self._server.close()

        def _accept(self) -> None:
            while pipe := self._server.nextPendingConnection():
                pipe.disconnected.connect(pipe.deleteLater)
                pipe.readyRead.connect(partial(self._read, pipe))
                self._read(pipe)

        def _read(self, pipe: "QLocalSocket") -> None:
            if pipe.canReadLine():
                line = bytes(pipe.readLine().data())
                pipe.write(_ANSWER)
                pipe.flush()
                self._on_line(line)

else:

    class LaunchServer(QObject):
        """Answers the one line that each launch sends through a Unix socket, and passes it on.

        `QLocalServer` would do the same, but loading QtNetwork takes 3 MB of memory.
        """

        def __init__(self, on_line: Callable[[bytes], None], parent: QObject) -> None:
            super().__init__(parent)
            self._on_line = on_line
            self._path: Path | None = None
            self._open: dict[socket.socket, QSocketNotifier] = {}

        def listen(self, name: str) -> bool:
            """A name that is no whole path is in the temporary folder, as it is for Qt."""
            path, server = Path(QDir.tempPath(), name), socket.socket(socket.AF_UNIX)
            try:
                path.unlink(missing_ok=True)  # A crash leaves its socket behind.
                server.bind(os.fspath(path))
                path.chmod(0o600)
                server.listen()
            except OSError:
                server.close()
                return False
            self._path = path
            self._watch(server, partial(self._accept, server))
            return True

        def close(self) -> None:
            for each in list(self._open):
                self._drop(each)
            if self._path:
                with suppress(OSError):
                    self._path.unlink()
            self._path = None

        def _accept(self, server: socket.socket) -> None:
            with suppress(OSError):
                launch = server.accept()[0]
                self._watch(launch, partial(self._read, launch, bytearray()))

        def _read(self, launch: socket.socket, received: bytearray) -> None:
            try:
                part = launch.recv(4096)
            except BlockingIOError:
                return
            except OSError:
                part = b""
            received += part
            if b"\n" in part:
                with suppress(OSError):
                    launch.send(_ANSWER)
                self._drop(launch)
                self._on_line(bytes(received))
            elif not part:
                self._drop(launch)

        def _watch(self, watched: socket.socket, on_ready: Callable[[], None]) -> None:
            watched.setblocking(False)
            notifier = QSocketNotifier(watched.fileno(), QSocketNotifier.Type.Read, self)
            notifier.activated.connect(lambda: on_ready())
            self._open[watched] = notifier

        def _drop(self, watched: socket.socket) -> None:
            notifier = self._open.pop(watched)
            notifier.setEnabled(False)
            notifier.deleteLater()
            watched.close()
