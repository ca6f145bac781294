"""The voices of Windows and macOS, and NVDA and JAWS, through Prism."""

from contextlib import suppress
from typing import Any

from prism import BackendId, PrismError

from klondike_qt.speech.output.detection import macos_voice_name

from . import BackendError, Manner, is_native, voices_for


class PrismBackend:
    """One of Prism's backends, with its differences from the others evened out."""

    def __init__(self, context: Any, name: str) -> None:
        try:
            self._backend: Any = context.create(BackendId[name])
        except (PrismError, ValueError) as error:
            raise BackendError from error
        self._name = name
        self._voices: list[tuple[str, str]] = []
        self._system_voice: int | None = None
        self.reads_kanji = True
        with suppress(PrismError):  # A screen reader has no voices to list.
            backend = self._backend
            self._voices = [
                (backend.get_voice_name(index), backend.get_voice_language(index))
                for index in range(backend.voices_count)
            ]
            if self._voices:
                self._system_voice = backend.voice

    @property
    def is_busy(self) -> bool:
        with suppress(PrismError):
            return self._name == "ONE_CORE" and bool(self._backend.speaking)
        return False

    def speak(self, speech: str, braille: str, interrupt: bool) -> None:
        try:
            self._backend.speak(speech, interrupt)
        except PrismError as error:
            raise BackendError from error
        if self._backend.features.supports_braille:
            with suppress(PrismError):  # There may be no display.
                self._backend.braille(braille)

    def cancel(self) -> None:
        with suppress(PrismError):  # There may be nothing to stop.
            self._backend.stop()

    def adjust(self, manner: Manner) -> None:
        controls = {"rate": manner.rate, "pitch": manner.pitch, "volume": manner.volume}
        if (index := self._voice_for(manner)) is not None:
            self.reads_kanji = "espeak" not in self._voices[index][0].lower()
            with suppress(PrismError):
                self._backend.voice = index
        for control, value in controls.items():
            with suppress(PrismError):  # Not every backend has every control.
                setattr(self._backend, control, value / 100)

    def voice_names(self, locale: str) -> list[str]:
        return list(voices_for(locale, self._voices))

    def close(self) -> None:
        self._backend = None

    def _voice_for(self, manner: Manner) -> int | None:
        """The one chosen in the game, else in the system, else the first of the language."""
        voices, system = voices_for(manner.locale, self._voices), self._system_voice
        if manner.voice in voices:
            return voices[manner.voice]
        if self._name == "AV_SPEECH":
            # There Prism starts with the first in Apple's list, which may be a novelty voice.
            if (name := macos_voice_name(manner.locale)) in voices:
                return voices[name]
        elif system is not None and is_native(self._voices[system][1], manner.locale):
            return system
        return next(iter(voices.values()), system)
