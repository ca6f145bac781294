"""Plays into a store until it is killed, printing each move's number once it is saved."""

import sys
from pathlib import Path

from klondike_qt.engine import TURN, Game
from klondike_qt.storage import backup
from klondike_qt.storage.saved import Attempt, SavedGame
from klondike_qt.storage.store import Store
from tests.storage.samples import record, unexpected

MOVES_A_GAME = 7


def moves_made(saved):
    return saved.game.number * MOVES_A_GAME + saved.game.step.number if saved else 0


def main():
    backup.FIRST_DELAY = backup.LATER_DELAY = 0  # So that kills land in backups too.
    print(0, flush=True)
    store = Store(Path(sys.argv[1]), unexpected)
    saved = store.load()
    game = saved.game if saved else Game.new(0)
    while True:
        game, ended = game.play(TURN), None
        if game.step.number == MOVES_A_GAME:
            ended, game = record(key=str(game.number), deal=game.number), Game.new(game.number + 1)
        saved = SavedGame(game, Attempt(str(game.number)), 0)
        store.save(saved, ended)
        print(moves_made(saved), flush=True)


if __name__ == "__main__":
    main()
