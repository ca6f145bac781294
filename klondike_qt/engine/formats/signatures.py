"""Tells a signature below a game from a mistyped part of the game, which must not be skipped."""

import re
from difflib import get_close_matches

from .game_file import OPTION_WORDS
from .notation import CARD_PATTERN, move_named, tidy_moves

SEPARATORS = " \t\n,;.!?>|"  # What may stand between two fields.
_FIELD_NAMES = ("deal", "moves", *OPTION_WORDS)
# What a slip of the finger makes of a move: 9X-1, 9D-, -2, 9D, 9D2, 9D_2, 9D-22, DD or D/D.
_NEARLY_A_MOVE = re.compile(
    rf"\w{{0,4}}-+\w?|\w{{0,4}}-+(?:\d\w?|FF)|[Dd]+|[Dd][^\w'.].*|\d{{1,2}}[A-Za-z]\W?\w?"
    rf"|[ATJQK](?:[CDHS]|[^\w'.])|{CARD_PATTERN}(?:[^\w'].*|_.*|[\dF]\w?)|.+{CARD_PATTERN}-\w"
)
# How a sentence, a name or a smiley starts, unlike the rest of a line of moves.
_START_OF_PROSE = re.compile(r"[^\W\d]{2}\D*|I|I'\w+|P\.S|[:;=]\S+|[^\x00-\x7f]+")


def starts_with_a_slip(rest: str) -> bool:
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


def is_signature(rest: str) -> bool:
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
        r"([A-Za-z][\w-]{2,15}+(?: back)?) *+([:=]?) *+(\w++)", line.strip(SEPARATORS)
    )
    if match is None:
        return False
    name, colon, value = match.groups()
    is_option = any(value.lower() in words for words in OPTION_WORDS.values())
    known = get_close_matches(name.lower(), _FIELD_NAMES, cutoff=0.75) if colon or is_option else []
    return bool(known)
