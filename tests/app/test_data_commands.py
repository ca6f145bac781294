"""Restoring, exporting and importing, from the window."""

import shutil

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QTableView

from klondike_qt.dialogs import progress
from klondike_qt.engine import Game, Options, Scoring, layout_key
from klondike_qt.play import commands, settings
from klondike_qt.storage.archive import Archive, write_archive
from klondike_qt.storage.contents import Contents, Entry
from klondike_qt.storage.kinds import Kind
from tests.games import SHORTEST_WIN
from tests.storage.samples import NOON, random_records, record, saved_game


def has_restore(player):
    player.window.menus.menus[commands.RESTORE.menu].aboutToShow.emit()
    return player.window.menus.actions[commands.RESTORE].isVisible()


def choose_file(player, command, path):
    player.controller.run(command)
    player.settle()
    assert isinstance(player.dialog, QFileDialog)
    player.dialog.setFocus()  # Qt leaves the name alone while its field has the focus.
    player.dialog.selectFile(str(path))
    player.dialog.accept()
    player.settle()


def lose_the_store(player, launch):
    """After one lost game, and two moves into the next."""
    player.press("Space Ctrl+R Return Space Space")
    path = player.app.store.path
    player.close()
    path.unlink()
    return launch()


def test_restore_is_a_command_while_there_is_something_to_restore(player, launch):
    assert not has_restore(player)
    player = lose_the_store(player, launch)
    assert "games are missing" in player.dialog.text.text()
    player.press("Esc")
    player = launch()
    assert (player.dialog, has_restore(player)) == (None, True)
    player.controller.run(commands.RESTORE)
    player.settle()
    assert "restored" in player.press("Return")
    assert (len(player.app.store.records()), player.controller.game.step.number) == (1, 2)
    assert not has_restore(player)
    player.assert_in_agreement()


def test_restoring_leaves_a_started_game_on_the_table(player, launch):
    player = lose_the_store(player, launch)
    player.press("Esc Space")
    game = player.controller.game
    player.app.data_commands.restore()
    assert "There is also an unfinished game" in player.app.log.last
    assert (player.controller.game, len(player.app.store.records())) == (game, 1)


def test_a_player_moves_house(player, launch, tmp_path):
    player.press("Space Ctrl+R Return Space Space")
    player.preferences[settings.ZOOM] = 150
    position = player.position
    choose_file(player, commands.EXPORT, tmp_path / "mine")
    assert player.app.log.last == "Your data was exported to mine.klondike-data."
    player.close()
    shutil.rmtree(player.folder)
    player = launch()
    for _ in range(2):
        choose_file(player, commands.IMPORT, tmp_path / "mine.klondike-data")
        assert (player.position, player.preferences[settings.ZOOM]) == (position, 150)
        assert len(player.app.store.records()) == 1
    assert "no past games to add" in player.app.log.last
    player.assert_in_agreement()


def test_taking_up_a_later_state_of_the_same_game_is_not_a_loss(player, launch, tmp_path):
    player.press("Space")
    player.close()
    shutil.copytree(player.folder, tmp_path / "earlier")
    player = launch()
    player.press("Space")
    player.app.session.clock.reset(500)
    player.app.data_commands.export_to(tmp_path / "later")
    player.close()
    shutil.rmtree(player.folder)
    shutil.copytree(tmp_path / "earlier", player.folder)
    player = launch()
    player.app.data_commands.import_from(tmp_path / "later")
    assert (player.controller.game.step.number, player.app.store.records()) == (2, [])


def test_a_bad_file_changes_nothing_and_keeps_its_name(player, tmp_path):
    player.preferences[settings.ZOOM] = 150
    player.app.data_commands.export_to(path := tmp_path / "cut.klondike-data")
    player.preferences[settings.ZOOM] = 100
    path.write_bytes(path.read_bytes()[:-5])
    player.app.data_commands.import_from(path)
    assert player.dialog.text.text().startswith("cut.klondike-data cannot be opened. It is damaged")
    assert player.preferences[settings.ZOOM] == 100


def test_a_failed_export_says_why(player, tmp_path):
    player.app.data_commands.export_to(tmp_path / "missing" / "mine")
    assert player.dialog.text.text() == "mine cannot be saved. There is no such file or folder."


def test_statistics_that_are_open_follow_a_restore(player, launch):
    player = lose_the_store(player, launch)
    player.press("Esc")
    player.controller.run(commands.STATISTICS)
    player.settle()
    (history,) = player.dialog.findChildren(QTableView)
    assert history.model().rowCount() == 0
    player.app.data_commands.restore()
    player.settle()
    assert history.model().rowCount() == player.app.store.statistics(3).played == 1


def test_an_import_brings_no_consent_and_turns_on_no_warning(player, tmp_path):
    player.preferences[settings.PEEKING_ACCEPTED] = False
    player.press("Space")
    theirs = {"peeking_accepted": True, "warn_lost": True, "zoom": 150}
    write_archive(path := tmp_path / "theirs", Archive(Contents(), theirs))
    player.app.data_commands.import_from(path)
    player.settle()
    names = settings.PEEKING_ACCEPTED, settings.WARN_LOST, settings.ZOOM
    assert [player.preferences[name] for name in names] == [False, False, 150]
    assert (player.dialog, player.app.session.attempt.assisted) == (None, False)


@pytest.fixture
def slow(monkeypatch):
    """Every job counts as a long one."""
    for name in ("SHOW_AFTER_MS", "SPEAK_EVERY_MS", "_EVENTS_EVERY_MS", "_QUIET_MS"):
        monkeypatch.setattr(progress, name, 0)


@pytest.fixture
def large_file(tmp_path):
    entries = list(map(Entry, random_records(300)))
    write_archive(path := tmp_path / "large", Archive(Contents(entries), {"zoom": 150}))
    return path


def escape_at(player, share):
    """Presses Esc from the event loop, so only a window that is alive gets it."""

    def check():
        if player.dialog and player.dialog.bar.share >= share:
            QTest.keyClick(player.dialog, Qt.Key.Key_Escape)
            timer.stop()

    timer = QTimer(player.window, interval=0, timeout=check)
    timer.start()


@pytest.mark.parametrize("share", [0.1, 0.6])
def test_a_long_import_speaks_its_progress_and_can_be_cancelled(
    player, slow, large_file, share, monkeypatch
):
    said = []
    monkeypatch.setattr(player.app.data_commands, "_speak", said.append)
    escape_at(player, share)
    player.app.data_commands.import_from(large_file)
    player.settle()
    assert any(text.endswith("%") for text in said)
    assert player.app.log.last == "Cancelled. Nothing has been changed."
    assert (player.app.store.records(), player.preferences[settings.ZOOM]) == ([], 100)
    assert player.dialog is None
    player.assert_in_agreement()


def test_a_cancelled_export_leaves_the_earlier_file(player, slow, large_file):
    player.app.data_commands.import_from(large_file)
    assert player.app.log.last == "Import done: 300 past games added."
    before = large_file.read_bytes()
    escape_at(player, 0.5)
    player.app.data_commands.export_to(large_file)
    assert player.app.log.last.startswith("Cancelled")
    assert large_file.read_bytes() == before


def test_a_job_starts_only_after_the_choosers_signal(player, large_file):
    player.controller.run(commands.IMPORT)
    player.settle()
    player.dialog.setFocus()
    player.dialog.selectFile(str(large_file))
    player.dialog.accept()
    assert player.app.store.records() == []
    player.wait_until(lambda: player.app.store.records())


def import_what(player, tmp_path, contents):
    write_archive(path := tmp_path / "theirs", Archive(contents, {}))
    player.app.data_commands.import_from(path)
    player.settle()
    return player.app.log.last


def test_a_game_that_was_left_elsewhere_can_still_be_won_here(player, tmp_path):
    player.begin(SHORTEST_WIN.after(0))
    first, *rest = SHORTEST_WIN.moves
    player.controller.make_move(first)
    key = player.app.session.attempt.key
    import_what(player, tmp_path, Contents([Entry(record(False, key=key))]))
    for move in rest:
        player.controller.make_move(move)
    assert [(found.key, found.won) for found in player.app.store.records()] == [(key, True)]


def test_an_imported_mark_is_told(player, tmp_path):
    player.press("Space")
    layouts = {layout_key(player.controller.game.number)}
    assert "assisted" in import_what(player, tmp_path, Contents(assisted_layouts=layouts))
    assert player.app.session.attempt.assisted


def test_a_daily_deal_arrives_in_its_own_place(player, tmp_path):
    player.press("Space")
    game, daily = player.controller.game, saved_game(kind=Kind.DAILY, day=NOON.date())
    said = import_what(player, tmp_path, Contents(games=[daily]))
    assert said.endswith("Your unfinished daily deal is waiting for you.")
    assert player.controller.game is game


def test_quitting_in_the_middle_of_an_import_is_no_error(player, launch, slow, large_file):
    def quit_at_a_half():
        if player.dialog and player.dialog.bar.share >= 0.5:
            timer.stop()
            player.dialog.reject()
            app, player.app = player.app, None
            app.close()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    timer = QTimer(interval=0, timeout=quit_at_a_half)
    timer.start()
    player.app.data_commands.import_from(large_file)
    assert (player.app, launch().app.store.records()) == (None, [])


def test_a_vegas_game_that_was_left_elsewhere_is_in_the_balance_once(player, tmp_path):
    player.begin(Game.new(1, vegas := Options(scoring=Scoring.VEGAS)))
    player.press("Space")
    left = record(False, key=player.app.session.attempt.key, options=vegas, score=-47)
    import_what(player, tmp_path, Contents([Entry(left)]))
    assert player.app.session.vegas_balance == -52
