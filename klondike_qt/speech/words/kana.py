"""Japanese for a voice that cannot read kanji, as eSpeak cannot.

The readings are a table of the game's own words. A library that reads any Japanese would bring
a dictionary of many megabytes, and would still have to guess at the terms of the game.
"""

import re
from functools import cache

from PySide6.QtCore import QLocale

from klondike_qt.paths import RESOURCES
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences

_AFTER_A_NUMBER = "#"
# eSpeak spells out a word that mixes the scripts.
_BESIDE_LATIN = re.compile("(?<=[A-Za-z])(?=[ぁ-ー])|(?<=[ぁ-ー])(?=[A-Za-z])")
_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}


def is_japanese(locale: str = "") -> bool:
    return (locale or QLocale().name()).startswith("ja")


def for_reader(text: str, preferences: Preferences) -> str:
    """A message or an accessible name, in kana if the player has asked for that."""
    return in_kana(text) if preferences[settings.KANA] else text


def in_kana(text: str, locale: str = "") -> str:
    """Readings come out in katakana, which a second pass leaves alone."""
    if not is_japanese(locale):
        return text
    pattern, readings = _table()

    def read(found: re.Match[str]) -> str:
        word = found[0]
        if text[: found.start()].rstrip()[-1:].isdigit() and _AFTER_A_NUMBER + word in readings:
            word = _AFTER_A_NUMBER + word
        return readings[word]

    if text in ("は", "へ"):  # A letter that was typed, and no particle.
        return text
    return _BESIDE_LATIN.sub(" ", pattern.sub(read, text))


@cache
def _table() -> tuple[re.Pattern[str], dict[str, str]]:
    lines = (RESOURCES / "kana.txt").read_text(encoding="utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("# ") for entry in line.split()]
    pairs = [entry.split("=") for entry in entries]
    readings = {word: reading.translate(_KATAKANA).replace("_", " ") for word, reading in pairs}
    words = [word for word in readings if not word.startswith(_AFTER_A_NUMBER)]
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True)))), readings
