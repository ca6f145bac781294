"""Writing and moving files so that nothing is ever half written or overwritten by mistake."""

import os
import stat
import time
from contextlib import suppress
from itertools import count
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards the file holds all of `data` or, with an `OSError`, what it held before."""
    path = Path(os.path.realpath(path))  # Write through a link; `resolve` can raise on a loop.
    if path.exists() and not path.is_file():  # A folder fails here; a pipe must not be replaced.
        path.write_bytes(data)
        return
    partial = path.with_name(f".klondike-{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            if path.exists():
                path.open("ab").close()  # Replacing would get round a read-only flag.
                with suppress(OSError):  # Some file systems have no modes.
                    partial.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from error


def unused_name(path: Path, label: str) -> Path:
    """A free name beside `path`, such as store.damaged-20260726-140311.sqlite3."""
    stem = f"{path.stem}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_name(f"{stem}{f'-{n}' if n > 1 else ''}{path.suffix}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))
