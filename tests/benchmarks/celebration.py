"""Frames of the celebration in full screen: `python -m tests.benchmarks.celebration`.

It runs the whole game, win panel included, on a private 1920x1080 X server. A frame is timed from
setting the animation's clock until Qt has painted it and handed it to the server.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.app.application import Application
from klondike_qt.board.celebration.shows import SHOWS
from klondike_qt.play import settings
from tests.games import WINS
from tests.player import Player
from tests.rig import Desktop

ROUNDS = 3
FRAME_MS = 16


def celebrate(player):
    """The wall-clock and processor seconds of each frame."""
    table, frames = player.board.table, []
    player.begin(WINS[0].after(0))
    for move in WINS[0].moves:
        player.controller.make_move(move)
    player.wait_until(lambda: table.celebration)
    animation = table.motion.animation
    animation.pause()
    for now in range(0, animation.duration(), FRAME_MS):
        started = time.perf_counter(), time.process_time()
        animation.setCurrentTime(now)
        QApplication.processEvents()
        QApplication.processEvents()  # The first only schedules the painting.
        frames.append((time.perf_counter() - started[0], time.process_time() - started[1]))
        time.sleep(0.004)  # The server copies the frame, as it would between real frames.
    table.stop()
    return frames


def measure(folder):
    _application = Application(["celebration"])
    player = Player(Path(folder))
    player.window.showFullScreen()
    QTest.qWait(1000)
    print(f"Board: {player.board.width()}x{player.board.height()}")
    for kind in SHOWS:
        player.preferences[settings.CELEBRATION] = kind
        report(kind, [frame for _ in range(ROUNDS) for frame in celebrate(player)])
    player.close()


def report(kind, frames):
    for name, seconds in zip(("wall clock", "processor"), zip(*frames, strict=True), strict=True):
        cuts = [cut * 1000 for cut in statistics.quantiles(seconds, n=100)]
        print(
            f"Frame of the {kind}, {name}: {cuts[94]:.1f} ms at the 95th percentile "
            f"(target 8), median {cuts[49]:.1f}, longest {max(seconds) * 1000:.1f}"
        )


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Desktop(folder, orca=False, screen="1920x1080") as desk,
    ):
        inside = [sys.executable, "-m", "tests.benchmarks.celebration", Path(folder, "data")]
        subprocess.run(inside, env=desk.env, check=True)


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else main()
