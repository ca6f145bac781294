"""Turns the command line's arguments into games, dates and times."""

import math
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from klondike_qt.engine import (
    MAX_FILE_BYTES,
    OPTION_WORDS,
    DealSource,
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    Options,
    parse_deal,
    parse_moves,
    split_deal,
)
from klondike_qt.engine.deal_ids import numbered_deal
from klondike_qt.engine.formats.deal_names import rules_named
from klondike_qt.storage.game_files import find_game, read_bytes

from .reports import deal_phrase

PROGRAM = "klondike-cli"
# The pipes that a shell makes for `… | klondike-cli show /dev/stdin` and for `<(…)`.
_SHELL_PIPES = ("/dev/stdin", "/dev/fd/", "/proc/self/fd/")


class InputError(ValueError):
    """An argument cannot be used. The message is the whole explanation."""


class _Range(NamedTuple):
    source: DealSource
    numbers: range


class Batch:
    """The games that `solve` and `play` work through. Every argument is checked first."""

    def __init__(self, args: Namespace) -> None:
        self._options = Options(**_chosen_options(args))
        self._parts = [self._read(argument, args) for argument in args.deals]
        self._moves = parse_moves(args.moves)
        self.total = sum(
            1 if isinstance(part, Game) else part.numbers.stop - part.numbers.start
            for part in self._parts
        )

    def __iter__(self) -> Iterator[Game]:
        for part in self._parts:
            for game in [part] if isinstance(part, Game) else self._dealt(part):
                try:
                    yield _after(game, self._moves)
                except IllegalMoveError as error:
                    raise InputError(f"{deal_phrase(game.number)}: {error}") from None

    def _dealt(self, deals: _Range) -> Iterator[Game]:
        return (Game.new(numbered_deal(deals.source, n), self._options) for n in deals.numbers)

    def _read(self, argument: str, args: Namespace) -> Game | _Range:
        try:
            return _parse_range(argument) or _named_game(argument, args)
        except NotationError:
            looks_like_a_file = re.fullmatch(r"[^:]*(?:[/\\].*|\.[A-Za-z]\w*)|\w:[/\\].*", argument)
            if not (looks_like_a_file or os.path.lexists(argument)):
                raise
        return _read_file(argument, args)


def one_game(args: Namespace) -> Game:
    """The game of `--deal` or of the file, after `--moves`."""
    game = _named_game(args.deal, args) if args.file is None else _read_file(args.file, args)
    return _after(game, parse_moves(args.moves))


def say(message: str) -> None:
    """One line on standard error, which leaves the output as programs expect it."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)


def _named_game(name: str, args: Namespace) -> Game:
    return Game.new(parse_deal(name), Options(**rules_named(name) | _chosen_options(args)))


def _after(game: Game, moves: list[Move]) -> Game:
    for number, move in enumerate(moves, 1):
        try:
            game = game.play(move)
        except IllegalMoveError as error:
            raise IllegalMoveError(move, error.reason, number) from None
    return game


def _chosen_options(args: Namespace) -> dict[str, Any]:
    words = {name: getattr(args, name.replace("-", "_"), None) for name in OPTION_WORDS}
    return {name.replace("-", "_"): OPTION_WORDS[name][w] for name, w in words.items() if w}


def _read_file(name: str, args: Namespace) -> Game:
    chosen = _chosen_options(args)
    try:
        found = find_game(_contents(name), Options(**chosen))
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    except (NotationError, IllegalMoveError) as error:
        raise InputError(f"{name}: {error}") from None
    for option, value in chosen.items():
        if getattr(found.game.options, option) != value:
            flag = option.replace("_", "-")
            raise InputError(f"{name} has its own options, and --{flag} differs from them")
    if found.unread:
        say(f"{name}: the text after the game was not read: '{found.unread}'")
    return found.game


def _contents(name: str) -> bytes:
    if not name.startswith(_SHELL_PIPES):
        return read_bytes(Path(name))
    with Path(name).open("rb") as pipe:
        return pipe.read(MAX_FILE_BYTES + 1)


def _parse_range(text: str) -> _Range | None:
    """Such as 1-1000 or kpat:1-1000; None if the text is no range."""
    match = re.fullmatch(r"([^-/]*\d\s*)-([^-/]*\d\s*)", text)
    if match is None:
        return None
    source, first = split_deal(parse_deal(match[1]))
    last_source, last = split_deal(parse_deal(match[2], source))
    if first is None or last is None or last_source is not source:
        raise InputError(f"the range {text[:40]!r} must stay within one program's numbers")
    if last < first:
        raise InputError(f"the range {text[:40]!r} runs backwards: put the lower number first")
    return _Range(source, range(first, last + 1))


def parse_day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
            return date.fromisoformat(text.strip())
    except ValueError:
        pass
    raise InputError(f"{text[:40]!r} is not a date: write one like 2026-07-26")


def parse_seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise InputError(f"--seconds needs a number above 0, not {text[:40]!r}")
