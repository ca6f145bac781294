"""The systems that speak, each behind the same few methods."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from klondike_qt.languages import match_language

_ESPEAK_CODES = {"cmn": "zh", "pt": "pt_PT"}


class BackendError(Exception):
    """The system is missing, refuses, or has gone away."""


class Manner(NamedTuple):
    """How to speak. The numbers run from 0 to 100, and 50 is an ordinary rate or pitch."""

    locale: str
    voice: str  # Empty for the one that the player chose in the system.
    voice_locale: str  # What the voice was chosen for, if that is known.
    rate: int
    pitch: int
    volume: int


class Backend(Protocol):
    """Any method may raise `BackendError`."""

    @property
    def reads_kanji(self) -> bool: ...

    @property
    def is_busy(self) -> bool:
        """Whether new speech would cut off the old, for want of a queue."""

    def speak(self, speech: str, braille: str, interrupt: bool) -> None: ...

    def cancel(self) -> None:
        """End this program's speech, with all that it has queued."""

    def adjust(self, manner: Manner) -> None: ...

    def voice_names(self, locale: str) -> list[str]: ...

    def close(self) -> None: ...


def _language_of(code: str) -> str | None:
    return match_language([_ESPEAK_CODES.get(code.lower().removesuffix("-latn-pinyin"), code)])


def speaks(code: str, locale: str) -> bool:
    """Whether a voice can read the locale's language, if perhaps as another country does."""
    ours, its = _language_of(locale) or "", _language_of(code) or ""
    return its.partition("_")[0] == ours.partition("_")[0]


def is_native(code: str, locale: str) -> bool:
    """Whether a voice also has the right kind of Portuguese or Chinese."""
    return _language_of(code) == _language_of(locale)


def voices_for(locale: str, voices: Iterable[tuple[str, str]]) -> dict[str, int]:
    """From names and languages, the index of each voice for the locale, its region's first."""
    found = sorted(
        (code.replace("-", "_").lower() != locale.lower(), not is_native(code, locale), index, name)
        for index, (name, code) in enumerate(voices)
        # eSpeak has a hundred variants of each voice.
        if "+" not in name and speaks(code, locale)
    )
    indices: dict[str, int] = {}
    for *_, index, name in found:
        indices.setdefault(name, index)
    return indices
