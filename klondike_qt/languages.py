"""The languages that the game speaks. No Qt, so that arguments can be checked before it loads."""

import re
from collections.abc import Iterable

# Each in its own name.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "ar": "العربية",
    "ja": "日本語",
    "zh_CN": "简体中文",
}


def _base(code: str) -> str:
    return re.split(r"[-_.@]", code.strip().lower())[0]


_BY_BASE = {_base(code): code for code in LANGUAGES}


def match_language(wanted: Iterable[str]) -> str | None:
    """The first of the wanted codes that we speak, in any region: `de_AT` finds `de`."""
    return next((_BY_BASE[base] for base in map(_base, wanted) if base in _BY_BASE), None)
