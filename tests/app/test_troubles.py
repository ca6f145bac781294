"""Damaged data, failing disks, errors and second launches, as the window tells them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtGui import QFileOpenEvent, QGuiApplication

from klondike_qt.app.launch_request import LaunchRequest
from klondike_qt.engine import Game, format_game
from klondike_qt.engine.deal_ids import layout_deal
from klondike_qt.engine.deals import cards_of
from klondike_qt.play import settings
from klondike_qt.play.settings.preferences import Setting
from klondike_qt.storage.game_table import GameTable
from tests.storage.samples import alter, full_disk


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
    assert "1 past game" in player.dialog.text.text()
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


def test_each_spell_of_a_full_disk_warns_once(player):
    warnings = []
    for _ in range(2):
        with full_disk():
            player.press("Space")
            warnings.append(player.dialog and player.dialog.text.text())
            player.press("Return Space Ctrl++")
            warnings.append(player.dialog)
        player.press("Space Ctrl+-")
    assert ["cannot be written" in text for text in warnings[::2]] == [True, True]
    assert warnings[1::2] == [None, None]


def test_quitting_with_something_unsaved_asks_first(player):
    with full_disk():
        player.press("Space Return Ctrl+Q")
        asked = player.dialog and player.dialog.windowTitle()
        player.press("Return")  # Cancel is the default.
        stayed = player.window.isVisible()
        player.press("Ctrl+Q")
        player.dialog.accept()
        player.settle()
    assert (asked, stayed, player.window.isVisible()) == ("Quit without saving?", True, False)


def test_quitting_once_the_disk_has_room_saves_and_does_not_ask(player, launch):
    with full_disk():
        player.press("Space Return Ctrl+R Return")
    player.press("Ctrl+Q")
    assert (player.dialog, player.window.isVisible()) == (None, False)
    assert results(launch()) == [False]


def test_an_unreadable_record_is_reported_with_an_offer_to_repair_it(player, launch):
    player.press("Space Ctrl+R Return")
    path = player.app.store.path
    player.close()
    alter(path, "UPDATE records SET ended = 'never'")
    player = launch()
    assert "can be restored" in player.dialog.text.text()
    player.press("Return")
    assert (player.dialog, results(player)) == (None, [False])


@pytest.mark.parametrize("bad", ["\ud83d", "\0", 10**30, -7, float("nan"), {"undo": ["\ud83d", 1]}])
def test_no_stored_value_keeps_the_game_from_starting(launch, bad):
    keys = [each.key for each in vars(settings).values() if isinstance(each, Setting)]
    player = launch(dict.fromkeys(keys, bad) | {"sounds": False}, deal=3)
    player.press("Space")
    assert (player.dialog, player.controller.game.step.number) == (None, 1)


def test_a_report_does_not_show_the_hidden_cards_of_an_imported_deal(player):
    player.begin(Game.new(deal := layout_deal(cards_of(3))))
    player.app.troubles.on_error(KeyError("trouble"))
    player.settle()
    assert "trouble" in player.dialog.report and "cards:" not in player.dialog.report
    assert deal in (player.folder / "errors.log").read_text()


def test_a_file_open_event_as_from_finder_becomes_a_request(qapp, qtbot, tmp_path):
    with qtbot.waitSignal(qapp.file_opened) as opened:
        qapp.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "game.klondike")))
    assert Path(opened.args[0].file) == tmp_path / "game.klondike"
