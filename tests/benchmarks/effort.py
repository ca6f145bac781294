"""Keys and spoken words over the won games: `python -m tests.benchmarks.effort [--orca GAMES]`."""

import argparse
import tempfile
from collections import Counter
from itertools import groupby
from pathlib import Path

from klondike_qt.app.application import Application
from klondike_qt.play import planning
from tests.by_ear.quick_player import QuickPlayer
from tests.games import WINS
from tests.player import X_KEYS, keys_to_play

_MOST_WORDS = 6.5


def word_count(heard):
    return len(heard.replace("|", " ").split())


def keys_of(win):
    return [key for keys in keys_to_play(win.after(0), win.moves) for key in keys]


def with_t(player, keys):
    """The same game, with T for a row of turns wherever it does not turn too far."""
    for key, row in groupby(keys):
        left = len(list(row))
        while left:
            fit = None
            if key == "Space" and planning.fitting_stops(
                player.position, player.controller.game.seen
            ):
                fit = planning.first_fit(player.position)
            turns = fit.turns if fit and 1 < fit.turns <= left else 1
            yield "T" if turns > 1 else key
            left -= turns


def count(player, wins, use_t=False):
    totals = Counter()
    for win in wins:
        player.begin(win.after(0))
        for key in with_t(player, keys_of(win)) if use_t else keys_of(win):
            totals.update(keys=1, words=word_count(player.press([key])))
            totals["turning"] += key in ("Space", "T")
        assert player.position.won
    return totals


def count_under_orca(wins):
    """Everything that Orca sends to the speech server, from the first key to the win."""
    from tests.end_to_end.conftest import GameDesktop
    from tests.rig import CUT

    totals = Counter()
    for win in wins:
        with tempfile.TemporaryDirectory() as folder, GameDesktop(Path(folder)) as desk:
            desk.start_game("--deal", win.deal, "--draw", win.draw)
            keys = keys_of(win)
            for number, key in enumerate(keys, 1):
                desk.do(X_KEYS.get(key, key))
                said = " ".join(desk.expect("You won" if number == len(keys) else "."))
                totals.update(keys=1, words=word_count(said.replace(CUT, "")))
    return totals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orca", type=int, default=0, help="play this many of draw 3 under Orca")
    by_draw = {draw: [win for win in WINS if win.draw == draw] for draw in (3, 1)}
    heard = by_draw[3][: parser.parse_args().orca]
    _application = Application(["effort", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as folder:
        player = QuickPlayer(Path(folder))
        part = count(player, heard)
        drawn = {draw: count(player, wins) for draw, wins in by_draw.items()}
        plain, turned = sum(drawn.values(), Counter()), count(player, WINS, True)
        player.close()
    card_moves = sum(move.card is not None for win in WINS for move in win.moves)
    print(f"{len(WINS)} games, {card_moves} card moves, {plain['keys']} keys")
    print(f"Keys per card move: {(plain['keys'] - plain['turning']) / card_moves:.2f} (target 2.0)")
    for draw, totals in drawn.items():
        words = totals["words"] / totals["keys"]
        print(f"Words per key in draw {draw}: {words:.2f} (target {_MOST_WORDS})")
    saved = plain["keys"] - turned["keys"]
    print(
        f"T saves {saved} keys: {saved / plain['turning']:.0%} of the turns, "
        f"{saved / plain['keys']:.0%} of all keys and "
        f"{1 - turned['words'] / plain['words']:.0%} of the words"
    )
    if heard:
        orca = count_under_orca(heard)
        print(
            f"In {len(heard)} games and {orca['keys']} keys, Orca says {orca['words']} "
            f"words ({orca['words'] / orca['keys']:.2f} a key); the count above has {part['words']}"
        )


if __name__ == "__main__":
    main()
