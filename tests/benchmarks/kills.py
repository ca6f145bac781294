"""200 kills during play: `python -m tests.benchmarks.kills`."""

import tempfile
from pathlib import Path

from tests.kills import kill_repeatedly

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        games = kill_repeatedly(Path(folder), kills=200, seed=200)
    print(f"200 kills over {games} games: no announced move lost, each game counted once")
