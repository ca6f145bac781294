"""A task as an attempt, in the real window."""

from dataclasses import replace
from datetime import date

import pytest

from klondike_qt.engine import Game, Options, parse_card, parse_moves
from klondike_qt.play import commands
from klondike_qt.play.tasks.task import Task, puzzle_task
from klondike_qt.storage import rows
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.saved import SavedGame
from klondike_qt.tasks.goals import Home, TurnUp
from klondike_qt.window.panels.panels import Moment

DAY = date(2026, 7, 1)


def challenge(goal, opening="D"):
    """Deal 3, whose columns end with AD, AH, 6S, JD, 4C, 6H and 8S."""
    start = Game.replay(3, Options(3), parse_moves(opening))
    return Task(Kind.CHALLENGE, "easy", start, goal, parse_moves("AD-F AH-F"), DAY)


ACES = challenge(Home((parse_card("AD"), parse_card("AH"))))


def begin(player, task):
    player.app.attempts.task(task)
    player.settle()
    return player


def test_the_goal_is_told_shown_and_reached(launch):
    player = begin(launch(deal=5), ACES)
    goal = "Get these cards home: ace of diamonds and ace of hearts."
    assert goal in player.message
    assert player.window.goal_bar.goal.text() == goal
    assert player.press("1 P").endswith("1 card to go.")
    assert player.window.goal_bar.progress.text() == "1 card to go."
    assert f"{goal} 1 card to go." in player.press("I")
    assert "Goal reached!" in player.press("2 P")
    assert player.window.panels.moment is Moment.WIN
    (record,) = player.app.store.records_of(Kind.CHALLENGE)
    assert (record.won, record.task, record.day, record.opening) == (True, "easy", DAY, 1)
    assert player.app.store.statistics(3).played == 0
    reached = player.position
    assert player.press("Space").startswith("The goal is reached.")
    assert player.position is reached
    player.press("Ctrl+B")
    assert (player.controller.game.number, player.window.goal_bar) == (5, None)


def test_the_opening_cannot_be_undone_even_after_a_new_start(launch):
    begin(launch(), ACES).press("1 P")
    player = launch()
    assert "1 card to go." in player.message
    assert player.press("U U").endswith("Nothing to undo.")
    assert player.position == ACES.start.position
    assert not player.app.offers.has_effect(commands.UNDO)
    assert player.press("Shift+V") == "That is not for puzzles and challenges."


def test_a_passed_limit_is_told_at_once_and_can_be_undone(launch):
    player = begin(launch(), challenge(TurnUp(1)))
    assert "used up" not in player.press("Space U")
    assert "The moves for this goal are used up. Undo: U." in player.press("1 P")
    assert player.window.panels.moment is Moment.DEAD_END
    assert "used up" in player.press("2 P")  # A card is turned up, but too late.
    assert player.app.store.records() == []
    player.press("Ctrl+R")
    assert (player.dialog, player.window.panels.moment) == (None, None)
    assert "Goal reached!" in player.press("2 P")
    assert [(record.won, record.undos) for record in player.app.store.records()] == [(True, 1)]


def test_a_task_is_resumed_when_chosen_again_and_recorded_when_left(launch):
    player = begin(launch(), ACES)
    player.press("1 P Ctrl+B")
    assert begin(player, ACES).position.cards_home == 1
    begin(player, ACES._replace(name="hard")).dialog.accept()
    assert [(record.task, record.won) for record in player.app.store.records()] == [("easy", False)]


def test_watching_a_solution_is_a_hint_that_leaving_does_not_wipe_out(launch):
    task = puzzle_task(1)
    player = begin(launch(), task)
    player.press("Ctrl+L")
    assert player.app.viewer.steps == len(task.solution)
    player.press("Esc")
    assert player.app.session.under_way and player.app.session.attempt.hints == 1


def test_a_stored_task_with_an_unknown_goal_is_not_read():
    attempt = replace(ACES.new_attempt(), goal='{"kind": "juggle"}')
    with pytest.raises(ValueError, match="not a goal"):
        rows.read_game(rows.game_row(SavedGame(ACES.start, attempt, 0), 1), ["D"])
