"""The commands of `klondike-cli` and their arguments."""

import argparse
import sys
from typing import Any, NoReturn

from klondike_qt import __version__
from klondike_qt.engine import OPTION_WORDS

from . import commands
from .inputs import PROGRAM, InputError

_FILE_HELP = "a game file, or another program's save or board"
_DEAL_HELP = "a deal number, or a name such as kpat:1, pysol:24 or greenfelt:815"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)  # One line, without argparse's usage text.

    def _print_message(self, message: str, file: Any = None) -> None:
        (file or sys.stdout).write(message)  # argparse would hide a failure to write.


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=PROGRAM, description="Show, play, review and solve Klondike deals.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    subparsers = parser.add_subparsers(title="commands", required=True)

    show = subparsers.add_parser("show", help="print the board of a deal or a file")
    show.set_defaults(run=commands.show)
    _add_one_game(show)
    show.add_argument("--json", action="store_true", help="one object, face-down cards included")

    hint = subparsers.add_parser("hint", help="print the coach's next move and its reason")
    hint.set_defaults(run=commands.hint)
    _add_one_game(hint)
    hint.add_argument("--json", action="store_true", help="one object")

    play = subparsers.add_parser("play", help="play deals to the end by following the coach")
    play.set_defaults(run=commands.play)
    _add_many_games(play)

    review = subparsers.add_parser("review", help="judge the moves, and say which lost and why")
    review.set_defaults(run=commands.review)
    _add_one_game(review)
    review.add_argument("--seconds", default="15", help="time limit (default: 15)")
    review.add_argument("--json", action="store_true", help="one object")

    daily = subparsers.add_parser("daily", help="print the number of a day's deal")
    daily.set_defaults(run=commands.daily)
    daily.add_argument("day", nargs="?", metavar="YYYY-MM-DD", help="default: today in UTC")

    challenges = subparsers.add_parser("challenges", help="print a day's three challenges")
    challenges.set_defaults(run=commands.challenges)
    challenges.add_argument("day", nargs="?", metavar="YYYY-MM-DD", help="default: today in UTC")
    about = "one object a line, with the solution"
    challenges.add_argument("--json", action="store_true", help=about)

    puzzle = subparsers.add_parser("puzzle", help="print puzzles")
    puzzle.set_defaults(run=commands.puzzle)
    about = "a puzzle's number, or a range such as 1-20"
    puzzle.add_argument("numbers", nargs="+", metavar="N", help=about)
    puzzle.add_argument("--json", action="store_true", help="one object a line, with the solution")

    solve = subparsers.add_parser("solve", help="say whether deals can be won, and how")
    solve.set_defaults(run=commands.solve)
    _add_many_games(solve)
    solve.add_argument("--seconds", default="5", help="time limit for each deal (default: 5)")
    return parser


def _add_one_game(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", metavar="FILE", help=_FILE_HELP)
    source.add_argument("--deal", metavar="N", help=_DEAL_HELP)
    _add_game_options(parser)


def _add_many_games(parser: argparse.ArgumentParser) -> None:
    about = f"{_DEAL_HELP}; a range such as 1-1000; or {_FILE_HELP}"
    parser.add_argument("deals", nargs="+", metavar="N", help=about)
    _add_game_options(parser)
    parser.add_argument("--json", action="store_true", help="one object a line")


def _add_game_options(parser: argparse.ArgumentParser) -> None:
    for name, about in (
        ("draw", "cards turned at a time"),
        ("passes", "passes through the stock"),
        ("take-back", "whether cards may come back off a foundation"),
    ):
        words = list(OPTION_WORDS[name])
        parser.add_argument(
            f"--{name}", type=str.lower, choices=words, help=f"{about} (default: {words[0]})"
        )
    parser.add_argument("--moves", default="", help='moves to make first, such as "D 9D-2 AS-F"')
