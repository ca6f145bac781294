"""The guided game."""

import pytest

from klondike_qt.play import commands
from klondike_qt.play.attempts.guide import Guide
from klondike_qt.play.events import Lesson, Origin, Repeated

COLUMN = dict(enumerate(commands.GO_COLUMN, 1))


@pytest.fixture
def guided(table):
    table.guide.start()
    return table


def test_a_second_arrow_skips_no_step(guided):
    guided.run(commands.RIGHT, commands.DOWN)
    assert guided.guide.taught.lesson is Lesson.JUMP


def test_it_waits_for_a_card_that_can_move(guided):
    guided.run(commands.RIGHT, COLUMN[7], commands.ACTIVATE)
    assert guided.guide.taught.lesson is Lesson.JUMP


def test_letting_go_of_the_card_goes_back_to_picking_it_up(guided):
    guided.run(COLUMN[3], commands.ACTIVATE)
    assert guided.guide.taught.lesson is Lesson.PUT_DOWN
    assert guided.run(commands.TURN)[-1].lesson is Lesson.PICK_UP


def test_repeating_gives_the_instruction(guided):
    guided.run(commands.RIGHT, commands.ASK_BOARD)
    guided.controller.tell(Repeated())
    assert guided.actions[-1][-1] == guided.guide.taught


def test_it_goes_on_after_a_restart_of_the_program_but_not_in_another_game(guided):
    guided.run(COLUMN[3], commands.BEST)
    after_restart = Guide(guided.controller, guided.attempts)
    guided.controller.concluding.disconnect(guided.guide._follow)
    guided.controller.present(Origin.RESUMED)
    assert after_restart.taught.lesson is Lesson.BEST
    guided.attempts.deal_now()
    assert after_restart.taught is None


def test_an_arrow_against_the_edge_also_does_the_first_step(guided):
    guided.run(commands.LEFT)
    assert guided.guide.taught.lesson is Lesson.JUMP
