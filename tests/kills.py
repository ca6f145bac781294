"""Kills the game at random moments, and checks what it had stored."""

import multiprocessing
import shutil
import time
from contextlib import suppress
from random import Random

from PySide6.QtWidgets import QApplication

from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.play.controller import Controller
from klondike_qt.play.events import Origin
from klondike_qt.play.session import Session, new_attempt
from klondike_qt.play.settings.preferences import Preferences
from klondike_qt.storage import backup
from klondike_qt.storage.preferences import PreferenceFile
from klondike_qt.storage.saved import SavedGame
from klondike_qt.storage.store import Store
from tests.games import WINS
from tests.player import Player

_LEAVE_AFTER = 9  # Moves, in every second game; the others are played to the win.


def whole_game(folder, announce):
    """The game with its window. A move is announced when it is put into words."""
    player = Player(folder, LaunchRequest() if folder.exists() else LaunchRequest(WINS[0].deal))
    player.controller.happened.connect(announce)  # After the presenter has had its turn.
    QApplication.instance().player = player  # Keeps it alive.
    return player.controller


def game_without_window(folder, announce):
    """It starts in a tenth of the time, and makes backups often enough to be killed in them."""
    backup.FIRST_DELAY = backup.LATER_DELAY = 0.005
    store = Store(folder, _unexpected)
    session = Session(store, store.load() or SavedGame(_win(0).after(0), new_attempt(), 0.0))
    controller = Controller(session, Preferences(PreferenceFile(folder, _unexpected)), None)
    controller.happened.connect(announce)
    return controller


def kill_repeatedly(folder, kills, seed, start=whole_game, most_moves=50):
    """Returns how many games ended. Fails if an announced move is lost or a game miscounted."""
    random, data, progress = Random(seed), folder / "data", (0, 0)
    for _ in range(kills):
        announced = _kill_after(random.randint(1, most_moves), random.uniform(0, 0.01), start, data)
        # Look at a copy, so that the next start does its own recovery.
        shutil.rmtree(folder / "copy", ignore_errors=True)
        store = Store(shutil.copytree(data, folder / "copy"), _unexpected)
        records, saved = store.records(), store.load()
        before, progress = progress, (len(records) - saved.attempt.finished, saved.game.step.number)
        assert progress >= max(announced, before)
        assert saved.game.position == _win(progress[0]).after(progress[1]).position
        results = [(record.deal, record.options.draw, record.won) for record in records]
        assert results == [(*_win(n)[:2], n % 2 == 0) for n in range(len(results))]
        store.close()
    return progress[0]


def _win(index):
    return WINS[index % len(WINS)]


def _unexpected(fault):
    raise AssertionError(fault)


def _processes():
    """Where the system can fork, Qt and the game are imported only once."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    return context


def _kill_after(moves, seconds, start, data):
    """Kill the game that long after so many moves. Returns the last game and move it announced."""
    context = _processes()
    listener, speaker = context.Pipe(duplex=False)
    game = context.Process(target=_play_for_ever, args=(start, data, speaker), daemon=True)
    game.start()
    speaker.close()
    for _ in range(moves):
        assert listener.poll(60), "the game announces nothing"
        announced = listener.recv()
    time.sleep(seconds)
    assert game.is_alive()
    game.kill()
    game.join()
    with listener, suppress(EOFError, OSError):
        while True:
            announced = listener.recv()
    return announced


def _play_for_ever(start, folder, speaker):
    _application = QApplication(["game", "-platform", "offscreen"])
    controller = start(folder, lambda _what: speaker.send((index, controller.game.step.number)))
    store = controller.session.store
    ended = sum(store.statistics(draw).played for draw in (1, 3))
    index = ended - controller.session.attempt.finished
    while True:
        made = controller.game.step.number
        if controller.position.won or (index % 2 and made == _LEAVE_AFTER):
            index += 1
            controller.begin(_win(index).after(0), Origin.CHOSEN)
        else:
            controller.make_move(_win(index).moves[made])
