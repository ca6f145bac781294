"""`klondike-qt`: read the arguments, then load Qt and open the game."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from klondike_qt import __version__
from klondike_qt.engine import IllegalMoveError, NotationError, parse_deal
from klondike_qt.engine.formats.deal_names import rules_named
from klondike_qt.languages import LANGUAGES, match_language
from klondike_qt.storage.folders import default_data_folder
from klondike_qt.storage.game_files import read_game_file

from .launch_request import PROGRAM, LaunchRequest
from .pyside import load_pyside

_DESKTOP_MARKS = ("GIO_LAUNCHED_DESKTOP_FILE", "DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN")


class _Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {' '.join(message.splitlines())}\n")


def _parser() -> _Parser:
    parser = _Parser(prog=PROGRAM, description="Klondike by mouse, keyboard, switch or ear.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    game = parser.add_mutually_exclusive_group()
    game.add_argument("--deal", metavar="N", help="a deal number, or a name such as kpat:1")
    game.add_argument("--daily", action="store_true", help="play today's daily deal")
    game.add_argument("--puzzle", metavar="N", help="open the puzzle with this number")
    game.add_argument("file", nargs="?", type=Path, metavar="FILE", help="open a game or a deal")
    parser.add_argument("--draw", choices=("1", "3"), help="cards to turn, from this deal on")
    parser.add_argument("--speak", action="store_true", help="turn on the game's own voice")
    parser.add_argument("--lang", metavar="CODE", help=f"one of {', '.join(sorted(LANGUAGES))}")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep all data in this folder")
    return parser


def _started_from_desktop() -> bool:
    """Whether there is no terminal to show errors. The window then reports a bad file itself."""
    if sys.stderr is None:
        return True
    return not sys.stderr.isatty() and any(mark in os.environ for mark in _DESKTOP_MARKS)


def _read_request(parser: _Parser, options: argparse.Namespace) -> LaunchRequest:
    language = None if options.lang is None else match_language([options.lang])
    if options.lang is not None and language is None:
        parser.error(
            f"unknown language '{options.lang}': use one of {', '.join(sorted(LANGUAGES))}"
        )
    try:
        deal = None if options.deal is None else parse_deal(options.deal)
        if options.file and not _started_from_desktop():
            read_game_file(options.file)
    except OSError as error:
        parser.error(f"cannot read {options.file}: {error.strerror}")
    except (NotationError, IllegalMoveError) as error:
        parser.error(f"{options.file}: {error}" if options.file else str(error))
    file = str(options.file.absolute()) if options.file else None
    draw, rules = int(options.draw or 0) or None, rules_named(options.deal or "")
    puzzle = None if options.puzzle is None else _puzzle_number(parser, options)
    return LaunchRequest(
        deal, options.daily, file, draw, language, rules or None, options.speak, puzzle
    )


def _puzzle_number(parser: _Parser, options: argparse.Namespace) -> int:
    from klondike_qt.tasks.puzzles import NoSuchPuzzleError, parse_puzzle_number

    if options.draw:
        parser.error("--draw does not go with --puzzle: each puzzle has its own draw")
    try:
        return parse_puzzle_number(options.puzzle)
    except NoSuchPuzzleError as error:
        parser.error(str(error))


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if list(arguments) == ["--solver-worker"]:  # A frozen bundle has no `python -m`.
        from klondike_qt.solver import worker

        worker.main()
        return 0
    if list(arguments) == ["--art-worker"]:
        from klondike_qt.board.art.files.worker import main as convert

        convert()
        return 0
    if list(arguments) == ["--check-controller"]:  # For the smoke test of a package.
        from klondike_qt.input.gamepad.virtual import check

        return check()
    parser = _parser()
    options = parser.parse_args(arguments)
    request = _read_request(parser, options)
    folder = options.data_dir or default_data_folder()

    gc.disable()  # Collecting would only slow the start. `run` turns it on again.
    load_pyside()
    from .run import run

    return run(folder.expanduser().resolve(), request)
