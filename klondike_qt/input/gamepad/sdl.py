"""The few functions of SDL 2 that find gamepads and read them. This needs no Qt."""

import ctypes
import struct
from collections.abc import Iterator
from ctypes import c_char_p, c_void_p
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

# Within the `sdl2dll` package, for Linux, Windows and macOS.
_FILES = ("dll/libSDL2-2.0.so", "dll/SDL2.dll", "dll/SDL2.framework/Versions/A/SDL2")
_HINTS = {
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # SDL knows nothing of Qt's windows.
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",  # South is south on Nintendo's too.
}
_GAMEPADS = 0x2000
_EVENT_BYTES = 56
_PLAIN_DOWN, _PLAIN_UP, _ADDED, _REMOVED = range(0x603, 0x607)
_AXIS, _DOWN, _UP = range(0x650, 0x653)

# In SDL's order.
BUTTONS = (
    *("south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick"),
    *("left_shoulder", "right_shoulder", "up", "down", "left", "right", "extra"),
    *("paddle_1", "paddle_2", "paddle_3", "paddle_4", "touchpad"),
)
AXES = ("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger")
AXIS_END = 32767


class SdlMissingError(Exception):
    """SDL is not installed, as on Windows on Arm."""


class Plugged(NamedTuple):
    """A device has come. `model` is an `SDL_GameControllerType`."""

    device: int
    name: str
    model: int


class Unplugged(NamedTuple):
    """A device has gone."""

    device: int


class Changed(NamedTuple):
    """A button is at 0 or 1, or an axis between -1 and 1."""

    device: int
    control: str
    value: float


def library_path() -> Path:
    package = find_spec("sdl2dll")  # Importing it would change the environment, and may warn.
    for folder in (package and package.submodule_search_locations) or ():
        for name in _FILES:
            if (path := Path(folder, name)).exists():
                return path
    raise SdlMissingError


@cache
def library() -> ctypes.CDLL:
    sdl = ctypes.CDLL(str(library_path()))
    for function in (sdl.SDL_JoystickOpen, sdl.SDL_GameControllerOpen):
        function.restype = c_void_p
    for function in (sdl.SDL_GetError, sdl.SDL_JoystickNameForIndex):
        function.restype = c_char_p
    return sdl


@cache
def _started() -> ctypes.CDLL:
    """It is never stopped: under Wine, a thread of its drivers could then crash the game."""
    sdl = library()
    for name, value in _HINTS.items():
        sdl.SDL_SetHint(name, value)
    if sdl.SDL_InitSubSystem(_GAMEPADS):
        raise OSError(sdl.SDL_GetError().decode(errors="replace"))
    return sdl


class Sdl:
    """SDL's gamepad system, running. It raises `SdlMissingError` or `OSError` if it cannot."""

    def __init__(self) -> None:
        self._sdl = _started()
        self._event = ctypes.create_string_buffer(_EVENT_BYTES)
        self._gamepads: dict[int, c_void_p] = {}
        # Devices whose layout SDL does not know, such as switch interfaces. Their buttons count.
        self._plain: dict[int, c_void_p] = {}
        while self._sdl.SDL_PollEvent(self._event):
            pass  # What happened while nobody listened is of no interest.
        self._unopened = list(range(self._sdl.SDL_NumJoysticks()))

    def close(self) -> None:
        for device in [*self._gamepads, *self._plain]:
            list(self._let_go(device))

    def has_news(self) -> bool:
        return bool(self._sdl.SDL_PollEvent(None))

    def read(self) -> Iterator[Plugged | Unplugged | Changed]:
        """What has happened since the last time."""
        while self._unopened:
            yield from self._open(self._unopened.pop(0))
        while self._sdl.SDL_PollEvent(self._event):
            kind, device, index, value = struct.unpack_from("I4xiB3xh", self._event)
            if kind == _ADDED:
                yield from self._open(device)
            elif kind == _REMOVED:
                yield from self._let_go(device)
            elif kind in (_DOWN, _UP) and index < len(BUTTONS):
                yield Changed(device, BUTTONS[index], kind == _DOWN)
            elif kind == _AXIS and index < len(AXES):
                yield Changed(device, AXES[index], value / AXIS_END)
            elif kind in (_PLAIN_DOWN, _PLAIN_UP) and device in self._plain:
                yield Changed(device, str(index + 1), kind == _PLAIN_DOWN)

    def _open(self, index: int) -> Iterator[Plugged]:
        sdl = self._sdl
        device, known = sdl.SDL_JoystickGetDeviceInstanceID(index), sdl.SDL_IsGameController(index)
        if device in self._gamepads or device in self._plain:
            return
        if handle := (sdl.SDL_GameControllerOpen if known else sdl.SDL_JoystickOpen)(index):
            (self._gamepads if known else self._plain)[device] = c_void_p(handle)
            name = (sdl.SDL_JoystickNameForIndex(index) or b"").decode(errors="replace")
            yield Plugged(device, name, sdl.SDL_GameControllerTypeForIndex(index))

    def _let_go(self, device: int) -> Iterator[Unplugged]:
        if device in self._gamepads:
            self._sdl.SDL_GameControllerClose(self._gamepads.pop(device))
            yield Unplugged(device)
        elif device in self._plain:
            self._sdl.SDL_JoystickClose(self._plain.pop(device))
            yield Unplugged(device)
