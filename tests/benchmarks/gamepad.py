"""What gamepads cost an idle game: `python -m tests.benchmarks.gamepad`.

The game runs on a private X server with its clock going, and is watched for 30 seconds.
"""

import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.player import QUIET, store_settings
from tests.rig import Desktop

SECONDS = 30
GAME = """
import sys, time
from klondike_qt.app import assembly, launch
start = assembly.App.start_gamepad

def start_and_press(app):
    began = time.thread_time()
    start(app)
    print(f"starting took {(time.thread_time() - began) * 1000:.0f} ms of CPU", flush=True)
    if sys.argv[1] == "plugged in":
        from klondike_qt.input.gamepad.virtual import VirtualGamepad
        VirtualGamepad()
        app.gamepad.devices.poll()
        app.gamepad.devices.pressed.emit("west", 0)

assembly.App.start_gamepad = start_and_press
launch.main(sys.argv[2:])
"""


def main():
    with tempfile.TemporaryDirectory() as folder, Desktop(folder, orca=False) as desk:
        for case in ("turned off", "none", "plugged in"):
            data = Path(folder, case)
            store_settings(data, QUIET | {"gamepad": case != "turned off"})
            desk.start([sys.executable, "-c", GAME, case, "--deal", "3", "--data-dir", data])
            if case != "plugged in":  # A key would end the gamepad's use.
                desk.do("space")
            time.sleep(6)
            process = psutil.Process(desk.program.pid)
            before = sum(process.cpu_times()[:2])
            time.sleep(SECONDS)
            share = (sum(process.cpu_times()[:2]) - before) / SECONDS
            started = [line for line in desk.log().splitlines() if line.startswith("starting")]
            print(f"Gamepad {case}: {share:.2%} CPU; {started[-1]}")


if __name__ == "__main__":
    main()
