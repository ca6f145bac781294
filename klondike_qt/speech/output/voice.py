"""Direct output through Prism: the game's own voice, or NVDA and JAWS without the platform."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from klondike_qt.languages import match_language
from klondike_qt.play import settings
from klondike_qt.play.preferences import Preferences

VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER")
READERS = ("NVDA", "JAWS")
PATIENCE_MS = 15_000


@cache
def _context() -> Any:
    import prism  # A tenth of a second that most players never need.

    return prism.Context()


def _open(names: tuple[str, ...]) -> Any:
    """The first of these backends that works, or None."""
    with suppress(ImportError, OSError, RuntimeError):
        import prism

        for backend in (prism.BackendId[name] for name in names):
            with suppress(prism.PrismError, ValueError):
                if _context().exists(backend):
                    return _context().create(backend)
    return None


def reader_is_reachable() -> bool:
    backend = _open((*READERS, "VOICE_OVER"))
    return backend is not None and bool(backend.features.is_supported_at_runtime)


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


class Voice(QObject):
    """One backend, on a thread of its own: a speech service can take seconds, or hang."""

    failed = Signal()
    listed = Signal(list)  # The names of the voices of the game's language.
    _job_done = Signal()

    def __init__(self, backends: tuple[str, ...], parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: SimpleQueue[Callable[[Any], None] | None] = SimpleQueue()
        self._unfinished = 0
        self._closed = False
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self.failed)
        self._job_done.connect(self._on_job_done)
        threading.Thread(target=self._work, args=(backends,), daemon=True).start()

    def say(self, text: str, interrupt: bool) -> None:
        def job(backend: Any) -> None:
            output = backend.output if backend.features.supports_braille else backend.speak
            output(text, interrupt)

        self._submit(job)

    def adjust(self, preferences: Preferences) -> None:
        locale, chosen = QLocale().name(), preferences[settings.VOICE]
        values: dict[str, float] = {
            "rate": preferences[settings.VOICE_RATE] / 100,
            "volume": preferences[settings.VOICE_VOLUME] / 100,
        }

        def job(backend: Any) -> None:
            from prism import PrismError

            with suppress(PrismError):  # Not every backend has every control.
                if voices := _voices(backend, locale):
                    backend.voice = voices.get(chosen, next(iter(voices.values())))
                self.listed.emit(list(voices))
            for name, value in values.items():
                with suppress(PrismError):
                    setattr(backend, name, value)

        self._submit(job)

    def close(self) -> None:
        self._closed = True
        self._patience.stop()
        self._jobs.put(None)

    def _submit(self, job: Callable[[Any], None]) -> None:
        self._unfinished += 1
        if not self._patience.isActive():
            self._patience.start()
        self._jobs.put(job)

    def _on_job_done(self) -> None:
        self._unfinished -= 1
        if self._unfinished and not self._closed:
            self._patience.start()
        else:
            self._patience.stop()

    def _work(self, backends: tuple[str, ...]) -> None:
        backend = _open(backends)
        with suppress(RuntimeError):  # Signalling fails once the game has closed.
            while (job := self._jobs.get()) and not self._closed:
                if backend is None or not _runs(job, backend):
                    self.failed.emit()
                    return
                self._job_done.emit()


def _runs(job: Callable[[Any], None], backend: Any) -> bool:
    from prism import PrismError

    try:
        job(backend)
    except PrismError:
        return False
    return True
