"""Damaged data, failing disks, errors and second launches, as the window tells them."""

import sqlite3
from contextlib import closing
from pathlib import Path

from PySide6.QtGui import QFileOpenEvent, QGuiApplication

from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.app.single_instance import SingleInstance
from klondike_qt.engine import format_game
from klondike_qt.play import settings
from klondike_qt.storage.game_table import GameTable


def results(player):
    return [record.won for record in player.app.store.records()]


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


def test_a_file_open_event_as_from_finder_becomes_a_request(qapp, qtbot, tmp_path):
    with qtbot.waitSignal(qapp.file_opened) as opened:
        qapp.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "game.klondike")))
    assert Path(opened.args[0].file) == tmp_path / "game.klondike"
