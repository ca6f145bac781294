"""Short sound cues, mixed and panned, played without ever making the window wait."""

import math
import queue
import sys
import threading
import wave
from array import array
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from klondike_qt.paths import RESOURCES

SAMPLE_RATE = 32000
_PERIOD_MS = 25
_IDLE_SECONDS = 1.5  # The device stops this long after the last cue has ended.
_MOST_AT_ONCE = 8
_PEAK = 32767
_UNWANTED_BACKENDS = ("NULL", "CUSTOM", "JACK")  # Two play nothing; JACK complains on stderr.


class Cue(StrEnum):
    """The sounds. Each is named after its file."""

    pick_up = auto()
    drop = auto()
    refuse = auto()
    turn_up = auto()
    edge = auto()
    foundation = auto()
    win = auto()
    stock = auto()
    fits = auto()
    goes_home = auto()
    empty_column = auto()
    dead_end = auto()


@cache
def samples_of(cue: Cue) -> Sequence[int]:
    """Mono, 16 bits, at `SAMPLE_RATE`."""
    with wave.open(str(RESOURCES / "sounds" / f"{cue}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


class _Playing(NamedTuple):
    """A cue that is sounding."""

    samples: Sequence[int]
    start: int  # On the mixer's count of frames.
    left: float
    right: float


class Mixer:
    """Sums mono cues into stereo. One thread may add while another reads."""

    def __init__(self) -> None:
        self._playing: list[_Playing] = []
        self._frame = 0
        self._lock = threading.Lock()

    def add(self, samples: Sequence[int], pan: float, volume: float) -> None:
        # Equal power: a cue is as loud at the side as in the middle.
        angle = (min(1.0, max(-1.0, pan)) + 1) * math.pi / 4
        gain = min(1.0, max(0.0, volume))
        with self._lock:
            cue = _Playing(samples, self._frame, gain * math.cos(angle), gain * math.sin(angle))
            self._playing = [*self._playing, cue][-_MOST_AT_ONCE:]

    def read(self, frames: int) -> "array[int]":
        """The next frames, left and right interleaved."""
        with self._lock:
            playing, now = self._playing, self._frame
            self._frame += frames
            self._playing = [c for c in playing if c.start + len(c.samples) > self._frame]
        if not playing:
            return array("h", bytes(4 * frames))
        mix = [0.0] * (2 * frames)
        for samples, start, left, right in playing:
            for index, sample in enumerate(samples[now - start : now - start + frames]):
                mix[2 * index] += sample * left
                mix[2 * index + 1] += sample * right
        if max(mix) > _PEAK or min(mix) < -_PEAK:
            mix = [min(_PEAK, max(-_PEAK, value)) for value in mix]
        return array("h", map(round, mix))

    def stream(self) -> Generator["array[int]", int, None]:
        """A generator for miniaudio, already started: it yields as many frames as it is sent."""

        def blocks() -> Generator["array[int]", int, None]:
            frames = yield array("h")
            while True:
                frames = yield self.read(frames)

        started = blocks()
        next(started)
        return started


class Sounds(QObject):
    """Plays cues. A thread of its own opens, starts and stops the device, which can be slow."""

    _failed = Signal()

    def __init__(self, on_unavailable: Callable[[], None]) -> None:
        super().__init__()
        self._on_unavailable = on_unavailable
        self._requests: queue.SimpleQueue[tuple[Cue, float, float] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._silent = False
        self._failed.connect(self._give_up, Qt.ConnectionType.QueuedConnection)

    def play(self, cue: Cue, pan: float, volume: float) -> None:
        """`pan` is from -1 (left) to 1 (right), `volume` from 0 to 1."""
        if self._silent or volume <= 0:
            return
        self._requests.put((cue, pan, volume))
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="sounds", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._silent = True
        if self._thread is not None:
            self._requests.put(None)
            self._thread.join(timeout=1)  # A hung sound server must not hold up quitting.
            self._thread = None

    def _give_up(self) -> None:
        if not self._silent:
            self._silent = True
            self._on_unavailable()

    def _run(self) -> None:
        try:
            while (request := self._requests.get()) is not None and self._serve(request):
                pass
        except Exception:  # Whatever is wrong with the audio, the game goes on without it.
            with suppress(RuntimeError):  # Qt has already deleted this object.
                self._failed.emit()

    def _serve(self, request: tuple[Cue, float, float] | None) -> bool:
        """Play until all is quiet; false if closed meanwhile.

        Opening the device anew each time follows the player to newly plugged-in headphones.
        """
        mixer = Mixer()
        device = _open_device()
        try:
            device.start(mixer.stream())
            longest = 0.0
            while request is not None:
                cue, pan, volume = request
                mixer.add(samples_of(cue), pan, volume)
                longest = max(longest, len(samples_of(cue)) / SAMPLE_RATE)
                try:
                    request = self._requests.get(timeout=longest + _IDLE_SECONDS)
                except queue.Empty:
                    return True
            return False
        finally:
            device.close()


def _open_device() -> Any:
    import miniaudio

    if sys.platform == "linux":
        _hush_alsa()
    return miniaudio.PlaybackDevice(
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_PERIOD_MS,
        backends=[b for b in miniaudio.Backend if b.name not in _UNWANTED_BACKENDS],
        app_name="Klondike Qt",
    )


@cache
def _hush_alsa() -> object:
    """ALSA reports each missing sound card on stderr. The cache keeps the handler alive."""
    import ctypes

    try:
        alsa = ctypes.CDLL("libasound.so.2")
    except OSError:
        return None
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    alsa.snd_lib_error_set_handler(handler)
    return alsa, handler
