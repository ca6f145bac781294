"""Direct output: the game's own voice, or NVDA and JAWS without the platform."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from PySide6.QtCore import QLocale, QObject, Signal

from klondike_qt import timers
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Preferences

from .backends import BackendError, Manner
from .speech_service import SpeechService

VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER")
READERS = ("NVDA", "JAWS")
_LOOK_SECONDS = 0.05  # How often held text looks whether the speech before it has ended.

Job = Callable[[SpeechService], None]


def patience_ms(has_answered: bool, platform: str = sys.platform) -> int:
    """On first use macOS may ask the player for permission, and Prism waits two minutes for it."""
    return 130_000 if platform == "darwin" and not has_answered else 15_000


class Voice(QObject):
    """A speech service on a thread of its own, because it can take seconds, or hang."""

    failed = Signal(bool)  # True if the service hangs, False if it is missing or refuses.
    spoke = Signal()
    listed = Signal(list)  # The names of the voices of the game's language.
    _job_done = Signal()

    def __init__(self, backends: tuple[str, ...], parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._unfinished = self._interruptions = 0
        self._closed = self._may_be_speaking = False
        self._patience = timers.single_shot(self, patience_ms(has_answered=False))
        self._patience.timeout.connect(lambda: self.failed.emit(True))
        self._job_done.connect(self._on_job_done)
        threading.Thread(target=self._work, args=(backends,), daemon=True).start()

    def say(self, speech: str, braille: str, interrupt: bool) -> None:
        self._interruptions += interrupt
        interruptions, self._may_be_speaking = self._interruptions, True

        def job(service: SpeechService) -> None:
            if interruptions == self._interruptions:  # Otherwise a later message replaces it.
                service.say(speech, braille, interrupt)
                self.spoke.emit()

        self._submit(job)

    def cancel(self) -> None:
        """Drop all that was given to `say`, wherever it has got to."""
        if self._may_be_speaking:
            self._may_be_speaking = False
            self._interruptions += 1
            self._submit(SpeechService.cancel)

    def adjust(self, preferences: Preferences) -> None:
        manner = Manner(
            QLocale().name(),
            preferences[settings.VOICE],
            preferences[settings.VOICE_LOCALE],
            preferences[settings.VOICE_RATE],
            preferences[settings.VOICE_PITCH],
            preferences[settings.VOICE_VOLUME],
        )
        self._submit(lambda service: service.adjust(manner))

    def list_voices(self) -> None:
        locale = QLocale().name()
        self._submit(lambda service: self.listed.emit(service.voice_names(locale)))

    def close(self) -> None:
        self._closed = True
        self._patience.stop()
        self._jobs.put(None)

    def _submit(self, job: Job) -> None:
        self._unfinished += 1
        if not self._patience.isActive():
            self._patience.start()
        self._jobs.put(job)

    def _on_job_done(self) -> None:
        self._unfinished -= 1
        self._patience.setInterval(patience_ms(has_answered=True))
        if self._unfinished and not self._closed:
            self._patience.start()
        else:
            self._patience.stop()

    def _work(self, backends: tuple[str, ...]) -> None:
        service = SpeechService(backends)
        with suppress(RuntimeError):  # Signalling fails once the game has closed.
            try:
                self._serve(service)
            except BackendError:
                self.failed.emit(False)
        if backends == VOICES:  # A screen reader's speech is not ours alone.
            service.cancel()
        service.close()

    def _serve(self, service: SpeechService) -> None:
        while True:
            try:
                job = self._jobs.get(timeout=_LOOK_SECONDS if service.held else None)
            except Empty:
                service.say_held()
                continue
            if job is None or self._closed:
                return
            job(service)
            self._job_done.emit()
