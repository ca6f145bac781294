"""SDL's virtual gamepad, with which the tests play and an installed game checks its SDL."""

from ctypes import c_int16, c_void_p

from .sdl import AXES, AXIS_END, BUTTONS, Changed, Sdl, library

_UNKNOWN_LAYOUT, _GAMEPAD = 0, 1


class VirtualGamepad:
    """It is plugged in when it is made. A `plain` one has no layout that SDL knows."""

    def __init__(self, plain: bool = False) -> None:
        sdl = self._sdl = library()
        kind = _UNKNOWN_LAYOUT if plain else _GAMEPAD
        index = sdl.SDL_JoystickAttachVirtual(kind, len(AXES), len(BUTTONS), 0)
        if index < 0:
            raise OSError(sdl.SDL_GetError().decode(errors="replace"))
        self._handle = c_void_p(sdl.SDL_JoystickOpen(index))
        for trigger in AXES[-2:]:
            self.set(trigger, 0)

    def set(self, control: str, value: float) -> None:
        if control in BUTTONS:
            self._sdl.SDL_JoystickSetVirtualButton(self._handle, BUTTONS.index(control), int(value))
        else:
            # A trigger rests at the low end of its axis.
            place = c_int16(round(AXIS_END * (2 * value - 1 if "trigger" in control else value)))
            self._sdl.SDL_JoystickSetVirtualAxis(self._handle, AXES.index(control), place)
        self._sdl.SDL_JoystickUpdate()

    def unplug(self) -> None:
        sdl = self._sdl
        device = sdl.SDL_JoystickInstanceID(self._handle)
        sdl.SDL_JoystickClose(self._handle)
        devices = map(sdl.SDL_JoystickGetDeviceInstanceID, range(sdl.SDL_NumJoysticks()))
        sdl.SDL_JoystickDetachVirtual(list(devices).index(device))


def check() -> int:
    """The exit status of `--check-controller`: 0 if a press comes through SDL."""
    sdl = Sdl()
    gamepad = VirtualGamepad()
    list(sdl.read())
    gamepad.set("south", 1)
    presses = [event.control for event in sdl.read() if isinstance(event, Changed) and event.value]
    gamepad.unplug()
    sdl.close()
    return 0 if "south" in presses else 1
