"""Random inputs: `python -m tests.benchmarks.monkey [COUNT [SEED]]`."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.monkey import run_monkey
from tests.player import Player


def main(count=100_000, seed=0):
    _application = QApplication(["monkey", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as folder:
        player, visits = Player(Path(folder)), Counter()
        troubles = run_monkey(player, count, seed, visits)
        player.close()
    print(f"{count} inputs: {len(troubles)} exceptions or Qt warnings")
    print(", ".join(f"{times} in {where}" for where, times in visits.most_common()))
    for text, times in Counter(troubles).items():
        print(f"{times} x {text}")
    return bool(troubles)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
