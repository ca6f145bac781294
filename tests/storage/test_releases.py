"""Data that the first two releases wrote while their own windows were played.

In each, deal 9 was won in 200 seconds, and deal 5 looked at and left. The second release also
played on from the win's review, which it recorded as a win in no time. Then came the open game.
"""

import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from klondike_qt.storage.archive import read_archive
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.preferences import PreferenceFile
from tests.games import DATA
from tests.storage.samples import alter
from tests.storage.test_migration import KILLED_MIGRATION

FOLDERS = ["1-daily", "1-uncounted", "2-daily", "2-uncounted"]


def assert_whole(store, name):
    played_on = [(9, True, True, True)] if name.startswith("2") else []
    found = [(r.deal, r.won, r.assisted, r.began_assisted) for r in store.records()]
    assert found == [(9, True, False, False), *played_on, (5, False, True, False)]
    for include_assisted in (True, False):
        assert int(store.statistics(3, include_assisted).best_seconds) in (200, 201)
    assert store.statistics(3, include_assisted=False).win_rate == 0.5
    (saved,) = filter(None, map(store.game_in, Place))
    attempt, game = saved.attempt, saved.game
    assert attempt.under_way and game.can_redo
    if name.endswith("daily"):
        assert (attempt.kind, attempt.day, game.step.number) == (Kind.DAILY, date(2026, 7, 26), 1)
    else:
        assert (attempt.kind, game.number, game.step.number) == (Kind.OPENED, 9, 2)
        assert attempt.assisted == attempt.began_assisted == bool(played_on)
    assert store.is_assisted(5)
    return saved


@pytest.mark.parametrize("name", FOLDERS)
def test_a_folder_opens_whole(tmp_path, open_store, faults, name):
    folder = shutil.copytree(DATA / "stores" / name, tmp_path / name)
    store = open_store(folder)
    assert assert_whole(store, name) is store.load()
    assert (PreferenceFile(folder, faults.append).values["zoom"], faults) == (150, [])


@pytest.mark.parametrize("name", FOLDERS)
def test_a_store_that_was_set_aside_is_restored_whole(tmp_path, open_store, name):
    shutil.copy(DATA / "stores" / name / "store.sqlite3", tmp_path / "backup.sqlite3")
    open_store().restore()
    assert_whole(open_store(), name)


@pytest.mark.parametrize("name", FOLDERS[2:])
def test_an_export_is_imported_whole(open_store, name):
    archive = read_archive(DATA / "stores" / name / "export.klondike-data")
    open_store().import_contents(archive.contents)
    assert_whole(open_store(), name)
    assert archive.settings["zoom"] == 150


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
@pytest.mark.parametrize("statement", ["INSERT INTO steps", "UPDATE records", "COMMIT"])
def test_a_kill_during_the_migration_loses_nothing(
    tmp_path, open_store, faults, statement, journal
):
    folder = shutil.copytree(DATA / "stores" / "2-daily", tmp_path / "data")
    alter(folder / "store.sqlite3", f"PRAGMA journal_mode = {journal}")
    script = KILLED_MIGRATION.replace("prepare(db)", "migrate(db)")
    command = [sys.executable, "-c", script, folder / "store.sqlite3", statement]
    assert subprocess.run(command, cwd=Path(__file__).parents[2], check=False).returncode == 9
    assert_whole(open_store(folder), "2-daily")
    assert not faults
