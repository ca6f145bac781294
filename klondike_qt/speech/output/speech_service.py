"""Keeps one backend connected and adjusted, and gives it text that it can read."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from klondike_qt.speech.words.kana import in_kana

from .backends import Backend, BackendError, Manner

T = TypeVar("T")


class SpeechService:
    """The first of some backends that works. `BackendError` means that none does.

    Use it on one thread only: Prism sets up Windows' COM on the thread that makes its context.
    """

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names
        self._context: Any = None
        self._backend: Backend | None = None
        self._manner: Manner | None = None
        self.held = ""  # Text that waits for the speech before it to end.

    def say(self, speech: str, braille: str, interrupt: bool) -> None:
        if not interrupt and (self.held or self._use(lambda backend: backend.is_busy)):
            self.held = f"{self.held} {speech}".lstrip()
        else:
            self.held = ""
            self._use(lambda backend: backend.speak(self._readable(speech), braille, interrupt))

    def say_held(self) -> None:
        text, self.held = self.held, ""
        self.say(text, text, interrupt=False)

    def cancel(self) -> None:
        self.held = ""
        if self._backend:
            with suppress(BackendError):  # A service that has gone is silent already.
                self._backend.cancel()

    def adjust(self, manner: Manner) -> None:
        self._use(lambda backend: backend.adjust(manner))
        self._manner = manner

    def voice_names(self, locale: str) -> list[str]:
        return self._use(lambda backend: backend.voice_names(locale))

    def close(self) -> None:
        self._disconnect()  # Before its context goes.
        self._context = None

    def _readable(self, speech: str) -> str:
        if self._manner and self._backend and not self._backend.reads_kanji:
            return in_kana(speech, self._manner.locale)
        return speech

    def _use(self, action: Callable[[Backend], T]) -> T:
        if self._backend:
            with suppress(BackendError):  # The reader or the service may have restarted.
                return action(self._backend)
        self._disconnect()
        self._backend = self._connect()
        if self._manner:
            self._backend.adjust(self._manner)
        return action(self._backend)

    def _disconnect(self) -> None:
        if self._backend:
            self._backend.close()
        self._backend = None

    def _connect(self) -> Backend:
        with suppress(ImportError, OSError, RuntimeError):
            import prism  # It takes a tenth of a second, which most players never need to spend.

            from .backends.prism_backend import PrismBackend
            from .backends.speech_dispatcher import SpeechDispatcher

            self._context = self._context or prism.Context()
            for name in self._names:
                if self._context.exists(prism.BackendId[name]):
                    with suppress(BackendError):
                        if name == "SPEECH_DISPATCHER":
                            return SpeechDispatcher()
                        return PrismBackend(self._context, name)
        raise BackendError
