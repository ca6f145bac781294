"""Random input across the board, the menus and the dialogs."""

import sys
from collections import Counter
from datetime import date, timedelta
from random import Random
from unittest.mock import Mock, patch

from PySide6.QtCore import QEvent, QPoint, Qt, qInstallMessageHandler
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from klondike_qt.engine import refusal
from klondike_qt.languages import LANGUAGES
from klondike_qt.play import commands, settings
from klondike_qt.play.commands.keymap import default_keys
from klondike_qt.play.events import Origin
from klondike_qt.play.tasks.task import challenge_task, puzzle_task
from klondike_qt.tasks.challenges import Level
from klondike_qt.tasks.puzzles import all_puzzles
from tests.play.positions import get_stuck, win

_EVERYWHERE = (
    "Tab",
    "Shift+Tab",
    "Up",
    "Down",
    "Left",
    "Right",
    "Space",
    "Return",
    "Esc",
    "7",
    "A",
)
_PLAYING = (*"PPP1234567W8T", "Space", "Return", "Shift+H")
_PLATFORM_NOTE = "This plugin does not support"  # The offscreen platform, about itself.


# It changes settings, and must not reach this machine's speech or sound.
@patch("prism.Context", Mock(side_effect=OSError))
@patch("klondike_qt.sound.sounds._open_device", Mock(side_effect=OSError))
def run_monkey(player, count, seed, visits=None):
    """Returns the exceptions and Qt warnings that it provoked. `visits` counts where it was."""
    visits = Counter() if visits is None else visits
    chance, troubles = Random(seed), []
    usable = [command for command in commands.COMMANDS if command is not commands.QUIT]
    any_key = [key for command in usable for key in default_keys(command)]

    def on_message(_kind, _context, text):
        if not text.startswith(_PLATFORM_NOTE):
            troubles.append(text)

    def on_exception(*error):
        sys.__excepthook__(*error)
        troubles.append(repr(error[1]))

    hook, sys.excepthook = sys.excepthook, on_exception
    handler = qInstallMessageHandler(on_message)
    player.app.handlers[commands.QUIT] = lambda: None
    try:
        for step in range(count):
            visits[_whereabouts(player)] += 1
            _one_input(player, chance, any_key)
            player.settle()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if step % 50 == 0:
                player.assert_in_agreement()
            if step % 500 == 499:  # Or it would spend its time locked out by its own settings.
                player.app.keymap.reset()
                for setting in (settings.SWITCHES, settings.CHARACTER_KEYS, settings.OUTPUT):
                    player.preferences[setting] = setting.default
    finally:
        sys.excepthook = hook
        qInstallMessageHandler(handler)
    return troubles


def _whereabouts(player):
    if player.dialog:
        return type(player.dialog).__name__
    if player.app.viewer.is_open:
        return "review" if player.app.viewer.findings else "solution"
    return str(player.app.session.attempt.kind)


def _past_day(chance):
    return date(2026, 1, 1) + timedelta(chance.randrange(60))


def _review_a_game(player):
    """It waits for the solver, or the next input would call the review off."""
    get_stuck(player.controller)
    player.controller.run(commands.REVIEW)
    player.wait_until(lambda: player.app.viewer.is_open or player.dialog)


def _solve_part_of_a_task(player, chance):
    """Chance opens tasks by itself, but would never come near a goal."""
    if chance.random() < 0.5:
        task = puzzle_task(chance.randint(1, len(all_puzzles())))
    else:
        task = challenge_task(_past_day(chance), chance.choice(list(Level)))
    player.controller.begin(task.start, Origin.CHOSEN, task.new_attempt())
    for move in task.solution[: len(task.solution) - chance.randrange(3)]:
        if not player.controller.standing.reached and not refusal(player.position, move):
            player.controller.make_move(move)


def _one_input(player, chance, any_key):
    popup, dialog, roll = QApplication.activePopupWidget(), player.dialog, chance.random()
    top = popup or dialog or player.window
    if isinstance(dialog, QFileDialog):
        dialog.reject()  # It must not write wherever chance takes it.
    elif roll < 0.002:
        player.preferences[settings.LANGUAGE] = chance.choice(list(LANGUAGES))
    elif roll < 0.006:
        player.window.resize(chance.randrange(480, 1400), chance.randrange(360, 900))
    elif roll < 0.008 and top is player.window:  # Chance alone would seldom reach these panels.
        chance.choice((get_stuck, win))(player.controller)
    elif roll < 0.014 and top is player.window:
        _solve_part_of_a_task(player, chance)
    elif roll < 0.016 and top is player.window:
        player.app.attempts.daily(_past_day(chance))
    elif roll < 0.018 and top is player.window:
        _review_a_game(player)
    elif roll < 0.25:
        point = QPoint(chance.randrange(top.width()), chance.randrange(top.height()))
        target = QWidget.childAt(top, point) or top
        click = QTest.mouseDClick if roll < 0.04 else QTest.mouseClick
        click(target, Qt.MouseButton.LeftButton, pos=target.mapFrom(top, point))
    else:
        keys = _EVERYWHERE if popup or dialog else any_key if roll < 0.5 else _PLAYING
        if top is player.window and roll > 0.97:
            player.board.handles.take_focus()
        combination = QKeySequence(chance.choice(keys))[0]
        target = popup or top.focusWidget() or top
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
