"""The solver's features, through the real solver process."""

import psutil
import pytest

from klondike_qt.engine import Game, Options, legal_moves, play
from klondike_qt.play import advisor, commands, settings
from klondike_qt.play.events import Lesson
from klondike_qt.solver.protocol import Solve, Verdict
from klondike_qt.solver.solve import solve
from tests.games import WINS

NEVER_WINNABLE = 2  # In draw three.


def answer(player, key):
    player.press(key)
    player.wait_until(lambda: player.listener.heard and not player.app.solver.busy)
    return " | ".join(player.listener.heard)


def lose(player):
    """Play on until one move throws the game away; return the position before it."""
    for move in WINS[0].moves:
        before = player.position
        for other in legal_moves(before):
            if solve(play(before, other), nodes=20_000).verdict is Verdict.UNWINNABLE:
                player.controller.make_move(other)
                return before
        player.controller.make_move(move)
    raise AssertionError("no move loses")


def test_a_hint_is_shown_and_said_with_its_reason_and_owns_up_to_hidden_cards(player):
    said = answer(player, "H")
    hint = player.app.advisor.hint
    assert "Hint: ace of" in said
    assert said.endswith("That used hidden cards, so this game counts as assisted.")
    assert not player.board.hint_mark.bounds.isEmpty()
    assert player.app.session.attempt.assisted
    assert "assisted" not in answer(player, "H")
    player.window.message_bar.offer.click()
    assert player.controller.game.moves() == [hint.move]
    assert player.board.hint_mark.bounds.isEmpty()


@pytest.mark.parametrize("draw", [3, 1])
def test_following_hints_wins_without_meeting_a_position_twice(launch, draw):
    player, met = launch(deal=4, draw=draw), set()
    while not player.position.won:
        key = player.position._replace(points=0, pass_number=0)
        assert key not in met
        met.add(key)
        game = player.controller.game
        player.press("Shift+H")
        player.wait_until(lambda game=game: player.controller.game is not game)
    assert [record.assisted for record in player.app.store.records()] == [True]


def test_fair_hints_need_no_solver_and_leave_the_game_unassisted(player):
    player.preferences[settings.FAIR_HINTS] = True
    assert player.press("H").startswith("Hint: ace of")
    assert not player.app.session.attempt.assisted
    assert player.app.solver.process.processId() == 0


def test_a_slow_search_gives_the_fair_hint_meanwhile_and_a_move_cancels_it(launch, monkeypatch):
    monkeypatch.setattr(advisor, "PATIENCE_MS", 0)
    player = launch(deal=3)
    player.press("V")
    player.wait_to_hear("can still be won")
    process = psutil.Process(player.app.solver.process.processId())
    process.suspend()
    player.begin(Game.new(4))
    player.press("H")
    assert "Hint: " in player.wait_to_hear("Still searching.") or "Turn" in player.message
    player.press("Space")
    process.resume()
    assert (player.app.solver.busy, player.app.advisor.hint) == (False, None)


def test_a_lost_game_offers_the_way_back_and_names_the_move(player):
    last_winnable = lose(player)
    player.press("Space Space")
    assert "can no longer be won. Shift+V goes back" in answer(player, "H")
    assert player.window.message_bar.offer.text() == commands.WAY_BACK.name
    assert "The move that lost: " in answer(player, "Shift+V")
    assert player.position == last_winnable
    assert answer(player, "V") == "This game can still be won."
    player.assert_in_agreement()


@pytest.mark.parametrize("key", ["H", "V", "Shift+V", "Ctrl+L"])
def test_a_deal_that_never_could_be_won_offers_a_new_one(launch, key):
    player = launch(deal=NEVER_WINNABLE)
    player.press("Space")
    assert "This deal never could be won. N deals again." in answer(player, key)


def test_the_indicator_warns_once_when_the_game_is_lost(player):
    player.preferences[settings.WARN_LOST] = True
    player.app.advisor.wake()
    player.wait_until(lambda: "Can be won" in player.window.status_line.facts.text())
    lose(player)
    player.wait_to_hear("can no longer be won")
    player.press("Space")
    player.wait_until(lambda: "Cannot be won" in player.window.status_line.facts.text())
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


def test_the_solution_plays_on_a_copy(player):
    game = player.controller.game
    player.press("Ctrl+L")
    player.wait_until(lambda: player.dialog)
    player.settle()
    dialog = player.dialog
    player.press("Return")
    assert "to foundation" in player.wait_to_hear("to foundation")
    dialog.back.click()
    assert dialog.step == 0
    dialog.running.click()
    player.wait_until(lambda: dialog.step == 2)
    while dialog.running.isChecked():
        dialog.next.click()
    assert dialog.view.table.layout.position.won
    player.press("Esc")
    attempt = player.app.session.attempt
    assert (player.controller.game, attempt.assisted, attempt.finished) == (game, True, False)


def test_the_next_winnable_deal_is_found_ahead_and_kept_over_a_restart(player, launch):
    player.app.advisor.wake()
    player.wait_until(lambda: player.preferences[settings.NEXT_DEAL])
    number = player.preferences[settings.NEXT_DEAL]["number"]
    player = launch()
    player.press("N Return")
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
        ("Press 1 for ace of diamonds", "1"),
        ("press Enter to pick it up", "Return"),
        ("Press 8 to put down ace of diamonds", "8"),
        ("Press 2 then P", "2 P"),
        ("press Space", "Space"),
        ("Press M", "M"),
    ]:
        assert said in player.message
        player.press(keys)
    assert "That is all you need" in player.message
    assert (player.app.guide.taught, player.app.session.attempt.counted) == (None, False)


def test_the_guided_game_follows_the_mouse_and_can_be_skipped(player):
    player.controller.run(commands.GUIDE)
    player.double_click(player.position.columns[0].up[0])
    assert player.app.guide.taught.lesson is Lesson.BEST
    assert player.press("Esc") == "Guide skipped."


@pytest.mark.parametrize("key", ["N", "Shift+M", "Ctrl+P"])
def test_a_late_answer_does_not_act_behind_a_dialog_or_a_pause(player, key):
    player.controller.run(commands.PLAY_HINT)
    player.controller.run(player.app.keymap.owner(key))
    replies = []
    player.app.solver.ask(Solve, player.position, 10.0, then=replies.append)
    player.wait_until(lambda: replies)
    assert not player.controller.game.can_undo


def test_a_restarted_deal_stays_assisted(player):
    answer(player, "V")
    player.press("Ctrl+R")
    assert player.app.session.attempt.assisted
    player.press("N Return")
    assert not player.app.session.attempt.assisted


def test_the_indicator_offers_no_way_back_in_a_deal_that_never_could_be_won(launch):
    player = launch(deal=NEVER_WINNABLE)
    player.press("Space")
    player.preferences[settings.WARN_LOST] = True
    player.app.advisor.wake()
    assert "no longer" not in player.wait_to_hear("never could be won")


def test_the_guide_waits_for_a_card_that_can_move(player):
    player.controller.run(commands.GUIDE)
    assert player.press("Right 7 Return").endswith("Picked up 8 of spades.")
