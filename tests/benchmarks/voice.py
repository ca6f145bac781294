"""How soon the own voice starts and stops, with the real Speech Dispatcher and eSpeak NG.

python -m tests.benchmarks.voice [--rounds 10]
"""

import argparse
import sys
import tempfile
from statistics import median

from tests.player import QUIET, store_settings
from tests.rig import Desktop

TARGETS = {"F8 to sound": 1.0, "Ctrl to silence": 0.2, "The same after a search": 0.2}


def one_round(desk, data):
    """Seconds from starting xdotool, so they include its own time. Each round is a new game."""
    store_settings(data, QUIET | {"output": "reader"})
    desk.start([sys.executable, "-m", "klondike_qt", "--data-dir", data, "--deal", "3"])
    desk.do("F8")
    yield desk.wait_for_sound()[0].start
    for steps in (["b"], ["ctrl+f", "type:red", "Return", "b"]):
        for step in (*steps, "sleep:0.6", "Control_L"):
            desk.do(step)
        yield max([0, *(sound.end for sound in desk.wait_for_silence())])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    rounds = parser.parse_args().rounds
    with (
        tempfile.TemporaryDirectory() as folder,
        Desktop(folder, orca=False, real_voice=True) as desk,
    ):
        results = [list(one_round(desk, desk.folder / f"data{n}")) for n in range(rounds)]
    missed = False
    for (name, target), times in zip(TARGETS.items(), zip(*results, strict=True), strict=True):
        print(f"{name}: median {median(times):.2f} s, worst {max(times):.2f} s, target {target} s")
        missed |= median(times) > target
    return missed


if __name__ == "__main__":
    sys.exit(main())
