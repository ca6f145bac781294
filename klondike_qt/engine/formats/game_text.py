"""Reads the `.klondike` text format, also from inside a message.

A field runs from its name to the next field's, so line breaks do not matter. Text above the first
line is a greeting. Text after the last field is a signature, unless it could be a mistyped part of
the game: that is refused, because skipping it would open another game than the one that was sent.
"""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from klondike_qt.engine.cards import Move
from klondike_qt.engine.deal_ids import DealId
from klondike_qt.engine.game import Game
from klondike_qt.engine.position import Options

from .deal_names import LAYOUT_PREFIX, PROGRAM_PREFIX, parse_deal, read_layout
from .errors import NotationError, Problem
from .game_file import NEWEST_VERSION, OPTION_WORDS
from .notation import move_named, tidy_moves
from .plain_text import without_wrapping
from .signatures import SEPARATORS, is_signature, starts_with_a_slip

# A file's last moves are one undo step each. Any before those are one step together, which keeps
# the longest file quick to open, to store and to resume.
SINGLE_STEPS = 5000
_HEADER = re.compile(
    r"klondike(?:\s*+-++[\s>]*+| (?=qt game \d\s++deal:))qt[\s>]++game[\s>]++([0-9]{1,9})(?!\w)",
    re.IGNORECASE,
)
_FIELD = re.compile(r"\b(deal|draw|passes|take\s*+-[\s>]*+back|scoring|moves)\s*+:", re.IGNORECASE)
_DEAL_NAME = re.compile(rf"(?:{PROGRAM_PREFIX}\s*+)?(?:#\s*+)?\S*+(?: \d{{3}}(?!\d))*+")
# Digits that may belong to the deal's number: after a space, or where its line was broken.
_MORE_DIGITS = re.compile(r"[ \t]*+\n?[ \t]*+\d++")


class _Contents(NamedTuple):
    deal: DealId
    options: Options
    moves: list[Move]


def read(text: str) -> Game | None:
    """The game in the text, if it has one. Fields that it lacks take the format's defaults."""
    text = without_wrapping(text)
    headers = list(_HEADER.finditer(text))
    if not headers or any(int(header[1]) == 0 for header in headers):
        return None
    if any(int(header[1]) > NEWEST_VERSION for header in headers):
        raise NotationError(Problem.NEWER_VERSION)
    ends = [*(header.start() for header in headers[1:]), len(text)]
    spans = [(header.end(), end) for header, end in zip(headers, ends, strict=True)]
    # A reply may quote the game again, and a subject line may repeat its first line.
    spans = [span for span in spans if _FIELD.search(text, *span)] or spans[:1]
    deal, options, moves = contents = _read_fields(text, *spans[0])
    if any(_read_fields(text, *span) != contents for span in spans[1:]):
        raise NotationError(Problem.SEVERAL_DEALS)
    steps = [moves[:-SINGLE_STEPS], *([move] for move in moves[-SINGLE_STEPS:])]
    return Game.from_steps(deal, options, steps)


def _read_fields(text: str, start: int, end: int) -> _Contents:
    fields = list(_FIELD.finditer(text, start, text.rfind(":", start, end) + 1))
    if fields and (stray := text[start : fields[0].start()].lstrip(SEPARATORS)):
        raise _line_error(Problem.LINE, text, fields[0].start() - len(stray))
    values: dict[str, Any] = {}
    for field, following in pairwise([*fields, None]):
        assert field is not None
        name = re.sub(r"[\s>]", "", field[1].lower())
        if name in values:
            raise _line_error(Problem.REPEATED, text, field.start())
        stop = following.start() if following else end
        value = text[field.end() : stop].lstrip(" \t\n>")
        if name == "moves":
            values[name], rest = _read_moves(text[field.end() : stop], is_last=not following), ""
        elif name == "deal":
            values[name], rest = _read_deal(value)
        else:
            word = re.split(r"[\s,;!?]|\.(?!\d)", value, maxsplit=1)[0]
            if word.lower() not in OPTION_WORDS[name]:
                raise _line_error(Problem.LINE, text, field.start())
            values[name], rest = OPTION_WORDS[name][word.lower()], value[len(word) :]
        stray = rest.lstrip(SEPARATORS)
        if stray and (following or not is_signature(rest)):
            raise _line_error(Problem.LINE, text, stop - len(stray))
    if "deal" not in values:
        raise NotationError(Problem.NO_DEAL)
    options = {name.replace("-", "_"): values[name] for name in OPTION_WORDS if name in values}
    return _Contents(values["deal"], Options(**options), values.get("moves", []))


def _read_deal(value: str) -> tuple[DealId, str]:
    """The deal, and the text after its name."""
    if prefix := re.match(LAYOUT_PREFIX, value):
        return read_layout(value[prefix.end() :])
    name = _DEAL_NAME.match(value)
    assert name is not None
    if more := _MORE_DIGITS.match(value, name.end()):
        raise NotationError(Problem.DEAL_NUMBER, value[: more.end()])
    return parse_deal(name[0].rstrip(SEPARATORS)), value[name.end() :]


def _read_moves(value: str, is_last: bool) -> list[Move]:
    """Only the last field can have a signature after it."""
    text = tidy_moves(value)
    words = text.split()
    named = list(map(move_named, words))
    count = len(words) if all(named) else named.index(None)
    if count < len(words):
        rest = text.split(maxsplit=count)[-1]
        rest = text[len(text[: -len(rest)].rstrip()) :]  # With the line breaks before it.
        if not is_last or starts_with_a_slip(rest) or not is_signature(rest):
            raise NotationError(Problem.MOVE, words[count], count + 1)
    return list(filter(None, named))


def _line_error(problem: Problem, text: str, offset: int) -> NotationError:
    return NotationError(problem, text[offset:].partition("\n")[0], text.count("\n", 0, offset) + 1)
