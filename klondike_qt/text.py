"""The two ways to mark a string for translation, and what goes with translated text."""

import re
import unicodedata
from pathlib import PurePath
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale, Qt

_LEFT_TO_RIGHT_MARK = "\u200e"
_SEPARATORS = str.maketrans("\u066b\u066c", ".,")  # Those that go with Arabic and Persian digits.
_PLURAL_ENDING = re.compile(r"\((e?s)\)")


def translate(context: str, source: str, comment: str, n: int = -1) -> str:
    """Translate now. With `n`, given by position, `%n` in the source picks a plural form."""
    text = QCoreApplication.translate(context, source, comment, n)
    if n < 0:
        return text
    # Without a catalogue's forms Qt leaves "card(s)", which a voice would read with its brackets.
    return _PLURAL_ENDING.sub("" if n == 1 else r"\1", text)


class Text(NamedTuple):
    """A string in a table: `str()` translates it into the language of that moment."""

    context: str
    source: str
    comment: str

    def __str__(self) -> str:
        return translate(self.context, self.source, self.comment)


def plain_digits(text: str) -> str:
    """A locale's number or date in the digits 0 to 9, which cards, keys and deal numbers use."""
    if text.isascii():
        return text
    return "".join(str(unicodedata.decimal(sign, sign)) for sign in text).translate(_SEPARATORS)


def shown_path(path: PurePath) -> str:
    """Within right-to-left text, a path's first slash would otherwise jump to its other end."""
    right_to_left = QLocale().textDirection() is Qt.LayoutDirection.RightToLeft
    return f"{_LEFT_TO_RIGHT_MARK}{path}" if right_to_left else str(path)


def plain_label(text: str) -> str:
    """A label without its mnemonic, be it "&Name" or "名前(&N)"."""
    start = text.find("(&")
    if start >= 0:
        text = text[:start] + text[start + 4 :]
    return text.replace("&", "").rstrip("…:： \u00a0")
