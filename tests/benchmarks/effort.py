"""Keys and spoken words over the won games: `python -m tests.benchmarks.effort`."""

import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.games import WINS
from tests.player import Player, keys_to_play


def main():
    _application = QApplication(["effort", "-platform", "offscreen"])
    card_moves = card_keys = all_keys = words = focus_reports = 0
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder))
        for win in WINS:
            player.begin(win.after(0))
            for move, keys in zip(win.moves, keys_to_play(win.after(0), win.moves), strict=True):
                words += len(player.press(keys).replace("|", "").split())
                focus_reports += sum(text[-1] not in ".!" for text in player.listener.heard)
                all_keys += len(keys)
                card_moves += move.card is not None
                card_keys += len(keys) * (move.card is not None)
            assert player.position.won
        player.close()
    print(f"{len(WINS)} games, {card_moves} card moves, {all_keys} keys")
    print(f"Keys per card move: {card_keys / card_moves:.2f} (target 2.0)")
    print(f"Words per key: {words / all_keys:.2f} (target 10)")
    print(f"With a reader's 'push button': {(words + 2 * focus_reports) / all_keys:.2f}")


if __name__ == "__main__":
    main()
