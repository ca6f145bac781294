"""Kills during play, and mishaps to the data folder: `python -m tests.benchmarks.kills`."""

import tempfile
from pathlib import Path

from klondike_qt.storage import backup
from tests.kills import game_without_window, kill_repeatedly, whole_game

SEQUENCES, STEPS = 300, 40


def kill(times, what, start):
    with tempfile.TemporaryDirectory() as folder:
        games = kill_repeatedly(Path(folder), times, 200, start, most_moves=20)
    print(f"{times} kills of {what}, over {games} games:", end=" ")
    print("no announced move lost, each game counted once", flush=True)


def mishaps():
    # Imported here, since each killed process imports this module again.
    from tests.storage.test_no_record_is_lost import Computer

    backup.FIRST_DELAY = 600
    for seed in range(SEQUENCES):
        with tempfile.TemporaryDirectory() as folder:
            Computer(Path(folder), seed).run(STEPS)
    print(f"{SEQUENCES} sequences of {STEPS} actions and mishaps: no record dropped or hidden")


if __name__ == "__main__":
    kill(2000, "the game without its window", game_without_window)
    mishaps()
    kill(200, "the whole game", whole_game)
