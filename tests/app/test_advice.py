"""The solver's features, through the real solver process."""

import psutil
import pytest

from klondike_qt.engine import Game, Options
from klondike_qt.play import commands, settings
from klondike_qt.play.advice import inquiry
from klondike_qt.play.events import Lesson
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import solve
from tests.play.positions import lose
from tests.player import QUIET

NEVER_WINNABLE = 2  # In draw three.


def answer(player, key):
    player.press(key)
    player.wait_until(lambda: player.listener.heard and not player.app.solver.busy)
    # A busy machine can take over a second to start the solver's process.
    return " | ".join(text for text in player.listener.heard if text != "Still searching.")


@pytest.mark.parametrize("draw", [3, 1])
def test_following_hints_wins_without_meeting_a_position_twice(launch, draw):
    player, met = launch(deal=4, draw=draw), set()
    while not player.position.won:
        key = player.position._replace(points=0, pass_number=0)
        assert key not in met
        met.add(key)
        game = player.controller.game
        player.press("Shift+G")
        player.wait_until(lambda game=game: player.controller.game is not game)
    assert [record.assisted for record in player.app.store.records()] == [True]


def test_a_lost_game_offers_the_way_back_and_names_the_move(player):
    last_winnable = lose(player.controller)
    player.press("Space Space")
    assert "no longer be won. Back to a winnable position: Shift+V." in answer(player, "G")
    assert player.window.panels.shown.lead.text() == commands.WAY_BACK.name
    assert "The move that lost: " in answer(player, "Shift+V")
    assert player.position == last_winnable
    assert answer(player, "V") == "This game can still be won."
    player.assert_in_agreement()


@pytest.mark.parametrize("key", ["G", "V", "Shift+V", "Ctrl+L"])
def test_a_deal_that_never_could_be_won_offers_a_new_one(launch, key):
    player = launch(deal=NEVER_WINNABLE)
    player.press("Space")
    assert "This deal never could be won. New deal: N." in answer(player, key)


def test_the_indicator_warns_once_when_the_game_is_lost(player):
    player.preferences[settings.WARN_LOST] = True
    player.app.advisor.wake()
    player.wait_until(lambda: "Can be won" in player.window.status_line.figures.text())
    lose(player.controller)
    player.wait_to_hear("can no longer be won")
    player.press("Space")
    player.wait_until(lambda: "Cannot be won" in player.window.status_line.figures.text())
    assert "no longer" not in player.message


def test_the_solver_is_restarted_if_it_dies_and_ends_with_the_game(player):
    player.press("V")
    first = psutil.Process(player.app.solver.process.processId())
    first.kill()
    player.wait_to_hear("This game can still be won.")
    second = psutil.Process(player.app.solver.process.processId())
    player.close()
    assert first.pid != second.pid
    assert not second.is_running()


def test_the_next_winnable_deal_is_found_ahead_and_kept_over_a_restart(player, launch):
    player.app.advisor.wake()
    player.wait_until(lambda: player.preferences[settings.NEXT_DEAL])
    number = player.preferences[settings.NEXT_DEAL]["number"]
    player = launch()
    player.press("N")
    assert player.controller.game.number == number
    assert solve(Game.new(number, Options()).position, nodes=500_000).verdict is Verdict.WINNABLE


def test_the_first_start_has_one_line_and_no_dialog(launch):
    player = launch({"sounds": False})
    assert player.dialog is None
    assert player.message.startswith("Welcome! F1 opens help")
    player.wait_to_hear("accessibility settings")
    assert "Welcome" not in launch({}).message


def test_the_guided_game_can_be_followed_word_for_word(player):
    player.press("F1")
    player.dialog.guide.click()
    player.settle()
    for said, keys in [
        ("press an arrow key", "Right"),
        ("Press 3 for 6 of hearts", "3"),
        ("press Enter to pick it up", "Return"),
        ("Press 1 to put down 6 of hearts", "1"),
        ("Press 5 then P", "5 P"),
        ("press Space", "Space"),
        ("Press M", "M"),
    ]:
        assert said in player.message
        assert said in player.window.panels.shown.instruction.text() or keys == "Right"
        player.press(keys)
    assert "That is all you need" in player.message
    assert (player.app.guide.taught, player.app.session.attempt.kind.counted) == (None, False)


def test_the_guided_game_follows_the_mouse_and_can_be_skipped(player):
    player.controller.run(commands.GUIDE)
    player.double_click(player.position.columns[2].up[0])
    assert player.app.guide.taught.lesson is Lesson.BEST
    assert player.press("Esc") == "Guide skipped."


def test_a_restarted_deal_stays_assisted(player):
    answer(player, "V")
    player.press("Ctrl+R")
    assert player.app.session.attempt.assisted
    player.press("N")
    assert not player.app.session.attempt.assisted


def test_the_indicator_offers_no_way_back_in_a_deal_that_never_could_be_won(launch):
    player = launch(deal=NEVER_WINNABLE)
    player.press("Space")
    player.preferences[settings.WARN_LOST] = True
    player.app.advisor.wake()
    assert "no longer" not in player.wait_to_hear("never could be won")


def test_the_coach_is_shown_and_said_with_its_reason_and_marks_nothing(player):
    said = answer(player, "H")
    hint = player.app.advisor.hint
    assert said.startswith("Hint: ") and said.count(".") >= 2 and "assisted" not in said
    assert not player.app.session.attempt.assisted
    player.window.message_bar.offer.click()
    assert (player.controller.game.moves(), player.app.advisor.hint) == ([hint.move], None)


def test_the_first_look_at_hidden_cards_says_what_it_costs_and_asks(launch):
    player = launch({**QUIET, "peeking_accepted": False}, deal=3)
    player.press("G")
    assert "counts as assisted" in player.dialog.text.text()
    player.press("Esc")
    assert not (player.app.session.attempt.assisted or player.app.solver.busy)
    player.press("G Return")
    assert player.wait_to_hear("so this game counts as assisted.").count("Winning move: ") == 1
    assert "assisted" not in answer(player, "G")


def test_a_stopped_solver_is_ended_and_the_question_answered(player, monkeypatch):
    answer(player, "H")
    stopped = psutil.Process(player.app.solver.process.processId())
    stopped.suspend()
    with monkeypatch.context() as patch:
        patch.setattr(inquiry, "ANSWER_MS", 300)
        patch.setattr(inquiry, "PATIENCE_MS", 0)
        player.press("V")
    assert "Still searching." in player.wait_to_hear("could not tell")
    assert not (stopped.is_running() or player.app.session.attempt.assisted)
    assert answer(player, "V").startswith("This game can still be won.")


@pytest.mark.parametrize("key", ["Ctrl+T", "Ctrl+P"])
def test_a_late_answer_does_not_act_behind_a_dialog_or_a_pause(player, key):
    player.controller.run(commands.PLAY_HINT)
    player.controller.run(player.app.keymap.owner(key))
    # Another question would replace the first by itself, so wait on the process, not on the link.
    if player.app.solver.busy:
        player.wait_until(lambda: not player.app.solver.busy)
    assert not player.controller.game.can_undo
