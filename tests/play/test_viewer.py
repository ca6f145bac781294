"""The review and the solution, on the main table."""

import pytest

from klondike_qt.engine import TURN, Game
from klondike_qt.play import commands
from klondike_qt.play.events.viewer import ViewerNotice
from klondike_qt.solver.outcomes import Outcome
from tests.play.positions import lose, win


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


def test_the_review_opens_at_the_last_winnable_position(table):
    last_winnable = lose(table.controller)
    table.run(commands.TURN, commands.TURN)
    judged = table.ask(table.reviewer.review_own_game)[0]
    assert judged.review.outcome in (Outcome.MISTAKE, Outcome.BAD_LUCK)
    assert table.controller.position == judged.before.position == last_winnable
    assert table.advisor.hint == judged.review.better
    table.viewer.go_to(0)
    assert judged in table.run(commands.TURNING_POINT)


def test_reviewing_a_past_game_marks_its_deal_and_not_the_open_one(table):
    table.controller.review_asked.emit(Game.new(2).play(TURN))
    table.solver.work()
    assert table.viewer.judged.review.outcome is Outcome.NEVER_WINNABLE
    assert table.store.is_assisted(2) and not table.session.attempt.assisted


def test_a_review_with_no_answer_marks_nothing(table):
    table.run(commands.TURN)
    table.reviewer.review_own_game()
    table.solver.answer(None)
    assert table.viewer.judged.review.outcome is Outcome.UNDECIDED
    assert not table.session.attempt.assisted


def test_reviewing_a_past_win_at_the_deal_being_played_marks_it(table):
    win(table.controller)
    won = table.controller.game
    table.attempts.restart()
    table.ask(lambda: table.reviewer.review(won))
    assert table.viewer.judged.review.outcome is Outcome.WON
    assert table.session.attempt.assisted
