"""How attempts count, and that nothing is lost."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QFileOpenEvent, QGuiApplication

from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.app.single_instance import SingleInstance
from klondike_qt.engine import Game, auto_finish, format_game
from klondike_qt.play import settings
from klondike_qt.play.clock import Clock
from klondike_qt.storage.files import deal_of_the_day, utc_today
from klondike_qt.storage.game_table import GameTable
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
    assert player.dialog.text.text() == "It does not count in your statistics."
    player.press("Return")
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
    assert winner.message.endswith("A finishes the game.")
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
    game, day = player.controller.game, player.app.session.attempt.daily
    assert abs(day - utc_today()).days <= 1
    assert game.number == deal_of_the_day(day).number
    assert (game.options.draw, game.options.passes, game.options.scoring) == (1, None, "standard")


def test_the_new_game_dialog_sets_the_rules(player):
    player.press("Ctrl+Shift+N Tab Tab Tab Tab Tab Space Return")
    options = player.controller.game.options
    assert (options.draw, options.passes, player.position.score) == (1, 3, -52)
    assert "Pass 1 of 3" in player.window.status_line.facts.text()


def test_a_typed_number_is_dealt_or_explained(player):
    player.press("Ctrl+G")
    player.dialog.field.setText("1.5")
    assert player.press("Return") == "A deal number is a whole number from 0 to 4294967295."
    player.dialog.field.setText("#2,470,499,591")
    player.press("Return Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text() == "2470499591"


def test_a_game_is_copied_pasted_saved_opened_and_dropped(player, tmp_path):
    player.press("Space 2 P Ctrl+C")
    position, path = player.position, tmp_path / "kept.klondike"
    player.press("Ctrl+S")
    player.dialog.focusWidget().setText(str(tmp_path / "kept"))
    player.dialog.accept()
    assert path.read_text() == format_game(player.controller.game)

    def by_dialog():
        player.press("Ctrl+O")
        player.dialog.focusWidget().setText(str(path))
        player.dialog.accept()

    def by_drop():
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        drop = QDropEvent(QPointF(), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
        player.window.dropEvent(drop)

    for opening in (lambda: player.press("Ctrl+V"), by_dialog, by_drop):
        player.begin(Game.new(9))
        player.settle()
        opening()
        player.settle()
        assert (player.position, player.app.session.attempt.counted) == (position, False)
    player.press("Space N Return")
    assert results(player) == [False]  # Only the game that was really played.


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "There is no such file or folder."),
        ("hello", "This is not a Klondike Qt game."),
        ("klondike-qt game 9", "newer version"),
        ("klondike-qt game 1\ndeal: 3\nmoves: D JD-5", "Move 2, “JD-5”, is not legal. Jack of d"),
    ],
)
def test_a_failed_open_says_why_and_keeps_the_game(player, tmp_path, content, message):
    player.press("Space")
    game, path = player.controller.game, tmp_path / "bad.klondike"
    if content:
        path.write_text(content)
    player.app.receive(LaunchRequest(file=str(path)))
    assert message in player.dialog.text.text()
    assert player.controller.game is game


def test_the_clock_runs_from_the_first_move_while_attended_and_not_paused(player):
    clock = player.app.session.clock
    player.press("Right B")
    assert not clock.running
    player.press("Space")
    assert clock.running
    assert player.press("Ctrl+P") == "Paused."
    assert (clock.running, player.board.table.banner.text) == (False, "Paused")
    assert player.press("O").startswith("Resumed.")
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


def test_a_damaged_store_is_set_aside_and_its_backup_offered(player, launch):
    player.press("Space Ctrl+R Return Space Space")
    position, path = player.position, player.app.store.path
    player.close()
    path.write_bytes(b"not a database" * 100)
    player = launch()
    (aside,) = [file for file in path.parent.iterdir() if file.read_bytes()[:5] == b"not a"]
    assert str(aside) in player.dialog.text.text()
    assert "There is a backup from" in player.dialog.text.text()
    player.press("Return")
    assert (player.position, results(player)) == (position, [False])


def test_a_newer_store_is_left_untouched(player, launch):
    path = player.app.store.path
    player.close()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    player = launch(deal=3)
    assert "newer version" in player.dialog.text.text()
    player.press("Return Space")
    assert player.controller.game.can_undo
    player.close()
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_written_warns_once_and_play_goes_on(launch, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    player = launch(deal=3)
    assert "cannot be written" in player.dialog.text.text()
    player.press("Return Space 2 P Ctrl++")
    assert (player.dialog, player.controller.game.step.number) == (None, 2)


def test_one_bad_setting_costs_no_other(launch):
    player = launch({"zoom": 9000, "deck": "dark", "draw": True, "geometry": "\u00e9", "level": 3})
    chosen = [player.preferences[s] for s in (settings.ZOOM, settings.DECK, settings.DRAW)]
    assert chosen == [100, "dark", 3]


def test_an_unexpected_error_is_logged_and_shown_once_with_the_game(player):
    player.press("Space")
    for _ in range(2):
        try:
            raise KeyError("trouble")
        except KeyError as error:
            player.app.troubles.on_error(error)
    player.settle()
    player.dialog.copy.click()
    report = QGuiApplication.clipboard().text()
    assert report.startswith(format_game(player.controller.game))
    assert "KeyError: 'trouble'" in report
    assert report in (player.folder / "errors.log").read_text()
    player.press("Esc")
    assert player.dialog is None


def test_an_error_in_saving_is_shown_and_play_goes_on(player, monkeypatch):
    monkeypatch.setattr(GameTable, "write", lambda *_: 1 / 0)
    player.press("Space")
    assert "ZeroDivisionError" in player.dialog.report
    player.press("Esc 2 P")
    assert (player.dialog, player.controller.game.step.number) == (None, 2)
    player.assert_in_agreement()


def test_a_second_launch_waits_for_an_open_dialog(player):
    player.press("Shift+M")
    player.app.receive(LaunchRequest(deal=4))
    assert player.controller.game.number == 3
    player.press("Esc")
    assert player.controller.game.number == 4


def test_an_empty_lock_file_does_not_keep_the_game_from_starting(qapp, tmp_path):
    (tmp_path / "running.lock").touch()
    instance = SingleInstance(tmp_path)
    assert instance.claim(LaunchRequest())
    instance.release()


def test_the_clock_runs_while_the_board_is_read_as_text(player):
    player.press("Space Shift+B")
    assert player.app.session.clock.running


def test_a_file_open_event_as_from_finder_becomes_a_request(qapp, qtbot, tmp_path):
    with qtbot.waitSignal(qapp.file_opened) as opened:
        qapp.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "game.klondike")))
    assert Path(opened.args[0].file) == tmp_path / "game.klondike"
