"""Reads the `.klondike` text format, also from inside a message.

A field runs from its name to the next field's, so line breaks do not matter. Text above the first
line is a greeting. A signature starts at the first line, below the last move or field, that has an
ordinary word in it. Every word above that line must be part of the game, or the text is refused.
"""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from klondike_qt.engine.cards import Move
from klondike_qt.engine.deal_ids import DealId
from klondike_qt.engine.game import Game
from klondike_qt.engine.position import Options

from .deal_names import LAYOUT_PREFIX, PROGRAM_PREFIX, parse_deal, read_layout, rules_named
from .errors import NotationError, Problem
from .game_file import NEWEST_VERSION, OPTION_WORDS
from .notation import CARD_PATTERN, DASH_PATTERN, parse_moves
from .plain_text import without_wrapping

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
_SEPARATORS = " \t\n,;.!?>|"  # What may stand between two fields.
# A D with a full stop may be an initial, so it does not carry the game on to its line.
_TO_THE_LAST_MOVE = re.compile(
    rf"(?s).*(?<![^\s,;])(?:[Dd](?![^\s,;!?])|{CARD_PATTERN}{DASH_PATTERN}\w(?!\w))"
)
_INITIAL_ALONE = re.compile(r"\n *+\n *+(?=[Dd]\.\W*+\Z)")
_OPTION_WORD = "|".join(word for words in OPTION_WORDS.values() for word in words)
_SIGNATURE = re.compile(
    rf"""\n(?P<blank_line>[ ]*+\n)?
    (?![ ]*+(?:\d++[a-z]|\w{{1,3}}[ -]++[1-7F])\b)  # Not the start of a move: "3d" or "ax f".
    (?![ ]*+[\w-]{{3,16}}+(?:[ ]back)?[ ]*+  # Not a mistyped field: "darw: 1" or "draw 1".
        (?:[:=][ ]*+\w++|{_OPTION_WORD})[ ,;.]*+$)
    .*?(?<![\w-])(?!(?:{CARD_PATTERN}\w?|D++)\b)  # An ordinary word is not "adf" or "DDD",
    (?(blank_line)[^\W\d_]{{2,}}+|[^\W\d_]{{3,}}+)
    (?!\w|-(?!\w\w))  # nor the first half of "DAS-F".""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


class _Contents(NamedTuple):
    deal: DealId
    options: Options
    moves: list[Move]


def read(text: str) -> tuple[Game, str] | None:
    """The game in the text, if it has one, and the signature that was left unread."""
    text = without_wrapping(text).replace("&gt;", ">")
    headers = list(_HEADER.finditer(text))
    if not headers or any(int(header[1]) == 0 for header in headers):
        return None
    if any(int(header[1]) > NEWEST_VERSION for header in headers):
        raise NotationError(Problem.NEWER_VERSION)
    ends = [*(header.start() for header in headers[1:]), len(text)]
    spans = [(header.end(), end) for header, end in zip(headers, ends, strict=True)]
    # A reply may quote the game again, and a subject line may repeat its first line.
    spans = [span for span in spans if _FIELD.search(text, *span)] or spans[:1]
    contents, signature = _read_fields(text, *spans[0])
    if any(_read_fields(text, *span)[0] != contents for span in spans[1:]):
        raise NotationError(Problem.SEVERAL_DEALS)
    deal, options, moves = contents
    steps = [moves[:-SINGLE_STEPS], *([move] for move in moves[-SINGLE_STEPS:])]
    return Game.from_steps(deal, options, steps), signature


def _read_fields(text: str, start: int, end: int) -> tuple[_Contents, str]:
    fields = list(_FIELD.finditer(text, start, text.rfind(":", start, end) + 1))
    if fields and (stray := text[start : fields[0].start()].lstrip(_SEPARATORS)):
        raise _line_error(Problem.LINE, text, fields[0].start() - len(stray))
    values: dict[str, Any] = {}
    options: dict[str, Any] = {}
    signature = ""
    for field, following in pairwise([*fields, None]):
        assert field is not None
        name = re.sub(r"[\s>]", "", field[1].lower())
        if name in values:
            raise _line_error(Problem.REPEATED, text, field.start())
        stop = following.start() if following else end
        value = text[field.end() : stop].lstrip(" \t\n>")
        if name == "moves":
            rest = text[field.end() : stop]
        elif name == "deal":
            values[name], rest = _read_deal(value)
            options = rules_named(value.removesuffix(rest))
        else:
            word = re.split(r"[\s,;!?]|\.(?!\d)", value, maxsplit=1)[0]
            if word.lower() not in OPTION_WORDS[name]:
                raise _line_error(Problem.LINE, text, field.start())
            values[name], rest = OPTION_WORDS[name][word.lower()], value[len(word) :]
        start_of_rest = stop - len(rest)
        if not following:
            rest, signature = _split_off_signature(rest)
        if name == "moves":
            values[name] = _read_moves(rest)
        elif stray := rest.lstrip(_SEPARATORS):
            raise _line_error(Problem.LINE, text, start_of_rest + len(rest) - len(stray))
    if "deal" not in values:
        raise NotationError(Problem.NO_DEAL)
    options |= {name.replace("-", "_"): values[name] for name in OPTION_WORDS if name in values}
    return _Contents(values["deal"], Options(**options), values.get("moves", [])), signature


def _split_off_signature(text: str) -> tuple[str, str]:
    """What belongs to the game, less any smiley or rule at its end, and the signature."""
    moves = _TO_THE_LAST_MOVE.match(text)
    signature = _SIGNATURE.search(text, moves.end() if moves else 0)
    end = signature.start() if signature else len(text)
    words = re.match(r"(?s).*\w\S*", text[:end])
    return words[0] if words else "", text[end:].strip()


def _read_deal(value: str) -> tuple[DealId, str]:
    """The deal, and the text after its name."""
    if prefix := re.match(LAYOUT_PREFIX, value):
        return read_layout(value[prefix.end() :])
    name = _DEAL_NAME.match(value)
    assert name is not None
    if more := _MORE_DIGITS.match(value, name.end()):
        raise NotationError(Problem.DEAL_NUMBER, value[: more.end()])
    return parse_deal(name[0].rstrip(_SEPARATORS)), value[name.end() :]


def _read_moves(text: str) -> list[Move]:
    moves = parse_moves(text)
    if initial := _INITIAL_ALONE.search(text):
        raise NotationError(Problem.MOVE, text[initial.end() :], len(moves))
    return moves


def _line_error(problem: Problem, text: str, offset: int) -> NotationError:
    return NotationError(problem, text[offset:].partition("\n")[0], text.count("\n", 0, offset) + 1)
