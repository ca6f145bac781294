"""How long the window stops for a deck or a picture: `python -m tests.benchmarks.decks [DECK ...]`.

It runs the whole game in full screen on a private 1920x1080 X server, with Settings open. A stop is
the time between two ticks of a timer that asks for one every millisecond.
"""

import gzip
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from klondike_qt.app.application import Application
from klondike_qt.engine import Pile
from klondike_qt.play import commands, settings
from tests.board.art.files.made import deck_folder, svg, write
from tests.games import CASES, WINS
from tests.player import Player
from tests.rig import Desktop

INSIDE = "--inside"


def photograph(path, width, height):
    noise = random.Random(0).randbytes(3 * 400 * 300)
    image = QImage(noise, 400, 300, QImage.Format.Format_RGB888)
    image.scaled(width, height).save(str(path))
    return path


def choices(folder, decks):
    table, deck = settings.TABLE_PICTURE, settings.DECK_FILE
    yield table, photograph(folder / "4K.png", 3840, 2160)
    yield table, photograph(folder / "54-megapixels.png", 9000, 6000)
    yield settings.BACK_PICTURE, photograph(folder / "24-megapixels.jpg", 6000, 4000)
    yield table, CASES / "picture-blurred.svg"
    yield table, CASES / "picture-nested-use.svg"
    yield table, write(folder / "400-MB.svgz", gzip.compress(svg(" " * 400_000_000), 1))
    yield deck, write(folder / "30-MB.svgz", gzip.compress(svg('<path d="M0 0h9"/>' * 1_700_000)))
    yield deck, deck_folder(folder / "folder", size=(500, 700))
    yield from ((deck, path) for path in (CASES / "deck-clip.svg", *decks))


def report(name, action, busy=lambda: False):
    """The longest stop, by the clock and in the thread's processor time."""
    ticks, loop, timer = [], QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    done = []

    def tick():
        ticks.append((time.perf_counter(), time.thread_time()))
        if len(ticks) == 1:
            action()
        elif not busy():
            done.append(ticks[-1][0])
            if len(done) == 200:  # By then the result has been painted.
                loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    clock, processor = (
        max(b - a for a, b in pairwise(each)) * 1000 for each in zip(*ticks, strict=True)
    )
    print(
        f"{name}: longest stop {clock:.0f} ms, {processor:.0f} ms of processor time; "
        f"done after {done[0] - ticks[0][0]:.1f} s",
        flush=True,
    )


def measure(folder, decks):
    _application = Application(["decks"])
    player = Player(folder / "data")
    player.window.showFullScreen()
    games = (WINS[0].after(moves) for moves in range(len(WINS[0].moves)))
    player.begin(max(games, key=cards_showing))
    player.controller.run(commands.APPEARANCE)
    QTest.qWait(2000)
    print(f"{cards_showing(player.controller.game)} cards are face up in the columns.")
    appearance, dialog = player.app.appearance, player.dialog
    appearance.refused.connect(lambda _title, why: print(f"  {why}"))
    report("A built-in deck", partial(player.preferences.__setitem__, settings.DECK, "dark"))
    for setting, path in choices(folder, decks):
        file = appearance.file(setting)
        report(path.name, partial(file.choose, path), lambda file=file: file.busy)
        if player.dialog is not dialog:
            player.dialog.reject()
    dialog.reject()
    report("Leaving full screen", player.window.showNormal)
    player.close()


def cards_showing(game):
    return sum(len(game.position.face_up(pile)) for pile in Pile if pile.is_column)


def main(decks):
    with (
        tempfile.TemporaryDirectory() as folder,
        Desktop(folder, orca=False, screen="1920x1080") as desk,
    ):
        inside = [sys.executable, "-m", "tests.benchmarks.decks", INSIDE, folder, *decks]
        subprocess.run(inside, env=desk.env, check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == [INSIDE]:
        measure(Path(sys.argv[2]), list(map(Path, sys.argv[3:])))
    else:
        main(sys.argv[1:])
