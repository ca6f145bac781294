"""Direct output through Prism: the game's own voice, or NVDA and JAWS without the platform."""

from contextlib import suppress
from functools import cache
from typing import Any

from PySide6.QtCore import QLocale

from klondike_qt.languages import match_language
from klondike_qt.play import settings
from klondike_qt.play.preferences import Preferences

VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER")
READERS = ("NVDA", "JAWS")


class SpeechUnavailableError(Exception):
    pass


@cache
def _context() -> Any:
    import prism  # A tenth of a second that most players never need.

    return prism.Context()


def _open(names: tuple[str, ...]) -> Any:
    with suppress(ImportError, OSError, RuntimeError):
        import prism

        for backend in (prism.BackendId[name] for name in names):
            with suppress(prism.PrismError, ValueError):
                if _context().exists(backend):
                    return _context().create(backend)
    raise SpeechUnavailableError


def reader_is_reachable() -> bool:
    try:
        return bool(_open((*READERS, "VOICE_OVER")).features.is_supported_at_runtime)
    except SpeechUnavailableError:
        return False


class Voice:
    """One Prism backend. Raises `SpeechUnavailableError` when there is none, or it has gone."""

    def __init__(self, backends: tuple[str, ...]) -> None:
        self._backend = _open(backends)

    def say(self, text: str, interrupt: bool) -> None:
        from prism import PrismError

        try:
            if self._backend.features.supports_braille:
                self._backend.output(text, interrupt)
            else:
                self._backend.speak(text, interrupt)
        except PrismError as error:
            raise SpeechUnavailableError from error

    def voices(self) -> dict[str, int]:
        """The voices of the game's language by name, those of the player's region first."""
        from prism import PrismError

        backend, locale = self._backend, QLocale().name()
        language = match_language([locale])
        found = []
        with suppress(PrismError):
            for index in range(backend.voices_count):
                code = backend.get_voice_language(index).replace("-", "_").lower()
                # eSpeak files Mandarin under "cmn".
                if match_language([code.replace("cmn", "zh")]) == language:
                    found.append((code != locale.lower(), index, backend.get_voice_name(index)))
        return {name: index for _, index, name in sorted(found)}

    def adjust(self, preferences: Preferences) -> None:
        from prism import PrismError

        voices = self.voices()
        values = {
            "voice": voices.get(preferences[settings.VOICE], next(iter(voices.values()), None)),
            "rate": preferences[settings.VOICE_RATE] / 100,
            "volume": preferences[settings.VOICE_VOLUME] / 100,
        }
        for name, value in values.items():
            with suppress(PrismError):  # Not every backend has every control.
                if value is not None:
                    setattr(self._backend, name, value)
