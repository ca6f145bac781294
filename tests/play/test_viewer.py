"""The solution, on the main table."""

import pytest

from klondike_qt.play import commands
from klondike_qt.play.events.viewer import ViewerNotice


@pytest.fixture
def solution(table):
    table.session.set_attended(True)
    table.run(commands.TURN)
    table.ask(lambda: table.advisor.with_solution(table.viewer.open_solution))
    return table


def test_the_solution_ends_in_a_win_and_escape_returns_the_game_untouched(solution):
    game, controller = solution.session.game, solution.controller
    assert not solution.session.clock.running
    for _ in range(solution.viewer.steps):
        solution.run(commands.NEXT_STEP)
    assert controller.position.won
    assert solution.run(commands.REDO) == [ViewerNotice.AT_END]
    solution.run(commands.CANCEL)
    assert (controller.game, solution.session.attempt.finished) == (game, False)
    assert solution.session.clock.running


def test_the_solution_goes_no_further_back_than_the_players_position(solution):
    assert solution.run(commands.UNDO) == [ViewerNotice.AT_START]


def test_the_solution_has_seen_only_what_it_has_shown(solution):
    assert solution.controller.game.seen == solution.session.game.seen
    solution.viewer.go_to(solution.viewer.steps)
    assert len(solution.controller.game.seen) == 52


def test_playing_runs_by_itself_and_stops_for_a_question(solution, qtbot):
    solution.run(commands.TURN)
    qtbot.waitUntil(lambda: solution.viewer.step == 1)
    assert solution.viewer.playing
    solution.run(commands.ASK_BOARD)
    assert not solution.viewer.playing
