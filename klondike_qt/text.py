"""The two ways to mark a string for translation. Each takes a comment for the translator."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication


def translate(context: str, source: str, comment: str, n: int = -1) -> str:
    """Translate now. With `n`, given by position, `%n` in the source picks a plural form."""
    return QCoreApplication.translate(context, source, comment, n)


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
