"""Undoes what editors, mail and chat programs do to a text, so that readers see one spelling."""

import codecs
import json
import re
import unicodedata

_PUNCTUATION = {
    "、": ", ",
    "،": ",",
    "؛": ";",
    "。": ". ",
    "।": ".",
    "…": ".",
    "٬": ",",
    "’": "'",
    "‘": "'",
    "‚": "'",
}
_QUOTATION_MARKS = "„「」『』〝〞〟"  # Those that Unicode does not class as such.
_DASHES = "−⁃─━➖▶►▸"  # Likewise, with the triangles that serve as arrows.
_TERMINAL_COLOUR = r"\x1b\[[0-9;]{0,20}m"
# What stands before each line of a quoted message: "> > ", "| " or ": ". The dash of a sign-off
# such as "- D." stays, so that the initial is not read as a move.
_QUOTING = r"(?m)^(?:[ \t]*+(?:[>|│┃▎]|&gt;|(?!- *+[Dd]\.? *+$(?!\n *+-))[-:#%•](?= |$)))++"
_WRAPPING = r"\[/?(?:code|quote)\]|</?(?:code|pre|p|br)/?>|[][(){}\"`*]|~~~++|&nbsp;|&quot;"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    # "replace" would make one mark of a space, a dash and a letter, and turn "Dé" into a move.
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("klondike-qt-1252", _as_windows_1252)


def decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "klondike-qt-1252")


def plain_characters(text: str) -> str:
    """The text with ASCII for every kind of space, dash, arrow, digit and quotation mark."""
    if text.isascii():
        return text
    return str.translate(text, {ord(c): _plain(c) for c in set(text) if not c.isascii()})


def unquoted(text: str) -> str:
    """Plain characters and line endings, with no quoting marks. Each line keeps its number."""
    text = re.sub(_TERMINAL_COLOUR, "", "\n".join(text.splitlines()))
    return re.sub(_QUOTING, "", plain_characters(text))


def without_wrapping(text: str) -> str:
    """The text with spaces for its code fences, brackets, quotation marks and marks of emphasis."""
    text = re.sub(_WRAPPING, " ", text)
    if "'" not in text and "_" not in text:
        return text
    # Inside a word these belong to it, as in "I'd" and 2'470.
    return re.sub(r"(?<!\S)['_]++|(?<!['_])['_]++(?![^\s,;.!])", " ", text)


def _plain(character: str) -> str:
    category, name = unicodedata.category(character), unicodedata.name(character, "")
    if category in ("Cf", "Cs") or name.startswith("VARIATION SELECTOR"):
        return ""  # Direction marks and the like come along unseen when text is copied.
    if character.isspace():
        return " "
    if category == "Nd":
        return str(unicodedata.digit(character))
    if character in _PUNCTUATION:
        return _PUNCTUATION[character]
    if category in ("Pi", "Pf") or character in _QUOTATION_MARKS:
        return '"'
    points_right = "ARROW" in name and "RIGHT" in name and "LEFT" not in name
    if category == "Pd" or character in _DASHES or points_right:
        return "-"
    return unicodedata.normalize("NFKC", character) if "FULLWIDTH" in name else character
