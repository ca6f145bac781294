"""Reads the `.klondike` text format, also from inside a message.

A field runs from its name to the next field's, so line breaks do not matter. Text above the first
line is a greeting. Text after the last field is a signature, unless it could be a mistyped part of
the game: that is refused, because skipping it would open another game than the one that was sent.
"""

import re
from difflib import get_close_matches
from itertools import pairwise
from typing import Any, NamedTuple

from klondike_qt.engine.cards import Move
from klondike_qt.engine.deal_ids import DealId
from klondike_qt.engine.game import Game
from klondike_qt.engine.position import Options

from .deal_names import LAYOUT_PREFIX, PROGRAM_PREFIX, parse_deal, read_layout
from .errors import NotationError, Problem
from .game_file import NEWEST_VERSION, OPTION_WORDS
from .notation import CARD_PATTERN, move_named, tidy_moves
from .plain_text import without_wrapping

# A file's last moves are one undo step each. Any before those are one step together, which keeps
# the longest file quick to open, to store and to resume.
SINGLE_STEPS = 5000
_FIELD_NAMES = ("deal", "moves", *OPTION_WORDS)
_HEADER = re.compile(
    r"klondike(?:\s*+-++[\s>]*+| (?=qt game \d\s++deal:))qt[\s>]++game[\s>]++([0-9]{1,9})(?!\w)",
    re.IGNORECASE,
)
_FIELD = re.compile(r"\b(deal|draw|passes|take\s*+-[\s>]*+back|scoring|moves)\s*+:", re.IGNORECASE)
_DEAL_NAME = re.compile(rf"(?:{PROGRAM_PREFIX}\s*+)?(?:#\s*+)?\S*+(?: \d{{3}}(?!\d))*+")
# Digits that may belong to the deal's number: after a space, or where its line was broken.
_MORE_DIGITS = re.compile(r"[ \t]*+\n?[ \t]*+\d++")
_SEPARATORS = " \t\n,;.!?>|"
# What a slip of the finger makes of a move: 9X-1, 9D-, -2, 9D, 9D2, 9D_2, 9D-22, DD or D/D.
_NEARLY_A_MOVE = re.compile(
    rf"\w{{0,4}}-+\w?|\w{{0,4}}-+(?:\d\w?|FF)|[Dd]+|[Dd][^\w'.].*|\d{{1,2}}[A-Za-z]\W?\w?"
    rf"|[ATJQK](?:[CDHS]|[^\w'.])|{CARD_PATTERN}(?:[^\w'].*|_.*|[\dF]\w?)|.+{CARD_PATTERN}-\w"
)
# How a sentence, a name or a smiley starts, unlike the rest of a line of moves.
_START_OF_PROSE = re.compile(r"(?:[^\W\d]{2}\D*|I|I'\w+|PS\W*|P\.S|\W+|[:;=]\S+|[^\x00-\x7f]+)")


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
    if fields and (stray := text[start : fields[0].start()].lstrip(_SEPARATORS)):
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
        stray = rest.lstrip(_SEPARATORS)
        if stray and (following or not _is_signature(rest)):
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
    return parse_deal(name[0].rstrip(_SEPARATORS)), value[name.end() :]


def _read_moves(value: str, is_last: bool) -> list[Move]:
    """Only the last field can have a signature after it."""
    text = tidy_moves(value)
    words = text.split()
    named = list(map(move_named, words))
    count = len(words) if all(named) else named.index(None)
    if count < len(words):
        rest = text.split(maxsplit=count)[-1]
        rest = text[len(text[: -len(rest)].rstrip()) :]  # With the line breaks before it.
        if not is_last or _starts_with_a_slip(rest) or not _is_signature(rest):
            raise NotationError(Problem.MOVE, words[count], count + 1)
    return list(filter(None, named))


def _starts_with_a_slip(rest: str) -> bool:
    """Whether the word after the last move is more likely a mistyped move than a signature.

    The closer it stands to the moves, the more it must look like prose.
    """
    word, *others = rest.lstrip().partition("\n")[0].split()
    if not any(map(str.isalnum, word)):
        return False
    if _NEARLY_A_MOVE.fullmatch(word):
        return True
    line_breaks = rest[: rest.index(word)].count("\n")
    if line_breaks > 1:
        return False
    if not _START_OF_PROSE.fullmatch(word):
        return line_breaks == 0 or len(word) < 4
    if others or not (word.isascii() and word.isalpha()):
        return False
    # A word alone is taken for a name or a farewell if it is written like one.
    return (len(word) < 3 and word.isupper()) or (line_breaks == 0 and not word.istitle())


def _is_signature(rest: str) -> bool:
    """Whether the text after the last field can be left unread."""
    text = tidy_moves(rest)
    if any(map(move_named, text.split())) or re.search(rf"(?<!\S){CARD_PATTERN}-\w(?!\w)", text):
        return False
    adjoining = re.split(r"\n\s*?\n", rest, maxsplit=1)[0]
    if re.search(r"(?m)^ *+[a-z][a-z-]{2,15}+ *+: *+\w++ *+$", adjoining):
        return False  # A field that we do not know, such as "jokers: 2".
    return not any(map(_is_nearly_a_field, rest.split("\n")))


def _is_nearly_a_field(line: str) -> bool:
    """Such as "darw: 1", "draw 1" or "Scorng: vegas"."""
    match = re.fullmatch(
        r"([A-Za-z][\w-]{2,15}+(?: back)?) *+([:=]?) *+(\w++)", line.strip(_SEPARATORS)
    )
    if match is None:
        return False
    name, colon, value = match.groups()
    is_option = any(value.lower() in words for words in OPTION_WORDS.values())
    known = get_close_matches(name.lower(), _FIELD_NAMES, cutoff=0.75) if colon or is_option else []
    return bool(known)


def _line_error(problem: Problem, text: str, offset: int) -> NotationError:
    return NotationError(problem, text[offset:].partition("\n")[0], text.count("\n", 0, offset) + 1)
