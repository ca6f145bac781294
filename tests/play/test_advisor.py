"""Hints and questions to the solver, and what they cost."""

import pytest

from klondike_qt.engine import Game
from klondike_qt.play import commands, settings
from klondike_qt.play.events import Hinted, Notice, Origin
from klondike_qt.solver.protocol import AskCoach, Solved, Verdict
from tests.play.positions import get_stuck, lose


def test_the_coach_marks_nothing_and_a_hint_counts_once(table):
    for _ in range(2):
        (hinted,) = table.ask(table.advisor.show_hint)
    table.advisor.play_hint()
    assert table.controller.game.moves() == [hinted.hint.move]
    assert (table.session.attempt.assisted, table.session.attempt.hints) == (False, 1)


def test_the_winning_move_marks_the_deal_and_says_so_once(table):
    hinted, notice = table.ask(table.advisor.show_winning_move)
    assert (hinted.winning, notice, table.session.attempt.assisted) == (True, Notice.ASSISTED, True)
    assert table.offers.shortcuts() == [commands.PLAY_WINNING_MOVE]
    assert table.ask(table.advisor.show_winning_move) == [hinted]


def test_playing_the_hint_never_plays_the_winning_move_on_show(table):
    table.ask(table.advisor.show_winning_move)
    table.advisor.play_hint()
    assert isinstance(table.solver.question, AskCoach)


def test_the_stored_wish_for_fair_hints_still_keeps_every_hint_fair(table):
    table.preferences[settings.FAIR_HINTS] = True
    (hinted,) = table.ask(table.advisor.show_winning_move)
    assert not (hinted.winning or table.session.attempt.assisted)


@pytest.mark.parametrize("reply", [None, Solved(0, Verdict.UNKNOWN, ())])
def test_a_search_with_no_answer_marks_nothing(table, reply):
    table.advisor.tell_verdict()
    table.solver.answer(reply)
    assert (table.told, table.session.attempt.assisted) == ([Notice.UNDECIDED], False)


def test_the_plain_rules_give_the_hint_if_the_solver_fails(table):
    table.advisor.show_hint()
    table.solver.answer(None)
    assert [type(event) for event in table.told] == [Hinted]


@pytest.mark.parametrize("command", [commands.TURN, commands.PAUSE])
def test_moving_on_drops_the_question(table, command):
    table.advisor.play_hint()
    table.run(command)
    game = table.controller.game
    table.solver.work()
    assert table.controller.game is game


@pytest.mark.parametrize(
    "feature",
    [
        lambda table: table.advisor.show_winning_move(),
        lambda table: table.advisor.play_winning_move(),
        lambda table: table.advisor.tell_verdict(),
        lambda table: table.advisor.go_back(),
        lambda table: table.advisor.with_solution(table.viewer.open_solution),
        lambda table: table.peeking.toggle_open_cards(),
    ],
)
def test_nothing_looks_at_hidden_cards_before_the_player_agrees(table, feature):
    table.preferences[settings.PEEKING_ACCEPTED] = False
    table.run(commands.TURN)
    assert table.ask(lambda: feature(table)) == []
    assert not table.session.attempt.assisted
    (agree,) = table.questions
    table.ask(agree)
    assert table.session.attempt.assisted and table.preferences[settings.PEEKING_ACCEPTED]


def test_the_warning_of_a_lost_game_stays_off_until_the_player_agrees(table):
    table.preferences[settings.PEEKING_ACCEPTED] = False
    table.preferences[settings.WARN_LOST] = True
    assert not table.preferences[settings.WARN_LOST]
    table.questions[0]()
    assert table.preferences[settings.WARN_LOST]


def test_open_cards_close_for_the_next_deal(table):
    table.peeking.toggle_open_cards()
    assert table.controller.open_cards
    table.controller.begin(Game.new(5), Origin.CHOSEN)
    assert not (table.controller.open_cards or table.session.attempt.assisted)


def test_a_known_loss_stays_known_until_it_is_undone(table):
    lose(table.controller)
    table.ask(table.advisor.tell_verdict)
    table.run(commands.TURN)
    assert table.offers.dead_end is Notice.LOST
    table.run(commands.UNDO, commands.UNDO)
    assert table.offers.dead_end is None


def test_a_dead_end_offers_every_way_out_whatever_is_turned(table):
    get_stuck(table.controller)
    table.run(commands.TURN)
    ways = [commands.WAY_BACK, commands.UNDO, commands.REVIEW, commands.RESTART, commands.NEW]
    assert table.offers.ways_out() == ways
    assert set(ways) <= set(table.offers.switch_choices())
