"""Whether a screen reader runs, and which voice the player has chosen in macOS.

That Qt's accessibility is active proves little: a touch keyboard, a password manager or a window
tiler turns it on too.
"""

import sys
from functools import cache
from typing import Any

from PySide6.QtGui import QAccessible

from .listeners import listeners

_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000
_ZOOMTEXT_WINDOW = "ZXSPEECHWNDCLASS"


def screen_reader_runs(platform: str = sys.platform) -> bool:
    """It takes microseconds, so the answer is never remembered."""
    if platform == "win32":
        # A reader that crashes leaves the flag set, so someone must also have asked about us.
        return narrator_runs() or (QAccessible.isActive() and _windows_reader_runs())
    if platform == "darwin":
        return _voiceover_runs()
    return QAccessible.isActive() and bool(listeners.hear("Object:StateChanged:Focused"))


def _windows_reader_runs() -> bool:
    """NVDA, JAWS and most others set a system flag. ZoomText's voice has a hidden window."""
    import ctypes

    user32, flag = _library("user32.dll"), ctypes.c_int(0)
    user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.pointer(flag), 0)
    return bool(flag.value or user32.FindWindowW(_ZOOMTEXT_WINDOW, None))


def narrator_runs() -> bool:
    """Narrator does not set the flag, but it holds a named mutex."""
    kernel32 = _library("kernel32.dll")
    mutex = kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning")
    if mutex:
        kernel32.CloseHandle(mutex)
    return bool(mutex)


def _voiceover_runs() -> bool:
    """Asks `NSWorkspace`. Reaching out to VoiceOver itself would make it name the window."""
    from ctypes import c_bool, c_void_p

    workspace = _send(b"NSWorkspace", b"sharedWorkspace", c_void_p)
    return bool(_send(workspace, b"isVoiceOverEnabled", c_bool))


def macos_voice_name(locale: str) -> str:
    """The name of the system's voice for a language; empty if it has none."""
    from ctypes import c_char_p, c_void_p

    code = c_char_p(locale.replace("_", "-").encode())
    language = c_void_p(_send(b"NSString", b"stringWithUTF8String:", c_void_p, code))
    voice = _send(b"AVSpeechSynthesisVoice", b"voiceWithLanguage:", c_void_p, language)
    name: bytes | None = _send(_send(voice, b"name", c_void_p), b"UTF8String", c_char_p)
    return (name or b"").decode()


def _send(receiver: bytes | int | None, message: bytes, result: Any, *arguments: Any) -> Any:
    """Send an Objective-C message to an object, or to a class by its name."""
    from ctypes import CFUNCTYPE, c_char_p, c_void_p, cast

    runtime = _library("/usr/lib/libobjc.A.dylib")

    def call(function: Any, result: Any, *arguments: Any) -> Any:
        """On Apple's processors `objc_msgSend` needs the exact signature of each call."""
        return cast(function, CFUNCTYPE(result, *map(type, arguments)))(*arguments)

    if isinstance(receiver, bytes):
        receiver = call(runtime.objc_getClass, c_void_p, c_char_p(receiver))
    selector = call(runtime.sel_registerName, c_void_p, c_char_p(message))
    return call(runtime.objc_msgSend, result, c_void_p(receiver), c_void_p(selector), *arguments)


@cache
def _library(name: str) -> Any:
    import ctypes

    return ctypes.CDLL(name)  # 64-bit Windows has one calling convention, so this serves there too.
