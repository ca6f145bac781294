"""Fuzzes the readers, and checks that their time grows in proportion to a text's size.

python -m tests.benchmarks.readers [--inputs 20000]
"""

import argparse
import sys
import time
from contextlib import suppress
from random import Random

from klondike_qt.engine import (
    MAX_FILE_BYTES,
    TURN,
    Game,
    IllegalMoveError,
    NotationError,
    format_game,
    parse_game,
)
from klondike_qt.storage.game_files import find_game
from tests.engine.formats.fuzz import PIECES, READERS, damaged, read_or_refuse
from tests.engine.formats.samples import kpatience_save

GAME = "klondike-qt game 1\ndeal: 3\nmoves: "
OPENINGS = ["", GAME, GAME + "D\n\nBye ", "klondike-qt game 1 deal: ", "Talon: AC ", "cards:"]
OPENINGS += ['{"tableau piles": ', '<kpat-game game-type="klondike">', "klondike", GAME + "AH"]
FILLINGS = [
    *PIECES,
    "D ",
    "AC ",
    "a",
    "> ",
    "011",
    " 111",
    "<state/>",
    "Talon: AC ",
    GAME,
    "a: b\n",
]
SMALL, LARGE = MAX_FILE_BYTES // 16, MAX_FILE_BYTES
WORST_GROWTH = 3  # The time for each character may be this many times higher at the large size.


def fuzz(inputs):
    for name, sample in READERS.items():
        random = Random(name + "benchmark")
        opened = sum(read_or_refuse(damaged(sample, random)) for _ in range(inputs))
        print(f"{name}: {inputs} damaged texts, {opened} opened, the rest refused", flush=True)


def cpu_seconds(work, *arguments):
    start = time.process_time()
    with suppress(NotationError, IllegalMoveError):
        work(*arguments)
    return time.process_time() - start


def growth():
    """Whether every repeating text is read in time in proportion to its size."""
    results = []
    for opening in OPENINGS:
        for filling in FILLINGS:
            small, large = (
                cpu_seconds(find_game, (opening + filling * (size // len(filling)))[:size])
                for size in (SMALL, LARGE)
            )
            ratio = large / max(small, 0.002) / (LARGE / SMALL)
            results.append((large, ratio, f"{opening + filling[:12]!r}…"))
    slowest, steepest = max(results), max(results, key=lambda result: result[1])
    print(f"{len(results)} repeating texts of 1 MB; slowest {slowest[0]:.2f} s: {slowest[2]}")
    print(f"time a character, 1 MB against 64 KB: at most {steepest[1]:.1f} times: {steepest[2]}")
    return steepest[1] <= WORST_GROWTH


def longest_games():
    text = GAME + "D " * ((MAX_FILE_BYTES - len(GAME)) // 2)
    print(f"1 MB of stock turns: opened in {cpu_seconds(parse_game, text):.2f} s", end=", ")
    print(f"written in {cpu_seconds(format_game, parse_game(text)):.2f} s")
    save = kpatience_save(Game.replay(3, Game.new(3).options, [TURN] * 2000))
    print(f"a KPatience save of {len(save) // 1024} KB: {cpu_seconds(parse_game, save):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=20_000, help="for each reader")
    longest_games()
    fuzz(parser.parse_args().inputs)
    sys.exit(0 if growth() else 1)
