"""`klondike-cli`: show a deal, name the daily deal, or solve deals. It never imports Qt."""

import argparse
import errno
import json
import math
import os
import re
import sys
from collections.abc import Sequence
from datetime import date
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from klondike_qt import __version__
from klondike_qt.engine import (
    COLUMNS,
    FOUNDATIONS,
    OPTION_WORDS,
    Game,
    IllegalMoveError,
    NotationError,
    Options,
    Suit,
    format_moves,
    legal_moves,
    parse_deal_number,
    parse_moves,
)
from klondike_qt.storage.files import deal_of_the_day, read_game_file, utc_today

if TYPE_CHECKING:
    from klondike_qt.solver.solve import Solution

_PROGRAM = "klondike-cli"
_BAD_INPUT, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141  # The last two as a shell reports them.


class _InputError(ValueError):
    pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _InputError(message)  # One line, without argparse's usage text.


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=_PROGRAM, description="Show and solve Klondike Qt's deals.")
    parser.add_argument("--version", action="version", version=f"{_PROGRAM} {__version__}")
    commands = parser.add_subparsers(title="commands", required=True)

    show = commands.add_parser("show", help="print the board of a deal or a game file")
    show.set_defaults(run=_show)
    source = show.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .klondike game file")
    source.add_argument("--deal", metavar="N", help="a deal number")
    _add_game_options(show)
    show.add_argument("--json", action="store_true", help="one object, face-down cards included")

    daily = commands.add_parser("daily", help="print the number of a day's deal")
    daily.set_defaults(run=_daily)
    daily.add_argument("day", nargs="?", metavar="YYYY-MM-DD", help="default: today in UTC")

    solve = commands.add_parser("solve", help="say whether deals can be won, and how")
    solve.set_defaults(run=_solve)
    solve.add_argument("deals", nargs="+", metavar="N", help="a deal, or a range such as 1-1000")
    _add_game_options(solve)
    solve.add_argument("--seconds", default="5", help="time limit for each deal (default: 5)")
    solve.add_argument("--json", action="store_true", help="one object a line")
    return parser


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


def _chosen_options(args: argparse.Namespace) -> dict[str, Any]:
    words = {name: getattr(args, name.replace("-", "_"), None) for name in OPTION_WORDS}
    return {name.replace("-", "_"): OPTION_WORDS[name][w] for name, w in words.items() if w}


def _game(number: int, args: argparse.Namespace) -> Game:
    options = Options(**_chosen_options(args))
    return Game.replay(number, options, parse_moves(args.moves))


def _show(args: argparse.Namespace) -> None:
    if args.file is None:
        game = _game(parse_deal_number(args.deal), args)
    elif _chosen_options(args) or args.moves:
        raise _InputError("a game file has its own options and moves: give those with --deal")
    else:
        try:
            game = read_game_file(args.file)
        except OSError as error:
            raise _InputError(f"cannot read {args.file}: {error.strerror}") from None
    print(json.dumps(_board_data(game)) if args.json else _board_text(game))


def _names(items: Sequence[object]) -> list[str]:
    return list(map(str, items))


def _board_data(game: Game) -> dict[str, object]:
    position = game.position
    return {
        "deal": game.number,
        "draw": game.options.draw,
        "columns": [{"down": _names(down), "up": _names(up)} for down, up in position.columns],
        "stock": _names(position.stock),
        "waste": _names(position.waste),
        "foundations": {suit.code: position.foundations[suit] for suit in Suit},
        "score": position.score,
        "won": position.won,
        "legal": _names(legal_moves(position)),
    }


def _board_text(game: Game) -> str:
    """One pile a line, which suits a screen reader as well as the eye."""
    position, options = game.position, game.options
    title = [f"Deal {game.number}", f"draw {options.draw}"]
    if options.passes is not None:
        title.append(f"pass {position.pass_number} of {options.passes}")
    if position.score is not None:
        title.append(f"score {position.score}")
    if position.won:
        title.append("won")
    tops = [top for top in map(position.top, FOUNDATIONS) if top]
    covered = len(position.waste) - len(position.fan)
    lines = [
        ", ".join(title),
        f"Stock: {_pile_text(len(position.stock), 'face down', ())}",
        f"Waste: {_pile_text(covered, 'covered', position.fan)}",
        f"Foundations: {_pile_text(0, '', tops)}",
    ]
    for pile, (down, up) in zip(COLUMNS, position.columns, strict=True):
        lines.append(f"Column {int(pile)}: {_pile_text(len(down), 'face down', up)}")
    return "\n".join(lines)


def _pile_text(hidden: int, how: str, showing: Sequence[object]) -> str:
    parts = [f"{hidden} {how}" if hidden else "", " ".join(_names(showing))]
    return ", ".join(filter(None, parts)) or "empty"


def _daily(args: argparse.Namespace) -> None:
    print(deal_of_the_day(utc_today() if args.day is None else _parse_day(args.day)).number)


def _parse_day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
            return date.fromisoformat(text.strip())
    except ValueError:
        pass
    raise _InputError(f"{text[:40]!r} is not a date: write one like 2026-07-26")


def _parse_range(text: str) -> range:
    first, dash, last = text.partition("-")
    if not (dash and first.strip() and last.strip()):
        first = last = text
    numbers = range(parse_deal_number(first), parse_deal_number(last) + 1)
    if not numbers:
        raise _InputError(f"the range {text[:40]!r} runs backwards: put the lower number first")
    return numbers


def _parse_seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise _InputError(f"--seconds needs a number above 0, not {text[:40]!r}")


def _solve(args: argparse.Namespace) -> None:
    from klondike_qt.solver.solve import solve

    ranges = list(map(_parse_range, args.deals))
    seconds = _parse_seconds(args.seconds)
    total = sum(numbers.stop - numbers.start for numbers in ranges)
    for count, number in enumerate(chain(*ranges), 1):
        try:
            game = _game(number, args)
        except IllegalMoveError as error:
            raise _InputError(f"deal {number}: {error}") from None
        progress = f"Solving deal {number} ({count} of {total})"
        _show_progress(progress)
        try:
            solution = solve(game.position, seconds=seconds)
        finally:
            _show_progress(" " * len(progress))
        print((_solution_json if args.json else _solution_text)(game, solution), flush=True)


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(text, end="\r", file=sys.stderr, flush=True)


def _solution_json(game: Game, solution: "Solution") -> str:
    return json.dumps(
        {
            "deal": game.number,
            "draw": game.options.draw,
            "verdict": solution.verdict,
            "moves": _names(solution.moves),
            "nodes": solution.nodes,
            "ms": round(solution.ms, 3),
            "compiled": solution.compiled,
        }
    )


def _solution_text(game: Game, solution: "Solution") -> str:
    text = f"Deal {game.number}: {solution.verdict}"
    if count := len(solution.moves):
        text += f" in {count} move{'s' * (count > 1)}: {format_moves(solution.moves)}"
    return text


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = _parser().parse_args(argv)
        args.run(args)
        sys.stdout.flush()
    except SystemExit:  # After --help or --version.
        return 0
    except (_InputError, NotationError, IllegalMoveError) as error:
        print(f"{_PROGRAM}: {' '.join(str(error).split())}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports the second.
            raise
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return 0


if __name__ == "__main__":
    sys.exit(main())
