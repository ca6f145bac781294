"""The converter's own process: a line of JSON for each request, and one for each reply.

It is the only part of the game that opens a player's deck or picture. The window watches what it
uses, and ends it at a limit.
"""

import faulthandler
import json
import os
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from klondike_qt.solver.worker import yield_to_the_game

from .cache import Kind, entries_of, entry_for, remove, trim, unfinished_file
from .drawing import svg
from .drawing.folder import pictures_in
from .drawing.kinds import pictures_of
from .installed import kde_deck
from .limits import LONGEST_WAIT_SECONDS, ArtFileError, Reason
from .names import KDE_INDEX, PYSOL_INDEX
from .pixels import open_pixels, write_pixels

# By number, because a windowed program may have no `sys.stdin` even when it is given pipes.
_INPUT, _OUTPUT = 0, 1


def convert(kind: Kind, source: Path, cache: Path) -> Path:
    """The entry for the source as it is now. It is drawn unless the cache has it, whole."""
    outdated = entries_of(cache, kind, source)
    try:
        file = _named_file(source)
        entry = entry_for(cache, kind, source, _stamp(file))
        if open_pixels(entry):
            with suppress(OSError):
                os.utime(entry)  # It is then the last to be dropped.
        else:
            _draw(kind, file, entry)
        outdated = [other for other in outdated if other != entry]
        return entry
    finally:
        for other in outdated:
            remove(other)
        trim(cache)


def _named_file(source: Path) -> Path:
    deck = kde_deck(source) if source.name == KDE_INDEX else None
    return deck.path if deck else source


def _stamp(source: Path) -> object:
    """Changes whenever the source does."""
    try:
        if not source.is_dir():
            return source.stat().st_size, source.stat().st_mtime_ns
        files = sorted([*pictures_in(source), source / PYSOL_INDEX])
        return [(file.name, _stamp(file)) for file in files if file.is_file()]
    except (OSError, ValueError):
        raise ArtFileError(Reason.UNREADABLE, source.name) from None


def _draw(kind: Kind, source: Path, entry: Path) -> None:
    unfinished = unfinished_file(entry.parent, os.getpid())
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        write_pixels(unfinished, pictures_of(kind, source))
        unfinished.replace(entry)
    except OSError:
        if not open_pixels(entry):  # Another converter may have made it meanwhile.
            raise ArtFileError(Reason.CANNOT_STORE, source.name) from None
    except MemoryError:
        raise ArtFileError(Reason.TOO_MUCH_MEMORY, source.name) from None
    finally:
        remove(unfinished)


def _answer(line: bytes) -> dict[str, object]:
    request = json.loads(line)
    svg.generic_fonts.update(request.get("fonts", {}))
    try:
        entry = convert(Kind(request["kind"]), Path(request["source"]), Path(request["cache"]))
    except ArtFileError as error:
        return {"reason": error.reason.name, "name": error.name, "cards": error.cards}
    return {"file": str(entry)}


def _write(reply: dict[str, object]) -> None:
    os.write(_OUTPUT, json.dumps(reply).encode() + b"\n")


def main() -> None:
    """Serve until the input ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is meant for the game.
    yield_to_the_game()
    try:
        # On Windows, the process that the window started may be only a launcher.
        _write({"pid": os.getpid()})
        nowhere = os.open(os.devnull, os.O_WRONLY)
        with open(_INPUT, "rb", closefd=False) as requests:
            for line in requests:
                # If the game is killed, nobody watches. This timer works even within resvg.
                faulthandler.dump_traceback_later(LONGEST_WAIT_SECONDS + 5, file=nowhere, exit=True)
                _write(_answer(line))
                faulthandler.cancel_dump_traceback_later()
    except Exception:
        if sys.stderr:
            traceback.print_exc()
        os._exit(1)  # A windowed bundle would show the error in a box of its own, and wait.


if __name__ == "__main__":
    main()
