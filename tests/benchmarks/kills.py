"""Kills during play, and mishaps to the data folder: `python -m tests.benchmarks.kills [KILLS]`."""

import sys
import tempfile
from pathlib import Path

from klondike_qt.storage import backup
from tests.kills import kill_repeatedly
from tests.storage.test_no_record_is_lost import Computer

KILLS, ROUND, SEQUENCES, STEPS = 2000, 100, 300, 40


def main():
    kills = int(sys.argv[1]) if sys.argv[1:] else KILLS
    with tempfile.TemporaryDirectory() as folder:
        for done in range(0, kills, ROUND):
            more = min(ROUND, kills - done)
            games = kill_repeatedly(Path(folder), more, seed=done, longest_play=0.2)
            print(f"{done + more} kills over {games} games", flush=True)
    print("No announced move was lost, and each game was counted once")
    backup.FIRST_DELAY = 600
    for seed in range(SEQUENCES):
        with tempfile.TemporaryDirectory() as folder:
            Computer(Path(folder), seed).run(STEPS)
    print(f"{SEQUENCES} sequences of {STEPS} actions and mishaps: no record dropped or hidden")


if __name__ == "__main__":
    main()
