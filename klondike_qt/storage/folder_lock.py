"""A lock on the data folder that the system ends with its process, however that ends.

What the lock's file holds means nothing, so a stale or garbled one cannot keep the game from
starting. The file is empty, so it needs no room on a full disk.
"""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


_HELD_BY_ANOTHER = (errno.EAGAIN, errno.EACCES)


class FolderLock:
    """Locks `running.lock` and, where the system allows it, the folder itself.

    The file's lock reaches other computers that share the folder. The folder's lock works where
    no file can be made, and it stays in force if someone deletes the file.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._file = folder, folder / "running.lock"
        self._descriptors: list[int] = []

    def acquire(self) -> bool:
        """False if another process has the lock. A folder that cannot be locked counts as free."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return True
        for path, flags in ((self._folder, os.O_RDONLY), (self._file, os.O_RDWR | os.O_CREAT)):
            try:
                self._descriptors.append(os.open(path, flags, 0o666))
            except OSError:
                continue
            try:
                _lock(self._descriptors[-1])
            except OSError as error:
                if error.errno in _HELD_BY_ANOTHER:
                    self._close()
                    return False
        return True

    def release(self) -> None:
        if not self._descriptors:
            return
        if sys.platform == "win32":  # It does not delete an open file.
            self._close()
        with suppress(OSError):
            self._file.unlink()
        self._close()

    def _close(self) -> None:
        while self._descriptors:
            os.close(self._descriptors.pop())
