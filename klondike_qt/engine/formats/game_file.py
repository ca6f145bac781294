"""Writes the `.klondike` text format. `game_text.py` reads it."""

import re
from typing import Any

from klondike_qt.engine.cards import Move
from klondike_qt.engine.deals import deal
from klondike_qt.engine.game import Game
from klondike_qt.engine.long_games import Walk
from klondike_qt.engine.position import Scoring

from .errors import NotationError, Problem
from .notation import format_moves

# Version 2 adds deals that are not our own numbers. Other games stay readable by older releases.
OWN_DEALS_VERSION, NEWEST_VERSION = 1, 2
MAX_FILE_BYTES = 1024 * 1024
OPTION_WORDS: dict[str, dict[str, Any]] = {
    "draw": {"3": 3, "1": 1},
    "passes": {"unlimited": None, "3": 3, "1": 1},
    "take-back": {"yes": True, "no": False},
    "scoring": {scoring.value: scoring for scoring in Scoring},
}


def format_game(game: Game) -> str:
    """The text of a game file. It is never too large to be read again.

    If it would be, moves that only go round in circles are left out, which keeps the board and the
    score. If that is not enough, this raises `NotationError`.
    """
    text = _text(game, game.moves())
    if len(text) > MAX_FILE_BYTES:
        text = _text(game, Walk(deal(game.number, game.options)).without_circles(game.moves()))
    if len(text) > MAX_FILE_BYTES:
        raise NotationError(Problem.TOO_LARGE)
    return text


def fits_in_a_file(game: Game) -> bool:
    """Whether `format_game` keeps every move."""
    return len(_text(game, game.moves())) <= MAX_FILE_BYTES


def _text(game: Game, moves: list[Move]) -> str:
    version = NEWEST_VERSION if isinstance(game.number, str) else OWN_DEALS_VERSION
    lines = [f"klondike-qt game {version}", f"deal: {game.number}"]
    for name, words in OPTION_WORDS.items():
        chosen = getattr(game.options, name.replace("-", "_"))
        lines += [f"{name}: {word}" for word, value in words.items() if value == chosen]
    # `textwrap` gives the same lines, but takes seconds over a long game.
    lines += re.findall(r"(.{1,78})(?: |$)", f"moves: {format_moves(moves)}".rstrip())
    return "\n".join(lines) + "\n"
