"""Tells from its content what kind of game a file or a pasted text holds, and reads it."""

from klondike_qt.engine.game import Game
from klondike_qt.engine.position import Options

from .errors import NotationError, Problem
from .game_file import MAX_FILE_BYTES
from .plain_text import decode, unquoted


def parse_game(data: bytes | str, options: Options | None = None) -> Game:
    """Read a game file, or another program's save or board.

    `options` are for a board, which names no rules; a game file and a save have their own.
    Raises `NotationError` if it cannot be read, and `IllegalMoveError` if it cannot be played.
    """
    # The readers are loaded on first use, to keep the game's start quick.
    from . import game_text, klondike_solver, kpatience, pysol, solvitaire

    text = readable_text(data)
    for read in (game_text.read, kpatience.read):
        if game := read(text):
            return game
    for read_board in (solvitaire.read, pysol.read, klondike_solver.read):
        if deal := read_board(text):
            return Game.new(deal, options)
    raise NotationError(Problem.NOT_A_GAME)


def readable_text(data: bytes | str) -> str:
    """The text as the readers take it: within the size limit, decoded and unquoted."""
    if len(data) > MAX_FILE_BYTES:
        raise NotationError(Problem.TOO_LARGE)
    return unquoted(data if isinstance(data, str) else decode(data))
