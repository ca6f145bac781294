"""Saving, start-up and the dialogs, with nothing stored and with 100,000 games and their moves.

Run with `python -m tests.benchmarks.storage`. It exits with 1 if a target is missed.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import median
from threading import Thread

from klondike_qt.engine import TURN, Game
from klondike_qt.storage.archive import Archive, read_archive, write_archive
from klondike_qt.storage.backup import Backup
from klondike_qt.storage.rows import steps_text
from klondike_qt.storage.store import Store
from tests.storage.samples import (
    fill,
    random_records,
    record,
    saved_game,
    unexpected,
    with_help_and_levels,
)

RECORDS, MOVES, SAVES = 100_000, 10_000, 1000
DIALOG_TARGET_MS = 100


def timed(job, *arguments):
    start = time.perf_counter()
    job(*arguments)
    return (time.perf_counter() - start) * 1000


def report(name, times):
    times = sorted(times)
    p99 = f"p99 {times[len(times) * 99 // 100]:7.2f}" if len(times) >= 100 else ""
    print(f"{name:<40} median {median(times):7.2f}  worst {times[-1]:7.2f}  {p99}")
    return median(times)


def as_fast(large, small):
    """Within what timing on a busy machine can tell apart."""
    return large <= small * 1.5 + 0.05


def start_up(*folders):
    """Each folder's median. They take turns, so that other load on the machine hits all alike."""
    times = {folder: [] for folder in folders}
    for folder in folders:
        store = Store(folder, unexpected)
        store.save(saved_game(100))
        store.close()
    for folder in folders * 101:
        start = time.perf_counter()
        store = Store(folder, unexpected)
        store.load()
        times[folder].append((time.perf_counter() - start) * 1000)
        store.close()
    return [report(f"open and load, {folder.name} store", times[folder]) for folder in folders]


def saving(folder, moves):
    """The median times to save a move, an undo and a redo, that far into a game."""
    store, start = Store(folder, unexpected), saved_game(0)
    long = Game.replay(1, start.game.options, [TURN] * moves)
    store.save(replace(start, game=long))
    times = {"move": [], "undo": [], "redo": []}
    for _ in range(SAVES):
        played = long.play(TURN)
        undone = played.undo()
        for taken, game in zip(times.values(), (played, undone, undone.redo()), strict=True):
            taken.append(timed(store.save, replace(start, game=game)))
    store.close()
    store = Store(folder, unexpected)
    report(f"load {moves} moves", [timed(store.load)])
    store.close()
    return [report(f"save {kind} after {moves} moves", taken) for kind, taken in times.items()]


def backing_up(folder):
    store, saved, times = Store(folder, unexpected), saved_game(0), []
    report("save with a record", [timed(store.save, saved, record()) for _ in range(200)])
    queries = {
        "one draw's statistics": lambda _win: store.statistics(3),
        "the same without assisted games": lambda _win: store.statistics(3, False),
        "the summary of a win": store.win_summary,
        "the awards of a win": store.awards_of,
        "all awards": lambda _win: store.awards(),
        "the daily results": lambda _win: store.daily_results(),
        "the Vegas balance": lambda _win: store.vegas_balance(3),
    }
    for name, query in queries.items():
        taken = []
        for win in (record() for _ in range(9)):
            store.save(saved, win)  # Or the store would remember its answer.
            taken.append(timed(query, win))
        report(name, taken)
    backup = Backup(store.path)
    backup.note_change()
    worker = Thread(target=backup.catch_up)
    worker.start()
    while worker.is_alive():
        saved = replace(saved, game=saved.game.play(TURN))
        times.append(timed(store.save, saved))
        time.sleep(0.002)
    report("save move while a backup is made", times)
    report("close, with its backup", [timed(store.close)])


def moving_house(folder, new_folder):
    old, new = Store(folder, unexpected), Store(new_folder, unexpected)
    file = new_folder / "export"
    jobs = {
        "export": lambda tell: write_archive(file, Archive(old.export(tell), {}), tell),
        "import": lambda tell: new.import_contents(read_archive(file, tell).contents, tell),
    }
    for name, job in jobs.items():
        times = [time.perf_counter()]
        report(name, [timed(job, lambda _share, times=times: times.append(time.perf_counter()))])
        gaps = [(b - a) * 1000 for a, b in pairwise([*times, time.perf_counter()])]
        report(f"{name}, between reports of progress", gaps)
    old.close()
    new.close()


def dialogs(folder):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import qInstallMessageHandler
    from PySide6.QtWidgets import QApplication, QPushButton

    from klondike_qt.dialogs.daily.dialog import DailyDialog
    from klondike_qt.dialogs.statistics.dialog import StatisticsDialog
    from tests.dialogs.checks import default_wording

    app = QApplication([])
    qInstallMessageHandler(lambda *_: None)
    window = QPushButton("Fonts and the style are loaded by the time a dialog opens")
    window.show()
    app.processEvents()

    def open_and_paint(kind, *arguments):
        store = Store(folder, unexpected)  # A new connection has nothing cached.
        start = time.perf_counter()
        dialog = kind(window, store, print, *arguments)
        dialog.open()
        app.processEvents()
        dialog.grab()
        taken = (time.perf_counter() - start) * 1000
        dialog.close()
        store.close()
        return taken

    def daily_dialog(parent, store, speak):
        return DailyDialog(parent, store, default_wording(), speak)

    times = [open_and_paint(StatisticsDialog, 3) for _ in range(9)]
    report("open the daily dialog", [open_and_paint(daily_dialog) for _ in range(9)])
    return report("open the statistics", times)


def main():
    print(f"Times in ms. The full store has {RECORDS} games, all draw three; 3650 are dailies.")
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        steps = steps_text(saved_game(130).game)
        fill(full, with_help_and_levels(random_records(RECORDS, draws=[3], dailies=3650)), steps)
        met = {
            "start-up": as_fast(*start_up(full, empty)),
            "statistics": dialogs(full) <= DIALOG_TARGET_MS,
            "saving": all(map(as_fast, saving(full, MOVES), saving(empty, 0))),
        }
        backing_up(full)
        moving_house(full, empty)
    for target, reached in met.items():
        print(f"{target}: {'met' if reached else 'MISSED'}")
    return not all(met.values())


if __name__ == "__main__":
    sys.exit(main())
