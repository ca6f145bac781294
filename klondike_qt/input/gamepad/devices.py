"""Watching the gamepads: their coming and going, and their presses while our window is active."""

import math
import time
from collections import defaultdict
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from .sdl import Changed, Plugged, Sdl, Unplugged

# SDL has to be asked, and each waking costs. So it is asked often only while somebody plays.
_PLAYING_MS, _RESTING_MS, _SEARCHING_MS = 16, 80, 1000
_RESTS_AFTER_SECONDS = 3
# The gap between the two keeps a trembling stick or trigger from pressing again and again.
_PRESSED_BEYOND, _RELEASED_WITHIN = 0.6, 0.35
_STICK = {"left_x": ("left", "right"), "left_y": ("up", "down")}
_UNUSED = ("right_x", "right_y")


class _Hand:
    """What is held on one device. The left stick is a second D-pad, one direction at a time."""

    def __init__(self) -> None:
        self._buttons: set[str] = set()
        self._stick = dict.fromkeys(_STICK, 0.0)
        self._pushed = ""

    @property
    def held(self) -> set[str]:
        return self._buttons | ({self._pushed} if self._pushed else set())

    def follow(self, control: str, value: float) -> None:
        if control in _STICK:
            self._stick[control] = value
            axis, most = max(self._stick.items(), key=lambda item: abs(item[1]))
            direction = _STICK[axis][most > 0]
            # Rolling into a diagonal is no new press, but a flick to the other side is.
            opposite = self._pushed in _STICK[axis] and direction != self._pushed
            if opposite or abs(most) < _RELEASED_WITHIN:
                self._pushed = ""
            if abs(most) > _PRESSED_BEYOND and not self._pushed:
                self._pushed = direction
        elif value > _PRESSED_BEYOND and control not in _UNUSED:
            self._buttons.add(control)
        elif value < _RELEASED_WITHIN:
            self._buttons.discard(control)


class Devices(QObject):
    """All gamepads act as one. It raises what `Sdl` raises."""

    pressed = Signal(str, int)  # The button, and the model of its device.
    plugged = Signal(bool)  # In or out. Those that are there from the start give no signal.

    def __init__(self, pause_ms: Callable[[], int], parent: QObject) -> None:
        """A button does nothing if it is pressed again within `pause_ms` of being let go."""
        self._sdl = Sdl()
        super().__init__(parent)
        self._pause_ms = pause_ms
        self._last_button, self._released_at = "", -math.inf
        self.connected: dict[int, Plugged] = {}
        self._hands: defaultdict[int, _Hand] = defaultdict(_Hand)
        self._pressed_at = -math.inf
        self._attended = False
        self._pace = 0
        self.timer = QTimer(self)
        self.timer.timeout.connect(self._tick)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.focusWindowChanged.connect(self._on_focus)
        self.poll()

    def close(self) -> None:
        self.timer.timeout.disconnect()
        self._sdl.close()
        self.deleteLater()

    def is_held(self, button: str) -> bool:
        return self._attended and any(button in hand.held for hand in self._hands.values())

    def poll(self) -> None:
        """What was pressed while another program had the focus is read, and dropped."""
        was_attended, self._attended = self._attended, QGuiApplication.focusWindow() is not None
        events = list(self._sdl.read())  # All at once, since a press may close SDL.
        for event in events:
            match event:
                case Plugged(device):
                    self.connected[device] = event
                    self.plugged.emit(True)
                case Unplugged(device):
                    self.connected.pop(device, None)
                    self._hands.pop(device, None)
                    self.plugged.emit(False)
                case Changed(device) if device in self.connected:
                    self._on_change(event, acts=was_attended and self._attended)
        self._set_pace()

    def _tick(self) -> None:
        """At rest, one call of SDL is all that a tick costs."""
        if self._pace != _RESTING_MS or self._sdl.has_news():
            self.poll()

    def _on_change(self, change: Changed, acts: bool) -> None:
        hand = self._hands[change.device]
        before = hand.held
        hand.follow(change.control, change.value)
        now = time.monotonic()
        if self._last_button in before - hand.held:
            self._released_at = min(self._released_at, now)
        for button in hand.held - before if acts else ():
            too_soon = 0 <= now - self._released_at < self._pause_ms() / 1000
            if not (too_soon and button == self._last_button):
                self._last_button, self._pressed_at, self._released_at = button, now, math.inf
                self.pressed.emit(button, self.connected[change.device].model)

    def _set_pace(self) -> None:
        playing = time.monotonic() < self._pressed_at + _RESTS_AFTER_SECONDS
        pace = _PLAYING_MS if playing else _RESTING_MS if self.connected else _SEARCHING_MS
        if not self._attended:
            self.timer.stop()
        elif pace != self._pace:
            self.timer.start(pace)
        self._pace = pace if self._attended else 0

    def _on_focus(self) -> None:
        self._pace = 0
        self.timer.start(0)
