"""Is the board known from speech alone? `python -m tests.benchmarks.by_ear [GAMES]`."""

import random
import sys
import tempfile
from pathlib import Path

from klondike_qt.app.application import Application
from klondike_qt.engine import Game
from klondike_qt.play import settings
from klondike_qt.play.settings.values import Verbosity
from tests.by_ear.listener import Listener
from tests.by_ear.quick_player import QuickPlayer
from tests.games import EVERY_RULE_SET

ACTIONS_A_GAME = 100


def main(games=200):
    _application = Application(["by_ear", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as folder:
        player = QuickPlayer(Path(folder))
        for verbosity in Verbosity:
            player.preferences[settings.VERBOSITY] = verbosity
            listener = Listener(player, random.Random(verbosity.value))
            for number in range(int(games)):
                player.preferences[settings.AUTO_SEND] = number % 5 == 4
                options = EVERY_RULE_SET[number % len(EVERY_RULE_SET)]
                listener.play(Game.new(number, options), ACTIONS_A_GAME)
            counts = listener.counts
            questions = {name: count for name, count in counts.items() if " " in name}
            keys = counts.total() - sum(questions.values())
            print(f"{verbosity}: the board was right after each of {keys} keys in {games} games")
            print("  " + ", ".join(f"{counts[key]} × {key}" for key in ("U", "T", "Shift+H")))
            print(
                "  " + (", ".join(f"{n} {name}" for name, n in questions.items()) or "no questions")
            )
        player.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
