"""Kills the whole game at random moments, and checks what it had stored."""

import multiprocessing
import shutil
import time
from contextlib import suppress
from random import Random

from klondike_qt.storage.store import Store
from tests.games import WINS

_LEAVE_AFTER = 9  # Moves, in every second game; the others are played to the win.


def _win(index):
    return WINS[index % len(WINS)]


def _progress(store):
    """The number of the open game, from 0, and its moves."""
    saved = store.load()
    return len(store.records()) - saved.attempt.finished, saved.game.step.number


def _processes():
    """Where the system can fork, Qt and the game are imported only once."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.player", __name__])
    return context


def _kill_after(seconds, data):
    """Start the game, let it play that long, and return the last move that it announced."""
    context = _processes()
    listener, speaker = context.Pipe(duplex=False)
    game = context.Process(target=_play_for_ever, args=(data, speaker))
    game.start()
    speaker.close()
    announced = listener.recv()
    time.sleep(seconds)
    assert game.is_alive()
    game.kill()
    game.join()
    with listener, suppress(EOFError, OSError):
        while True:
            announced = listener.recv()
    return announced


def kill_repeatedly(folder, kills, seed, longest_play=0.7):
    """Returns how many games ended. Fails if an announced move is lost or a game miscounted."""
    random, data, faults, progress = Random(seed), folder / "data", [], (0, 0)
    for _ in range(kills):
        announced = _kill_after(random.uniform(0, longest_play), data)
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


def _play_for_ever(folder, speaker):
    from PySide6.QtWidgets import QApplication

    from klondike_qt.app.launch_request import LaunchRequest
    from tests.player import Player

    _application = QApplication(["game", "-platform", "offscreen"])
    player = Player(folder, LaunchRequest() if folder.exists() else LaunchRequest(WINS[0].deal))
    index = _progress(player.app.store)[0]
    player.app.log.kept.connect(
        lambda _text: speaker.send((index, player.controller.game.step.number))
    )
    while True:
        made = player.controller.game.step.number
        if player.position.won or (index % 2 and made == _LEAVE_AFTER):
            index += 1
            player.begin(_win(index).after(0))
        else:
            player.controller.make_move(_win(index).moves[made])
