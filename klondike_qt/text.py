"""The two ways to mark a string for translation, and what goes with translated text."""

import re
import string
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import PurePath
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale, Qt

from klondike_qt.grammar import Name

_LEFT_TO_RIGHT_MARK = "\u200e"
_SEPARATORS = str.maketrans("\u066b\u066c", ".,")  # Those that go with Arabic and Persian digits.
_PLURAL_ENDING = re.compile(r"\((e?s)\)")
_FORM = re.compile(r"\{\w+:\w+\}")
_COUNT_FORM = re.compile(r"\{n:(\w+)\}")


def translate(context: str, source: str, comment: str, n: int = -1) -> str:
    """Translate now. With `n`, given by position, `%n` in the source picks a plural form."""
    text = QCoreApplication.translate(context, source, comment, n)
    if n >= 0:
        # Without a catalogue's forms Qt leaves "card(s)", which a voice would read with brackets.
        text = _PLURAL_ENDING.sub("" if n == 1 else r"\1", text)
        text = _COUNT_FORM.sub(lambda form: format(_numeral(n), form[1]), text)
    return _AsksForForms(text) if _FORM.search(text) else text


class _FormFinder(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int):
            value = _numeral(value)
        return format(value, format_spec) if isinstance(value, Name) else str(value)


class _AsksForForms(str):
    """A translation with `{card:dative}` or `{column:to}`, which any value can fill."""

    def format(self, *args: object, **kwargs: object) -> str:
        return _FormFinder().vformat(self, args, kwargs)

    def format_map(self, mapping: Any) -> str:
        return _FormFinder().vformat(self, (), mapping)


def _numeral(value: int) -> Name:
    """A voice reads digits in one gender and case, so a language spells out its other forms."""
    table = translate(
        "Number",
        "1; 2; 3",
        "The numbers that need named forms, such as '1 | feminine: une; 21 | feminine: vingt et "
        "une'. Write {n:feminine} for %n, or {column:feminine}, to get one",
    )
    return _numerals(table).get(str(value), Name(str(value)))


@cache
def _numerals(table: str) -> Mapping[str, Name]:
    return {str(name): name for name in map(Name.parse, table.split(";"))}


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


def minus_sign() -> str:
    """Qt's own lands behind plain digits in right-to-left text, and a voice drops it."""
    return f"{_LEFT_TO_RIGHT_MARK}−" if _is_right_to_left() else QLocale().negativeSign()


def shown_path(path: PurePath) -> str:
    """Within right-to-left text, a path's first slash would otherwise jump to its other end."""
    return f"{_LEFT_TO_RIGHT_MARK}{path}" if _is_right_to_left() else str(path)


def _is_right_to_left() -> bool:
    return QLocale().textDirection() is Qt.LayoutDirection.RightToLeft


def plain_label(text: str) -> str:
    """A label without its mnemonic, be it "&Name" or "名前(&N)"."""
    start = text.find("(&")
    if start >= 0:
        text = text[:start] + text[start + 4 :]
    return text.replace("&", "").rstrip("…:： \u00a0")
