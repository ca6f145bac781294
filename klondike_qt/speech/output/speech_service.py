"""One of Prism's backends, with its differences from the others evened out."""

from contextlib import suppress
from typing import Any

from klondike_qt.languages import match_language

_WITHOUT_QUEUE = ("ONE_CORE",)  # In these, every utterance cuts off the one before.


class ServiceError(Exception):
    """No backend can speak, even after connecting anew."""


class SpeechService:
    """The first of some backends that works.

    Use it on one thread only: Prism sets up Windows' COM on the thread that makes its context.
    """

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names
        self._context: Any = None
        self._backend: Any = None
        self._queues_speech = True
        self._adjustment: tuple[str, str, float, float] | None = None
        self.held = ""  # Text that waits for the speech before it to end.

    def say(self, speech: str, braille: str, interrupt: bool) -> None:
        if self._backend is None:
            self._connect()
        if interrupt or self._queues_speech:
            self.held = ""
            self._output(speech, braille, interrupt)
        else:
            self.held = f"{self.held} {speech}".lstrip()
            self.say_held()

    def say_held(self) -> None:
        from prism import PrismError

        with suppress(PrismError):
            if self._backend.speaking:
                return
        text, self.held = self.held, ""
        self._output(text, text, interrupt=False)

    def adjust(self, locale: str, name: str, rate: float, volume: float) -> list[str]:
        """Returns the names of the voices that speak the locale's language."""
        if self._backend is None:
            self._connect()
        from prism import PrismError

        self._adjustment = (locale, name, rate, volume)
        voices: dict[str, int] = {}
        with suppress(PrismError):  # Not every backend has every control.
            if voices := _voices(self._backend, locale):
                self._backend.voice = voices.get(name, next(iter(voices.values())))
        with suppress(PrismError):
            self._backend.rate = rate
        with suppress(PrismError):
            self._backend.volume = volume
        return list(voices)

    def close(self) -> None:
        self._backend = None  # Before its context.
        self._context = None

    def _output(self, speech: str, braille: str, interrupt: bool) -> None:
        from prism import PrismError

        try:
            self._backend.speak(speech, interrupt)
        except PrismError:
            self._connect()  # The reader or the service may have restarted. Prism does not notice.
            try:
                self._backend.speak(speech, interrupt)
            except PrismError as error:
                raise ServiceError from error
        if self._backend.features.supports_braille:
            with suppress(PrismError):  # There may be no display.
                self._backend.braille(braille)

    def _connect(self) -> None:
        self._backend = None
        with suppress(ImportError, OSError, RuntimeError):
            import prism  # It takes a tenth of a second, which most players never need to spend.

            self._context = self._context or prism.Context()
            for name in self._names:
                with suppress(prism.PrismError, ValueError):
                    if self._context.exists(prism.BackendId[name]):
                        self._backend = self._context.create(prism.BackendId[name])
                        self._queues_speech = name not in _WITHOUT_QUEUE
                        break
        if self._backend is None:
            raise ServiceError
        if self._adjustment:
            self.adjust(*self._adjustment)


def _voices(backend: Any, locale: str) -> dict[str, int]:
    """The voices of a locale's language by name, those of its region first."""
    language, found = match_language([locale]), []
    for index in range(backend.voices_count):
        name = backend.get_voice_name(index)
        code = backend.get_voice_language(index).replace("-", "_").lower()
        # eSpeak has a hundred variants of each voice, and files Mandarin under "cmn".
        if "+" not in name and match_language([code.replace("cmn", "zh")]) == language:
            found.append((code != locale.lower(), index, name))
    return {name: index for _, index, name in sorted(found)}
