"""The `.klondike` text format."""

import codecs
import re
import textwrap
from typing import Any

from klondike_qt.engine.game import Game
from klondike_qt.engine.position import Options, Scoring

from .deal_names import parse_deal
from .notation import INVISIBLE, NotationError, Problem, format_moves, parse_moves

VERSION = 1
MAX_FILE_BYTES = 1024 * 1024
_HEADER = re.compile(r"klondike-qt\s+game\s+([0-9]{1,9})", re.IGNORECASE)
OPTION_WORDS: dict[str, dict[str, Any]] = {
    "draw": {"3": 3, "1": 1},
    "passes": {"unlimited": None, "3": 3, "1": 1},
    "take-back": {"yes": True, "no": False},
    "scoring": {scoring.value: scoring for scoring in Scoring},
}


def format_game(game: Game) -> str:
    lines = [f"klondike-qt game {VERSION}", f"deal: {game.number}"]
    for name, words in OPTION_WORDS.items():
        chosen = getattr(game.options, name.replace("-", "_"))
        lines += [f"{name}: {word}" for word, value in words.items() if value == chosen]
    lines += textwrap.wrap(f"moves: {format_moves(game.moves())}", 78, break_on_hyphens=False)
    return "\n".join(lines) + "\n"


def parse_game(data: bytes | str) -> Game:
    """Raises `NotationError` if it cannot be read, `IllegalMoveError` if it cannot be played."""
    if len(data) > MAX_FILE_BYTES:
        raise NotationError(Problem.TOO_LARGE)
    text = INVISIBLE.sub("", data if isinstance(data, str) else _decode(data))
    lines = [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    header = _HEADER.fullmatch(lines[0][1]) if lines else None
    if header is None or int(header[1]) == 0:
        raise NotationError(Problem.NOT_A_GAME)
    if int(header[1]) > VERSION:
        raise NotationError(Problem.NEWER_VERSION)
    fields = _read_fields(lines[1:])
    if "deal" not in fields:
        raise NotationError(Problem.NO_DEAL)
    options = {
        name.replace("-", "_"): words[fields[name][0].lower()]
        for name, words in OPTION_WORDS.items()
        if name in fields
    }
    moves = parse_moves(" ".join(fields.get("moves", [])))
    return Game.replay(parse_deal(fields["deal"][0]), Options(**options), moves)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:  # UTF-16 with no mark: the header's first character is ASCII.
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise NotationError(Problem.NOT_A_GAME) from None


def _read_fields(lines: list[tuple[int, str]]) -> dict[str, list[str]]:
    """Each field's lines. Only `moves` can have more than one."""
    fields: dict[str, list[str]] = {}
    name = ""
    for number, line in lines:
        if ":" not in line and name == "moves":
            fields[name].append(line)
            continue
        name, _, value = (part.strip() for part in line.partition(":"))
        name = name.lower()
        if name in fields:
            raise NotationError(Problem.REPEATED, line, number)
        if name not in ("deal", "moves") and value.lower() not in OPTION_WORDS.get(name, ()):
            raise NotationError(Problem.LINE, line, number)
        fields[name] = [value]
    return fields
