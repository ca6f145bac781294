"""Linux's speech service, through its own library.

Prism will not do here. It cannot cancel queued speech, and before its first word it spends
seconds on listing eSpeak's 13,000 voices.
"""

import ctypes
from contextlib import suppress
from ctypes import c_char_p, c_int, c_void_p
from functools import cache

from . import BackendError, Manner, is_native, speaks, voices_for

_MODE_SINGLE, _PRIORITY_MESSAGE, _WAIT_FOR_REPLY = 0, 2, 1
_ESPEAK = "espeak-ng"
# Asked for Chinese, eSpeak NG 1.51 turns it into pinyin and then reads that as English.
_ESPEAK_MANDARIN = "Chinese (Mandarin, latin as Pinyin)"


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libspeechd.so.2")
    library.spd_open.restype = library.spd_send_data.restype = c_void_p
    library.spd_open.argtypes = [c_char_p, c_char_p, c_char_p, c_int]
    library.spd_send_data.argtypes = [c_void_p, c_char_p, c_int]
    library.spd_say.argtypes = [c_void_p, c_int, c_char_p]
    library.spd_close.argtypes = library.free.argtypes = [c_void_p]
    return library


class SpeechDispatcher:
    """One connection. It starts with the synthesiser and the voice that the player has set up."""

    is_busy = False

    def __init__(self) -> None:
        self._connection: int | None = None
        self._choice: tuple[str, str] | None = None
        self._voices: list[tuple[str, str]] | None = None
        self._open()

    @property
    def reads_kanji(self) -> bool:
        return not self._module.startswith("espeak")

    def speak(self, speech: str, braille: str, interrupt: bool) -> None:
        if interrupt:
            self.cancel()
        text = speech.encode(errors="replace")
        if _library().spd_say(self._connection, _PRIORITY_MESSAGE, text) < 0:
            raise BackendError

    def cancel(self) -> None:
        self._send("CANCEL SELF")

    def adjust(self, manner: Manner) -> None:
        choice = (manner.locale, manner.voice if self._suits(manner) else "")
        if choice != self._choice:
            if self._choice:  # Only a new connection has the system's own voice again.
                self.cancel()
                self.close()
                self._open()
            self._choose(*choice)
            self._choice = choice
        self._set("RATE", 2 * manner.rate - 100)
        self._set("PITCH", max(-100, min(100, self._system_pitch + 2 * manner.pitch - 100)))
        self._set("VOLUME", 2 * manner.volume - 100)

    def voice_names(self, locale: str) -> list[str]:
        """The first call holds up the whole service, for about a second with eSpeak."""
        if self._voices is None:
            self._voices = []
            with suppress(BackendError):
                for module in self._send("LIST OUTPUT_MODULES"):
                    self._voices += self._voices_of(module)
            self._set("OUTPUT_MODULE", self._module)
        return list(voices_for(locale, self._voices))

    def close(self) -> None:
        if self._connection:
            _library().spd_close(self._connection)
        self._connection = None

    def _open(self) -> None:
        try:
            self._connection = _library().spd_open(b"klondike-qt", b"voice", None, _MODE_SINGLE)
        except OSError as error:
            raise BackendError from error
        self._module = self._get("OUTPUT_MODULE")
        self._system_pitch = int(self._get("PITCH") or 0)

    def _suits(self, manner: Manner) -> bool:
        """Whether the chosen voice is for the game's language."""
        if manner.voice and manner.voice_locale:
            return speaks(manner.voice_locale, manner.locale)
        return bool(manner.voice) and manner.voice in self.voice_names(manner.locale)

    def _choose(self, locale: str, voice: str) -> None:
        if not is_native(self._get("LANGUAGE"), locale):
            self._set("LANGUAGE", locale.replace("_", "-"))  # It may have a synthesiser of its own.
        name, _, module = voice.removesuffix(")").rpartition(" (")
        if name and module in self._send("LIST OUTPUT_MODULES"):
            self._set("OUTPUT_MODULE", module)
            self._set("SYNTHESIS_VOICE", name)
        self._module = self._get("OUTPUT_MODULE")
        if self._module == _ESPEAK != module and speaks("zh", locale):
            self._set("SYNTHESIS_VOICE", _ESPEAK_MANDARIN)

    def _voices_of(self, module: str) -> list[tuple[str, str]]:
        self._set("OUTPUT_MODULE", module)
        rows = [line.split("\t") for line in self._send("LIST SYNTHESIS_VOICES")]
        return [(f"{row[0]} ({module})", row[1]) for row in rows if len(row) > 1]

    def _get(self, name: str) -> str:
        return "".join(self._send(f"GET {name}"))

    def _set(self, name: str, value: object) -> None:
        self._send(f"SET SELF {name} {value}")

    def _send(self, command: str) -> list[str]:
        """The values in the reply. A command that the service refuses has none."""
        if not self._connection:
            raise BackendError
        line = " ".join(command.splitlines()) + "\r\n"
        reply = _library().spd_send_data(self._connection, line.encode(), _WAIT_FOR_REPLY)
        if not reply:
            raise BackendError
        lines = ctypes.string_at(reply).decode(errors="replace").splitlines()
        _library().free(reply)
        return [line[4:] for line in lines[:-1]]
