"""What an attempt's record says: hints, undos, moves and the assisted mark."""

from dataclasses import replace

import pytest

from klondike_qt.engine import TURN, Game, Options, Scoring
from klondike_qt.engine.deal_ids import layout_deal
from klondike_qt.engine.deals import cards_of
from klondike_qt.play.events import Origin
from klondike_qt.play.session import Session
from klondike_qt.storage.saved import SavedGame
from tests.games import SHORTEST_WIN as WIN


def begin(table, game):
    table.controller.begin(game, Origin.CHOSEN)


def win(table):
    for move in WIN.moves[table.session.game.step.move_count :]:
        table.controller.make_move(move)
    return table.session.last_record


def test_a_record_has_the_hints_the_undos_and_the_moves(table):
    begin(table, WIN.after(0))
    table.session.note_hint(table.session.game)
    table.session.note_hint(table.session.game)
    table.controller.make_move(WIN.moves[0])
    table.session.note_hint(table.session.game)
    table.controller.undo()
    table.controller.redo()
    assert table.session.last_record is None
    record = win(table)
    table.controller.undo()
    assert (record.hints, record.undos, record.assisted) == (2, 1, False)
    assert table.store.records() == [record] == [table.session.last_record]
    assert table.store.game_of(record).moves() == list(WIN.moves)


def test_a_lost_game_keeps_its_moves(table):
    table.controller.make_move(TURN)
    begin(table, Game.new(4))
    assert table.store.game_of(table.store.records()[0]).moves() == [TURN]


def test_a_hint_is_counted_in_a_game_from_before_hints_were(table):
    table.session.attempt = replace(table.session.attempt, hints=None)
    table.session.note_hint(table.session.game)
    assert table.session.attempt.hints == 1


def test_counts_that_are_unknown_stay_unknown(table):
    table.session.attempt = replace(table.session.attempt, hints=None, undos=None)
    table.controller.make_move(TURN)
    table.controller.undo()
    begin(table, Game.new(4))
    assert [(record.hints, record.undos) for record in table.store.records()] == [(None, None)]


@pytest.mark.parametrize("deal", [WIN.deal, layout_deal(cards_of(WIN.deal))], ids=["same", "cards"])
def test_a_deal_stays_assisted_after_another_has_been_played(table, deal):
    begin(table, WIN.after(0))
    assert [table.session.mark_assisted(WIN.deal), table.session.mark_assisted(WIN.deal)] == [
        True,
        False,
    ]
    begin(table, Game.new(4))
    assert not table.session.attempt.assisted
    begin(table, Game.new(deal, WIN.after(0).options))
    assert table.session.attempt.assisted
    assert win(table).assisted


def test_looking_after_a_win_marks_the_deal_but_not_that_win(table):
    begin(table, WIN.after(0))
    record = win(table)
    table.controller.undo()
    assert table.session.mark_assisted(WIN.deal)
    assert not table.session.attempt.assisted
    table.attempts.play_again(record)
    win(table)
    assert [found.assisted for found in table.store.records()] == [False, True]


def test_reviewing_another_deal_marks_that_deal_alone_and_for_good(table):
    table.session.mark_assisted(4)
    assert not table.session.attempt.assisted
    saved = SavedGame(Game.new(4, Options(draw=1)), table.session.attempt, 0)
    assert Session(table.store, saved).attempt.assisted


def test_the_vegas_balance_takes_the_open_game_from_its_first_move(table):
    balances = []
    for _ in range(2):
        begin(table, Game.new(3, Options(scoring=Scoring.VEGAS)))
        balances.append(table.session.vegas_balance)
        table.controller.make_move(TURN)
        balances.append(table.session.vegas_balance)
    assert balances == [0, -52, -52, -104]


def test_the_clock_stops_in_the_viewer(table):
    table.session.set_attended(True)
    table.controller.make_move(TURN)
    running = []
    for viewing in (True, False):
        table.session.set_halted(viewing)
        running.append(table.session.clock.running)
    assert running == [False, True]
