"""The example and the result of a task, in windows of every size."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QRect

from klondike_qt.engine import Pile
from klondike_qt.play.tasks.task import challenge_task, puzzle_task
from klondike_qt.tasks.challenges import Level
from tests.play.positions import win
from tests.player import QUIET
from tests.storage.samples import challenge_record, fill

DAY = date(2026, 1, 20)
STILL = QUIET | {"animation": "none"}


def resize(player, width, height):
    player.window.resize(width, height)
    player.settle()


def solve(player, task):
    player.app.attempts.task(task)
    with player.controller.action():
        for move in task.solution:
            player.controller.make_move(move)
    return result(player)


def result(player):
    player.wait_until(lambda: player.window.panels.shown)
    player.settle()
    return player.window.panels.shown


def is_all_in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.fixture
def nearly_bronze(launch, tmp_path):
    done = [challenge_record(DAY - timedelta(back), "hard") for back in range(1, 6)]
    done += [challenge_record(DAY - timedelta(back), "medium") for back in range(1, 3)]
    fill(tmp_path / "data", done)
    return launch(STILL)


def test_a_medal_and_an_award_fit_a_small_window(nearly_bronze):
    resize(nearly_bronze, 640, 480)
    panel = solve(nearly_bronze, challenge_task(DAY, Level.EASY))
    assert panel.medal and panel.awards.tiles
    assert all(map(is_all_in_sight, [*panel.buttons.values(), *panel.awards.tiles.values()]))


def test_a_first_win_with_its_awards_fits_a_small_window(launch):
    player = launch(STILL)
    resize(player, 640, 480)
    win(player.controller, DAY)
    assert not result(player).scrolls


def test_the_buttons_stay_in_sight_however_much_a_win_has_earned(nearly_bronze):
    win(nearly_bronze.controller, DAY)
    for size in ((480, 480), (640, 480), (700, 560), (900, 650), (640, 400)):
        resize(nearly_bronze, *size)
        assert all(map(is_all_in_sight, result(nearly_bronze).buttons.values())), size


def test_a_result_leaves_the_card_that_was_turned_up_in_sight(launch):
    player = launch(STILL)
    resize(player, 900, 650)
    panel, card = solve(player, puzzle_task(1)), player.handle(Pile.COLUMN_5).geometry()
    assert not panel.geometry().intersects(QRect(card.topLeft(), card.center()))


def test_a_results_title_and_figures_grow_with_the_rest(launch):
    player = launch(STILL)
    resize(player, 1920, 1080)
    panel = solve(player, puzzle_task(1))
    assert panel.growth > 1
    sizes = [part.font().pointSizeF() for part in (panel.help_used, *panel.figures.values())]
    assert sizes[0] < min(sizes[1:]) < panel.title.font().pointSizeF()


def test_an_example_that_would_hide_a_card_goes_to_the_message_line(launch):
    player = launch(STILL, puzzle=1)
    cross = player.window.message_bar.close_lesson
    for size, has_room in (((1100, 800), True), ((640, 480), False)) * 2:
        resize(player, *size)
        assert player.window.panels.shown.isVisible() == has_room != cross.isVisible()
        assert ("For example, 9 of clubs" in player.line) != has_room
    assert cross.accessibleName() == "Close the example"
    cross.click()
    assert (player.line, cross.isVisible(), player.controller.new_theme) == ("", False, None)
