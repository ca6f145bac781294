"""`klondike-cli`: shows, plays, reviews and solves deals. It never imports Qt."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from klondike_qt.engine import IllegalMoveError, NotationError

from .arguments import make_parser
from .inputs import InputError, say

_CANNOT_WRITE, _BAD_INPUT = 1, 2
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # As a shell reports those signals.


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return the exit status."""
    if sys.stdout is None:
        return _fail("cannot write the output: it is closed", _CANNOT_WRITE)
    try:
        with suppress(SystemExit):  # After --help or --version.
            args = make_parser().parse_args(argv)
            args.run(args)
        sys.stdout.flush()
    except (InputError, NotationError, IllegalMoveError) as error:
        return _fail(str(error), _BAD_INPUT)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if error.filename is not None:
            raise  # One of the program's own files, not the output.
        # Python flushes the output again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports the second.
            return _PIPE_CLOSED
        return _fail(f"cannot write the output: {error.strerror}", _CANNOT_WRITE)
    return 0


def _fail(message: str, status: int) -> int:
    say(message)
    return status
