"""The systems that speak, each behind the same few methods."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from klondike_qt.languages import match_language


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


def speaks(code: str, locale: str) -> bool:
    """Whether a voice's language is the locale's. eSpeak files Mandarin under "cmn"."""
    return match_language([code.lower().replace("cmn", "zh")]) == match_language([locale])


def voices_for(locale: str, voices: Iterable[tuple[str, str]]) -> dict[str, int]:
    """From names and languages, the index of each voice for the locale, its region's first."""
    found = sorted(
        (code.replace("-", "_").lower() != locale.lower(), index, name)
        for index, (name, code) in enumerate(voices)
        # eSpeak has a hundred variants of each voice.
        if "+" not in name and speaks(code, locale)
    )
    indices: dict[str, int] = {}
    for _, index, name in found:
        indices.setdefault(name, index)
    return indices
