"""Speed and memory, beside KPatience if it is installed: `python -m tests.benchmarks.speed`.

An installed command may follow, such as /usr/bin/klondike-qt, to have its launch timed too.
Everything runs on a private 1920x1080 X server. Launch and memory are measured from outside;
`in_the_game.py` measures the rest from inside a running game.
"""

import compileall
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

from klondike_qt.paths import IMPORT_ROOT
from tests.games import WINS
from tests.player import X_KEYS, keys_to_play
from tests.rig import Desktop

LAUNCHES = 13
WIDTH, HEIGHT = 1920, 1080


def shows_table(screen):
    """Whether the middle row of the screen crosses a green table.

    Ours comes with its cards in the same frame. KPatience then deals, which is not counted.
    """
    image = screen.grabWindow(0, 0, HEIGHT // 2, WIDTH, 1).toImage()
    row = [image.pixelColor(x, 0) for x in range(0, image.width(), 16)]
    return sum(c.green() > 1.25 * max(c.red(), c.blue(), 24) for c in row) >= 4


def launch(desk, screen, command):
    """Seconds to a drawn table, and megabytes once it has settled."""
    started = time.perf_counter()
    process = desk.processes.spawn("program", command)
    while not shows_table(screen):
        assert process.poll() is None and time.perf_counter() - started < 30, desk.log()
        time.sleep(0.004)
    seconds = time.perf_counter() - started
    time.sleep(2)
    megabytes = resident(process)
    desk.processes.end("program")
    time.sleep(0.5)
    return seconds, megabytes


def after_a_game(desk, command, full_screen):
    win = WINS[0]
    desk.start([*command, "--deal", str(win.deal), "--draw", str(win.draw)])
    if full_screen:
        desk.do("f")
    keys = [X_KEYS.get(key, key) for keys in keys_to_play(win.after(0), win.moves) for key in keys]
    desk.run("xdotool", "key", "--delay", "60", *keys)
    time.sleep(10)  # Until the celebration is over.
    desk.find("You won")
    return resident(desk.program)


def resident(process):
    return psutil.Process(process.pid).memory_info().rss / 2**20


def main(*command):
    compileall.compile_dir(IMPORT_ROOT / "klondike_qt", quiet=1)  # As installing does.
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        programs = {"Klondike Qt": [sys.executable, "-m", "klondike_qt", "--data-dir", data]}
        if command:
            programs["Installed"] = [*command, "--data-dir", data]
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
            for name in medians if kpat else ():
                print(f"{name}: launch {medians[name] / medians['KPatience']:.2f} x KPatience")
            watcher.shutdown()
            for size, full_screen in (("default size", False), ("full screen", True)):
                megabytes = after_a_game(desk, programs["Klondike Qt"], full_screen)
                print(f"Resident after a whole game, {size}: {megabytes:.0f} MB")
            desk.processes.end("program")
            sys.stdout.flush()
            inside = [sys.executable, "-m", "tests.benchmarks.in_the_game", data]
            subprocess.run(inside, env=desk.env, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
