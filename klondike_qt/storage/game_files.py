"""Reading and writing game files, and reading pasted games."""

import errno
import os
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine import (
    MAX_FILE_BYTES,
    Game,
    NotationError,
    Options,
    Problem,
    format_game,
    layout_key,
)
from klondike_qt.engine.formats.any_format import read_game, readable_text
from klondike_qt.engine.formats.errors import quotable

from .atomic import write_atomically
from .daily_deals import deal_of_the_day, utc_today

if TYPE_CHECKING:
    from klondike_qt.engine.formats.mentions import Phrases


class SpecialFileError(OSError):
    """The path is a pipe or a device. Opening it could wait for ever."""


class Found(NamedTuple):
    """The game that a file or a pasted text stands for."""

    game: Game
    only_named: bool = False  # The text only names a deal, as "Deal 12345" does.
    daily: date | None = None  # The date, if it names a daily deal.
    unread: str = ""  # The start of any text after the game that was left unread.


def find_game(
    data: bytes | str, options: Options | None = None, phrases: "Phrases | None" = None
) -> Found:
    """Read whatever a player may open or paste. `options` are for a text that names no rules."""
    from klondike_qt.engine.formats.mentions import deals_named, find_mention

    text = readable_text(data)
    if not text.strip():
        raise NotationError(Problem.EMPTY)
    try:
        game, unread = read_game(text, options)
    except NotationError as error:
        if error.problem is not Problem.NOT_A_GAME:
            raise
    else:
        if any(layout_key(deal) != layout_key(game.number) for deal in deals_named(text)):
            raise NotationError(Problem.SEVERAL_DEALS)
        return Found(game, unread=quotable(" ".join(unread.split())))
    deal, given = find_mention(text, phrases)
    options = options or Options()
    draw = given.get("draw", options.draw)
    if not isinstance(deal, date):
        options = replace(options, draw=draw, passes=given.get("passes", options.passes))
        return Found(Game.new(deal, options), only_named=True)
    if deal > utc_today():
        raise NotationError(Problem.FUTURE_DAY, deal.isoformat())
    return Found(Game.new(deal_of_the_day(deal).number, Options(draw)), only_named=True, daily=deal)


def read_bytes(path: Path) -> bytes:
    """As much of a file as a game can be, and a byte more if it is larger."""
    _refuse_special_file(path)
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def read_game_file(path: Path, options: Options | None = None) -> Game:
    """Raises `OSError`, `NotationError` or `IllegalMoveError`."""
    return find_game(read_bytes(path), options).game


def write_game_file(path: Path, game: Game) -> None:
    """Raises `OSError` or `NotationError`, and then leaves any earlier file as it was."""
    _refuse_special_file(path)
    write_atomically(path, format_game(game).encode())


def _refuse_special_file(path: Path) -> None:
    # Where `exists` would raise, for a name that is too long, this leaves the error to `open`.
    if os.path.exists(path) and not (path.is_file() or path.is_dir()):  # noqa: PTH110
        raise SpecialFileError(errno.EINVAL, "it is a pipe or a device, not a file", str(path))
