import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from tests.storage.writer import MOVES_A_GAME, moves_made

ROOT = Path(__file__).parents[2]


def test_kills_lose_no_saved_move_and_count_each_game_once(tmp_path, open_store, faults, kills=9):
    random, folder, made = Random(4), tmp_path / "data", 0
    for kill in range(kills):
        command = [sys.executable, "-m", "tests.storage.writer", folder]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as writer:
            # Some kills land while it opens the store; the rest wait for a first move.
            lines = [writer.stdout.readline() for _ in range(2 if kill % 3 else 1)]
            time.sleep(random.uniform(0, 0.05 if kill % 3 else 0.005))
            assert writer.poll() is None
            writer.kill()
            announced = max(made, *map(int, lines + writer.stdout.read().split()))
        # Look at a copy, so that the next writer does its own recovery.
        folder.mkdir(exist_ok=True)
        store = open_store(shutil.copytree(folder, tmp_path / str(kill)))
        made = moves_made(store.load())
        assert made - announced in (0, 1)
        assert [record.deal for record in store.records()] == list(range(made // MOVES_A_GAME))
        assert not store.can_restore
    assert made > MOVES_A_GAME
    assert not faults
