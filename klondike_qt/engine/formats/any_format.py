"""Tells from its content what kind of game a file or a pasted text holds, and reads it."""

from klondike_qt.engine.deals import layout_key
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
    return read_game(readable_text(data), options)[0]


def read_game(text: str, options: Options | None) -> tuple[Game, str]:
    """The one game in text from `readable_text`, and any signature that was left unread."""
    # The readers are loaded on first use, to keep the game's start quick.
    from . import game_text, klondike_solver, kpatience, pysol, solvitaire

    # Every reader has its turn, so that no deal is passed over for being in another format.
    written, unread = game_text.read(text) or (None, "")
    games = [game for game in (written, kpatience.read(text)) if game]
    boards = [
        deal for reader in (solvitaire, pysol, klondike_solver) if (deal := reader.read(text))
    ]
    layouts = set(map(layout_key, [*(game.number for game in games), *boards]))
    if len(layouts) > 1 or any(game.position != games[0].position for game in games):
        raise NotationError(Problem.SEVERAL_DEALS)
    if boards and klondike_solver.names_another_deal(text, boards[0]):
        raise NotationError(Problem.SEVERAL_DEALS)
    if not layouts:
        raise NotationError(Problem.NOT_A_GAME)
    return games[0] if games else Game.new(boards[0], options), unread


def readable_text(data: bytes | str) -> str:
    """The text as the readers take it: within the size limit, decoded and unquoted."""
    if len(data) > MAX_FILE_BYTES:
        raise NotationError(Problem.TOO_LARGE)
    return unquoted(data if isinstance(data, str) else decode(data))
