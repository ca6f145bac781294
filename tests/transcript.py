"""Everything that a listener hears in a game: `python -m tests.transcript de`."""

import os
import sys
import tempfile
from pathlib import Path

from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.play import commands, settings
from tests.games import WINS
from tests.player import Player, keys_to_play

WIN = WINS[0]
ASKING = (
    "B M C O S S I Space Space S S W W Up Return Esc Q 4 4 P Return 5 1 8 W Return Esc U U U R U "
    "2 P U 8 8 Left Up Home Home A U Ctrl+P Ctrl+P Ctrl+K P Esc"
)


def listen(player):
    """Yields each key with what it says: questions, mistakes and hints, then a whole win."""
    for key in ASKING.split():
        yield key, player.press(key)
    for key in ("H", "V"):
        player.press(key)
        player.wait_until(lambda: player.listener.heard)
        yield key, " | ".join(player.listener.heard)
    player.press("Ctrl+R Return")
    yield "Ctrl+R", player.message
    for number, keys in enumerate(keys_to_play(player.controller.game, WIN.moves)):
        for key in keys:
            yield key, player.press(key)
        if number % 60 == 59:
            yield from ((key, player.press(key)) for key in "BM")
    player.preferences[settings.FAIR_HINTS] = True
    player.controller.run(commands.GUIDE)
    yield "guide", player.message
    for key in ("Right", "1", "Return", "8", "2", "P", "Space", "M", *["H", "Shift+H"] * 12):
        yield key, player.press(key)
    for setting, value in ((settings.VERBOSITY, "learning"), (settings.SHORT_NAMES, True)):
        player.preferences[setting] = value
        yield from ((key, player.press(key)) for key in ("7", "Return", "Esc", "Space", "H"))


def main(language):
    from PySide6.QtWidgets import QApplication

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application, told = QApplication([]), set()
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder), LaunchRequest(WIN.deal, draw=WIN.draw, language=language))
        for key, heard in listen(player):
            if heard not in told:
                told.add(heard)
                print(f"{key:8}{heard}")
        player.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
