"""Actions and their events."""

import pytest

from klondike_qt.engine import TURN, Move, Pile, parse_card
from klondike_qt.play import commands
from klondike_qt.play import events as ev
from klondike_qt.play.cursor import Spot
from klondike_qt.play.events import Notice

ACE, SIX, EIGHT = map(parse_card, ("AD", "6H", "8S"))
COLUMN = dict(enumerate(commands.GO_COLUMN, 1))


def test_events_of_different_kinds_differ():
    assert ev.PickedUp(ACE) == ev.PickedUp(ACE)
    assert len({ev.PickedUp(ACE), ev.PutBack(ACE), ev.NoMoveFor(ACE)}) == 3


def test_an_error_after_a_move_still_tells_the_move(table):
    before = table.controller.position
    with pytest.raises(ZeroDivisionError), table.controller.action():
        table.controller.make_move(TURN)
        raise ZeroDivisionError
    assert table.actions == [[ev.Moved(before, TURN)]]
    assert table.run(commands.UNDO) == [ev.Undid((TURN,))]


def test_an_error_in_saving_still_tells_the_move(table, monkeypatch):
    before = table.controller.position
    monkeypatch.setattr(table.session, "save", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        table.controller.make_move(TURN)
    assert table.actions == [[ev.Moved(before, TURN)]]
    assert table.controller.position != before


def test_a_command_while_paused_is_one_action(table):
    table.run(commands.PAUSE, commands.LEFT)
    assert table.actions == [[Notice.RESUMED, Notice.EDGE]]
    assert table.run(commands.PAUSE, commands.PAUSE) == [Notice.RESUMED]


@pytest.mark.parametrize("name", ["cursor", "held", "stuck", "can_finish", "game", "open_cards"])
def test_nobody_else_writes_the_controllers_state(table, name):
    with pytest.raises(AttributeError):
        setattr(table.controller, name, None)


def test_turning_the_stock_says_that_it_lets_go_of_the_held_card(table):
    events = table.run(COLUMN[6], commands.ACTIVATE, commands.TURN)
    assert [type(event) for event in events] == [ev.PutBack, ev.Moved]
    assert table.controller.held is None


def test_a_refused_card_stays_held_until_another_is_taken(table):
    (refused,) = table.run(COLUMN[6], commands.ACTIVATE, COLUMN[7])
    assert (refused.move, table.controller.held) == (Move(SIX, Pile.COLUMN_7), SIX)
    table.controller.take(Spot(Pile.COLUMN_7, EIGHT))
    assert table.controller.held == EIGHT


def test_a_command_that_fails_lets_go_of_the_held_card(table):
    events = table.run(COLUMN[6], commands.ACTIVATE, commands.UNDO)
    assert events == [Notice.NOTHING_TO_UNDO, ev.PutBack(SIX)]


def test_several_turns_are_one_step(table):
    before = table.controller.position
    table.controller.turn_stock(3)
    table.run(commands.UNDO)
    assert table.controller.position == before
    assert table.run(commands.REDO) == [Notice.REDID, ev.TurnedStock(before, 3)]
