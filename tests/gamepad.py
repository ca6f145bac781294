"""Plays the game with SDL's virtual gamepad.

As a program it is the game, with a gamepad that follows the lines added to a file:

    python -m tests.gamepad FILE [the game's arguments]

A line is `plug`, `unplug`, or the name of a button to press.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from klondike_qt.app import launch
from klondike_qt.app.assembly import App
from klondike_qt.input.gamepad.sdl import library
from klondike_qt.input.gamepad.virtual import VirtualGamepad

needs_sdl = pytest.mark.skipif(not find_spec("sdl2dll"), reason="Windows on Arm has no SDL")


def unplug_all():
    """SDL runs until the process ends, so one test's gamepads would be there in the next."""
    sdl = library()
    for index in reversed(range(sdl.SDL_NumJoysticks())):
        sdl.SDL_JoystickDetachVirtual(index)


class Hands:
    """A gamepad that is plugged into a `Player`'s game."""

    def __init__(self, player, plain=False):
        self.player = player
        if player.app.gamepad is None:
            player.app.start_gamepad()
        self.device = VirtualGamepad(plain)
        self.settle()

    def settle(self):
        self.player.app.gamepad.devices.poll()
        self.player.settle()

    def set(self, control, value):
        self.device.set(control, value)
        self.settle()

    def press(self, buttons):
        """Returns what was heard, with a bar between utterances."""
        self.player.listener.heard.clear()
        for button in buttons.split():
            self.device.set(button, 1)
            self.device.set(button, 0)
            self.settle()
        return " | ".join(self.player.listener.heard)


def send(file, line):
    """Give a line to the game that runs as this program."""
    with Path(file).open("a") as lines:
        print(line, file=lines)


def main(file, *arguments):
    start, devices = App.start_gamepad, []

    def follow(lines):
        for line in lines.read().split():
            if line == "plug":
                devices.append(VirtualGamepad())
            elif line == "unplug":
                devices.pop().unplug()
            else:
                devices[-1].set(line, 1)
                devices[-1].set(line, 0)

    with Path(file).open() as lines:

        def start_and_follow(app):
            start(app)
            timer = QTimer(app)
            timer.timeout.connect(lambda: follow(lines))
            timer.start(50)

        App.start_gamepad = start_and_follow
        return launch.main(arguments)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
