"""The two ways to mark a string for translation. Each takes a comment for the translator."""

import re
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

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


def plain_label(text: str) -> str:
    """A label without its mnemonic, be it "&Name" or "名前(&N)"."""
    start = text.find("(&")
    if start >= 0:
        text = text[:start] + text[start + 4 :]
    return text.replace("&", "").rstrip("…:： \u00a0")
