"""What a listener hears in whole games: `python -m tests.transcript de`.

A line that differs from an earlier one only in its cards and numbers is printed at most three
times, unless `--all` follows the language.
"""

import os
import re
import sys
import tempfile
from collections import Counter
from datetime import date
from pathlib import Path

from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.engine import Game, Options, Scoring
from klondike_qt.grammar import Name
from klondike_qt.play import commands, settings
from klondike_qt.play.settings.values import Verbosity
from klondike_qt.play.tasks.task import challenge_task, puzzle_task
from klondike_qt.speech.words.card_names import NAMES, RANKS
from klondike_qt.tasks.challenges import Level
from tests.by_ear.listener import has_answered
from tests.games import WINS
from tests.player import Player, keys_to_play

WIN = WINS[0]
WHOLE_PASS = "Space " * 9
QUESTIONS = "B M E Q C O S S I Ctrl+5 T"
MISTAKES = "4 4 P Return 5 1 8 B Esc Esc W Up Return J 8 8 Left Up Home Home Ctrl+P Ctrl+P"
SOME_MOVES = "T W P U U R R 2 P P 5 Up Return 2 Esc U U A U 1 Return 8"
_WAIT_FOR_THE_SOLVER = ("H", "Shift+H", "G", "Shift+G", "V", "Shift+V", "Ctrl+L", "Ctrl+E")
_MOST_ALIKE = 3


def press(player, keys):
    """Yields each key with what it says, and what a dialog that it opens has to read."""
    for key in keys.split():
        heard = player.press([key])
        if key in _WAIT_FOR_THE_SOLVER:
            player.wait_until(lambda: has_answered(player))
            heard = " | ".join(player.listener.heard)
        yield key, heard
        if player.dialog and key != "Down":
            yield from ((key, f"    {line}") for line in _dialog_text(player.dialog))


def _dialog_text(dialog):
    yield dialog.windowTitle()
    if lines := getattr(dialog, "lines", None):
        yield from (lines.item(row).text() for row in range(min(lines.count(), 10)))
    elif pane := getattr(dialog, "pane", None):
        yield from pane.toPlainText().splitlines()
    elif text := getattr(dialog, "text", None):
        yield text.text()


def find(player, text):
    player.press("Ctrl+F")
    player.dialog.query.setText(text := Name.parse(text))
    yield "Ctrl+F", f"{text}: {player.press('Return')}"


def begin(player, title, game):
    yield "", f"\n== {title} =="
    player.listener.heard.clear()
    player.begin(game)
    player.settle()
    yield "", " | ".join(player.listener.heard)


def listen(player):
    """Yields each key with what it says."""
    preferences = player.preferences
    preferences[settings.PEEKING_ACCEPTED] = True
    yield from begin(player, "Questions, mistakes and plans", Game.new(3))
    yield from press(player, f"{QUESTIONS} Space Space {MISTAKES} {WHOLE_PASS} M {SOME_MOVES}")
    yield from press(player, f"{QUESTIONS} Shift+M Esc Shift+S Down Return Shift+B Esc")
    for rank in (0, 2, 6, 11):
        yield from find(player, RANKS[rank])
    yield from press(player, "Ctrl+K P Esc " + "H Shift+H " * 10 + "G Shift+G V")

    vegas = Options(passes=3, take_back=False, scoring=Scoring.VEGAS)
    yield from begin(player, "Limited passes, then open cards", Game.new(3, vegas))
    yield from press(player, "Space Space Space M T Return I U S Ctrl+Shift+O B S Ctrl+7 T")
    yield from find(player, RANKS[11])

    for verbosity in (Verbosity.BRIEF, Verbosity.LEARNING):
        preferences[settings.VERBOSITY] = verbosity
        yield from begin(player, f"Verbosity: {verbosity}", Game.new(3))
        yield from press(player, f"{WHOLE_PASS} M Q {SOME_MOVES} 7 Return Esc B I H")
    preferences[settings.VERBOSITY], preferences[settings.SHORT_NAMES] = Verbosity.NORMAL, True
    yield from begin(player, "Short names for braille", Game.new(3))
    yield from press(player, "Space Space W P 2 P P 7 B Shift+B Esc")
    preferences[settings.SHORT_NAMES] = False

    yield from begin(player, "A whole win, and its review", WIN.after(0))
    for number, keys in enumerate(keys_to_play(WIN.after(0), WIN.moves)):
        yield from press(player, " ".join(keys) + " B M Q U R" * (number % 50 == 49))
    yield from press(player, "Ctrl+E R R R U M I P Esc")

    for title, task in (
        ("A puzzle", puzzle_task(1)),
        ("A daily challenge", challenge_task(date(2026, 7, 1), Level.EASY)),
    ):
        yield "", f"\n== {title} =="
        player.app.attempts.task(task)
        player.settle()
        yield "", player.message
        yield from press(player, "I S H H")
        for keys in keys_to_play(task.start, task.solution):
            yield from press(player, " ".join(keys))

    yield "", "\n== The guided game =="
    player.controller.run(commands.GUIDE)
    yield "", player.message
    yield from press(player, "Right 3 Return 1 5 P Space M")


def main(language, *flags):
    from klondike_qt.app.application import Application

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application, told = Application([]), Counter()
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder), LaunchRequest(3, language=language))
        spellings = (text for name in NAMES for text in Name.parse(name).spellings)
        names = sorted(spellings, key=len, reverse=True)
        variable = re.compile("|".join([*map(re.escape, names), r"\d+"]), re.IGNORECASE)
        for key, heard in listen(player):
            told[shape := variable.sub("", heard)] += 1
            if heard and (told[shape] <= _MOST_ALIKE or "--all" in flags):
                print(f"{key:13}{heard}" if key else heard)
        player.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
