"""How attempts count, and that nothing is lost."""

import pytest

from klondike_qt.engine import auto_finish
from klondike_qt.play.clock import Clock
from klondike_qt.storage.daily_deals import deal_of_the_day, utc_today
from tests.games import SHORTEST_WIN as WIN

FINISHABLE = next(n for n in range(len(WIN.moves)) if auto_finish(WIN.after(n).position))


def results(player):
    return [record.won for record in player.app.store.records()]


def play_until(player, count):
    for move in WIN.moves[:count]:
        player.controller.make_move(move)


@pytest.fixture
def winner(launch):
    return launch(deal=WIN.deal, draw=WIN.draw)


def test_leaving_an_untouched_deal_counts_as_nothing(player):
    player.press("N")
    assert player.dialog is None
    assert (results(player), player.controller.game.number != 3) == ([], True)


@pytest.mark.parametrize("keys", ["N", "Ctrl+R"])
def test_leaving_a_started_deal_asks_and_is_a_loss(player, keys):
    player.press(f"Space U {keys}")
    assert player.dialog.text.text() == "Leaving this game counts as a loss."
    player.press("Esc")
    assert (results(player), player.controller.game.can_redo) == ([], True)
    player.press(f"{keys} Return")
    assert (results(player), player.controller.game.can_redo) == ([False], False)
    assert (player.controller.game.number == 3) == (keys == "Ctrl+R")


def test_leaving_a_game_that_auto_finish_could_complete_is_a_win(winner):
    play_until(winner, FINISHABLE)
    assert winner.message.endswith("The rest can play itself. Auto-finish: A.")
    assert winner.window.message_bar.offer.text() == "Auto-finish"
    winner.press("N")
    assert "counts as a win" in winner.dialog.text.text()
    winner.press("Return")
    assert results(winner) == [True]


def test_a_win_is_recorded_once_whatever_is_undone_afterwards(winner, launch):
    play_until(winner, FINISHABLE)
    winner.window.message_bar.offer.click()
    assert winner.position.won
    winner.press("U")
    assert winner.controller.game.step.move_count == FINISHABLE
    winner.press("R U U U")
    resumed = launch()
    resumed.press("N")
    assert (results(resumed), resumed.controller.game.can_undo) == ([True], False)


def test_quitting_resumes_board_history_seen_cards_and_clock(player, launch):
    player.press("Space 2 P Space U U")
    player.app.session.clock.reset(75.0)
    before = player.controller.game
    resumed = launch()
    assert (resumed.position, resumed.controller.game.seen) == (before.position, before.seen)
    assert 75 <= resumed.app.session.clock.read() < 135
    assert resumed.message.startswith("Your game is as you left it.")
    resumed.press("R R")
    assert (resumed.position, results(resumed)) == (before.redo().redo().position, [])


def test_a_deal_on_the_command_line_asks_only_if_a_started_game_would_be_lost(launch):
    assert launch(deal=3).dialog is None
    player = launch(deal=4, draw=1)
    assert (player.dialog, player.controller.game.number, player.controller.game.options.draw) == (
        None,
        4,
        1,
    )
    player.press("Space")
    player = launch(deal=4)
    assert (player.dialog, player.controller.game.can_undo) == (None, True)
    player = launch(deal=5)
    assert player.controller.game.number == 4
    player.press("Return")
    assert (player.controller.game.number, results(player)) == (5, [False])


def test_the_daily_deal_has_default_rules_and_the_players_draw(launch):
    player = launch({"passes": 1, "scoring": "vegas", "draw": 1}, daily=True)
    game, day = player.controller.game, player.app.session.attempt.day
    assert abs(day - utc_today()).days <= 1
    assert game.number == deal_of_the_day(day).number
    assert (game.options.draw, game.options.passes, game.options.scoring) == (1, None, "standard")


def test_the_clock_runs_from_the_first_move_while_attended_and_not_paused(player):
    clock = player.app.session.clock
    player.press("Right B")
    assert not clock.running
    player.press("Space")
    assert clock.running
    assert player.press("Ctrl+P").endswith("Paused.")
    assert (clock.running, player.board.table.layout.display.covered) == (False, True)
    assert "Resumed." in player.press("O")
    assert clock.running
    player.window.showMinimized()
    assert not clock.running


def test_sleep_does_not_count_as_playing_time(qapp):
    times = [0.0]
    clock = Clock(lambda: times[-1])
    clock.run(True)
    for now in (1.0, 2.0, 3600.0, 3601.0):
        times.append(now)
        clock.read()
    assert clock.read() == 3.0


def test_the_clock_runs_while_the_board_is_read_as_text(player):
    player.press("Space Shift+B")
    assert player.app.session.clock.running
