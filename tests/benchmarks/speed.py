"""Speed and memory, beside KPatience if it is installed: `python -m tests.benchmarks.speed`.

Everything runs on a private 1920x1080 X server. Launch and memory are measured from outside;
`in_the_game.py` measures the rest from inside a running game.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from PySide6.QtGui import QGuiApplication

from tests.rig import Desktop

LAUNCHES = 11
WIDTH, HEIGHT = 1920, 1080


def shows_cards(screen):
    """Whether some row of the screen crosses both the green table and white cards."""
    image = screen.grabWindow(0).toImage().scaled(WIDTH // 16, HEIGHT // 16)
    for y in range(0, image.height(), 2):
        row = [image.pixelColor(x, y) for x in range(image.width())]
        green = sum(c.green() > 1.25 * max(c.red(), c.blue(), 24) for c in row)
        if green >= 4 and sum(c.lightness() > 245 for c in row) >= 3:
            return True
    return False


def launch(desk, screen, command):
    """Seconds to the first face-up card on a table, and megabytes once it has settled."""
    started = time.perf_counter()
    process = desk.processes.spawn("program", command)
    while not shows_cards(screen):
        assert process.poll() is None and time.perf_counter() - started < 30, desk.log()
        time.sleep(0.01)
    seconds = time.perf_counter() - started
    time.sleep(3)
    megabytes = psutil.Process(process.pid).memory_info().rss / 2**20
    desk.processes.end("program")
    time.sleep(0.5)
    return seconds, megabytes


def main(*command):
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        programs = {"Klondike Qt": [*(command or [sys.executable, "-m", "klondike_qt"])]}
        programs["Klondike Qt"] += ["--data-dir", data]
        if kpat := shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games"):
            programs["KPatience"] = [kpat, "--gametype", "klondike"]
        with Desktop(folder, orca=False, screen=f"{WIDTH}x{HEIGHT}") as desk:
            watcher = QGuiApplication(
                ["watch", "-platform", "xcb", "-display", desk.env["DISPLAY"]]
            )
            runs = {name: [] for name in programs}
            for _ in range(LAUNCHES + 1):  # Taking turns. The first fills caches, and is dropped.
                for name, program in programs.items():
                    runs[name].append(launch(desk, watcher.primaryScreen(), program))
            medians = {}
            for name, (_, *results) in runs.items():
                medians[name], megabytes = map(statistics.median, zip(*results, strict=True))
                print(f"{name}: launch {medians[name] * 1000:.0f} ms, resident {megabytes:.0f} MB")
            if kpat:
                print(f"Launch: {medians['Klondike Qt'] / medians['KPatience']:.2f} x KPatience")
            watcher.shutdown()
            sys.stdout.flush()
            inside = [sys.executable, "-m", "tests.benchmarks.in_the_game", data]
            subprocess.run(inside, env=desk.env, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
