"""The languages that the game speaks. Each is one record here and one catalogue in `i18n/`.

This file imports neither Qt nor the game: arguments are checked before Qt loads, and the build
reads it before anything is installed.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Language(NamedTuple):
    """All that the game and its packages know about a language."""

    name: str  # Its own. The English follows a script that a voice or a font may lack.
    script: str  # Its ISO 15924 code.
    plural_forms: tuple[str, ...]  # Qt's, in order, each with the first numbers that it serves.
    installer_name: str  # What NSIS calls it.
    also_serves: tuple[str, ...] = ()  # Other locales. A star stands for any other region.

    @property
    def right_to_left(self) -> bool:
        return self.script in ("Arab", "Hebr")


_NO_PLURAL = ("0, 1, 2",)
_ONE = ("1", "0, 2")
_ZERO_AND_ONE = ("0, 1", "2, 3")
_CZECH = ("1", "2, 3, 4", "0, 5, 22")
_POLISH = ("1", "2, 3, 4, 22", "0, 5")
_ROMANIAN = ("1", "0, 2, 19, 101", "20, 21, 100")
_RUSSIAN = ("1, 21", "2, 3, 4, 22", "0, 5")
_ARABIC = ("0", "1", "2", "3, 4", "11, 12", "100, 101")

# In the order of the list in Settings: by script, and then by name.
LANGUAGES = {
    "id": Language("Bahasa Indonesia", "Latn", _NO_PLURAL, "Indonesian"),
    "cs": Language("Čeština", "Latn", _CZECH, "Czech"),
    "da": Language("Dansk", "Latn", _ONE, "Danish"),
    "de": Language("Deutsch", "Latn", _ONE, "German"),
    "en": Language("English", "Latn", _ONE, "English"),
    "es": Language("Español", "Latn", _ONE, "Spanish"),
    "fr": Language("Français", "Latn", _ZERO_AND_ONE, "French"),
    "it": Language("Italiano", "Latn", _ONE, "Italian"),
    "hu": Language("Magyar", "Latn", _NO_PLURAL, "Hungarian"),
    "nl": Language("Nederlands", "Latn", _ONE, "Dutch"),
    "nb": Language("Norsk bokmål", "Latn", _ONE, "Norwegian", ("no", "nn")),
    "pl": Language("Polski", "Latn", _POLISH, "Polish"),
    "pt_BR": Language("Português (Brasil)", "Latn", _ZERO_AND_ONE, "PortugueseBR", ("pt",)),
    "pt_PT": Language("Português (Portugal)", "Latn", _ONE, "Portuguese", ("pt_*",)),
    "ro": Language("Română", "Latn", _ROMANIAN, "Romanian"),
    "sk": Language("Slovenčina", "Latn", _CZECH, "Slovak"),
    "fi": Language("Suomi", "Latn", _ONE, "Finnish"),
    "sv": Language("Svenska", "Latn", _ONE, "Swedish"),
    "vi": Language("Tiếng Việt", "Latn", _NO_PLURAL, "Vietnamese"),
    "tr": Language("Türkçe", "Latn", _NO_PLURAL, "Turkish"),
    "el": Language("Ελληνικά (Greek)", "Grek", _ONE, "Greek"),
    "ru": Language("Русский (Russian)", "Cyrl", _RUSSIAN, "Russian"),
    "uk": Language("Українська (Ukrainian)", "Cyrl", _RUSSIAN, "Ukrainian"),
    "he": Language("עברית (Hebrew)", "Hebr", _ONE, "Hebrew"),
    "ar": Language("العربية (Arabic)", "Arab", _ARABIC, "Arabic"),
    "fa": Language("فارسی (Persian)", "Arab", _NO_PLURAL, "Farsi"),
    "hi": Language("हिन्दी (Hindi)", "Deva", _ONE, "Hindi"),
    "th": Language("ไทย (Thai)", "Thai", _NO_PLURAL, "Thai"),
    "ko": Language("한국어 (Korean)", "Kore", _NO_PLURAL, "Korean"),
    "ja": Language("日本語 (Japanese)", "Jpan", _NO_PLURAL, "Japanese"),
    "zh_CN": Language("简体中文 (Simplified Chinese)", "Hans", _NO_PLURAL, "SimpChinese", ("zh",)),
    "zh_TW": Language(
        "繁體中文 (Traditional Chinese)", "Hant", _NO_PLURAL, "TradChinese", ("zh_HK", "zh_MO")
    ),
}

_SERVED = {
    locale: code for code, language in LANGUAGES.items() for locale in (code, *language.also_serves)
}


def match_language(wanted: Iterable[str]) -> str | None:
    """The language for the first of the wanted locales that we serve: `de_AT` finds `de`.

    A language that we have only in another script than the wanted one is the last resort.
    """
    last_resort = None
    for locale in wanted:
        base, script, region = _parts(locale)
        names = [f"{base}_{region}", f"{base}_*"] if region else []
        names += [base, *(code for code in LANGUAGES if code.startswith(f"{base}_"))]
        for code in (_SERVED[name] for name in names if name in _SERVED):
            if script in ("", LANGUAGES[code].script):
                return code
            last_resort = last_resort or code
    return last_resort


def _parts(locale: str) -> tuple[str, str, str]:
    """The language, script and region of a name such as `zh-Hant-HK` or `pt_PT.UTF-8@euro`."""
    base, *rest = re.split("[-_]", re.split("[.@]", locale.strip())[0])
    script = next((part for part in rest if len(part) == 4), "")
    region = next((part for part in rest if len(part) in (2, 3)), "")
    return base.lower(), script.title(), region.upper()
