"""Kills the whole game at random moments. Run as a module, it is the game that gets killed."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from klondike_qt.storage.store import Store
from tests.games import WINS

ROOT = Path(__file__).parents[1]
_LEAVE_AFTER = 9  # Moves, in every second game; the others are played to the win.


def _win(index):
    return WINS[index % len(WINS)]


def _progress(store):
    """The number of the open game, from 0, and its moves."""
    saved = store.load()
    return len(store.records()) - saved.attempt.finished, saved.game.step.number


def kill_repeatedly(folder, kills, seed):
    """Returns how many games ended. Fails if an announced move is lost or a game miscounted."""
    random, data, faults, progress = Random(seed), folder / "data", [], (0, 0)
    for _ in range(kills):
        command = [sys.executable, "-m", "tests.kills", data]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
            first = game.stdout.readline()
            time.sleep(random.uniform(0, 0.7))
            assert game.poll() is None
            game.kill()
            announced = tuple(map(int, (first + game.stdout.read()).splitlines()[-1].split()))
        # Look at a copy, so that the next start does its own recovery.
        shutil.rmtree(folder / "copy", ignore_errors=True)
        store = Store(shutil.copytree(data, folder / "copy"), faults.append)
        assert _progress(store) >= max(announced, progress)
        index, moves = progress = _progress(store)
        assert store.load().game.position == _win(index).after(moves).position
        results = [(record.deal, record.options.draw, record.won) for record in store.records()]
        assert results == [(*_win(n)[:2], n % 2 == 0) for n in range(len(results))]
        store.close()
    assert not faults
    return progress[0]


def _play_for_ever(folder):
    from PySide6.QtWidgets import QApplication

    from klondike_qt.app.launch_request import LaunchRequest
    from tests.player import Player

    _application = QApplication(["game", "-platform", "offscreen"])
    player = Player(folder, LaunchRequest() if folder.exists() else LaunchRequest(WINS[0].deal))
    index = _progress(player.app.store)[0]
    player.app.log.kept.connect(
        lambda _text: print(index, player.controller.game.step.number, flush=True)
    )
    while True:
        made = player.controller.game.step.number
        if player.position.won or (index % 2 and made == _LEAVE_AFTER):
            index += 1
            player.begin(_win(index).after(0))
        else:
            player.controller.make_move(_win(index).moves[made])


if __name__ == "__main__":
    _play_for_ever(Path(sys.argv[1]))
