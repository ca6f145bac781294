"""Leaving, resuming and counting a game."""

from klondike_qt.engine import TURN, Game, auto_finish
from klondike_qt.play import commands, settings
from klondike_qt.play.attempts.starting import Cost
from klondike_qt.play.events import Dealt, Origin
from klondike_qt.play.session import new_attempt
from klondike_qt.storage.kinds import Kind
from tests.games import SHORTEST_WIN as WIN


def results(table):
    return [record.won for record in table.store.history(3) + table.store.history(1)]


def test_an_untouched_deal_is_left_at_once_and_counts_as_nothing(table):
    table.attempts.new()
    assert (table.questions, results(table)) == ([], [])
    assert table.controller.game.number != 3


def test_a_started_game_is_left_only_on_agreement_and_is_a_loss(table):
    table.run(commands.TURN)
    table.attempts.new()
    (question,) = table.questions
    assert (question.stake.cost, table.controller.game.number, results(table)) == (Cost.LOSS, 3, [])
    question.go()
    assert results(table) == [False]


def test_a_game_that_auto_finish_could_complete_is_a_win(table):
    table.controller.begin(WIN.after(0), Origin.CHOSEN)
    for move in WIN.moves:
        if not auto_finish(table.controller.position):
            table.controller.make_move(move)
    table.attempts.restart()
    assert table.questions[0].stake.cost is Cost.WIN
    table.questions[0].go()
    assert results(table) == [True]


def test_a_game_that_is_opened_with_moves_is_not_counted(table):
    table.attempts.start(Game.new(4).play(TURN), Origin.OPENED, new_attempt(Kind.OPENED))
    table.run(commands.TURN)
    table.attempts.new()
    assert table.questions[0].stake.cost is Cost.NOT_COUNTED
    table.questions[0].go()
    assert results(table) == []


def test_asking_for_the_open_deal_resumes_it(table):
    table.run(commands.TURN)
    table.attempts.numbered(3)
    assert (table.questions, table.actions[-1]) == ([], [Dealt(Origin.RESUMED)])
    assert table.controller.game.can_undo


def test_a_requested_draw_is_kept_only_once_its_game_is_dealt(table):
    table.run(commands.TURN)
    table.attempts.numbered(4, draw=1)
    assert table.preferences[settings.DRAW] == 3
    table.questions[0].go()
    assert (table.preferences[settings.DRAW], table.controller.game.options.draw) == (1, 1)
