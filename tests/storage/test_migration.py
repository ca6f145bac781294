"""The step from store version 1 to 2, on a folder that version 1 wrote and was then killed in.

Its backup has the first 37 of the 40 records. The last three are only in the log.
"""

import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from klondike_qt.storage import database
from tests.games import DATA
from tests.storage.samples import alter, full_disk, kinds, random_records

RECORDS = list(random_records(40, dailies=5))
# Exits without any clean-up just before the statement that starts with the given words.
KILLED_MIGRATION = """
import os, pathlib, sys
from klondike_qt.storage import database
db = database.connect(pathlib.Path(sys.argv[1]))
db.execute("PRAGMA cache_size = 1")  # Unfinished changes then reach the log.
db.set_trace_callback(lambda sql: sql.startswith(sys.argv[2]) and os._exit(9))
database.prepare(db)
"""


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA / "stores" / "1-after-a-kill", tmp_path / "data")


def assert_whole(store):
    assert store.records() == RECORDS
    saved = store.load()
    assert (saved.game.step.number, saved.attempt.hints, saved.attempt.undos) == (20, None, None)
    assert [store.is_assisted(old.deal) for old in RECORDS] == [old.assisted for old in RECORDS]


def test_the_folder_opens_whole_and_its_backup_is_replaced_quietly(folder, open_store, faults):
    store = open_store(folder)
    assert_whole(store)
    store.save(store.load())
    assert_whole(open_store(folder))
    assert (faults, list(folder.glob("*held*"))) == ([], [])
    with closing(database.open_read_only(folder / "backup.sqlite3")) as db:
        assert database.version_of(db) == len(database.MIGRATIONS)


@pytest.mark.parametrize("statement", ["ALTER TABLE records", "INSERT", "PRAGMA app", "COMMIT"])
def test_a_kill_during_the_migration_loses_nothing(folder, open_store, faults, statement):
    command = [sys.executable, "-c", KILLED_MIGRATION, folder / "store.sqlite3", statement]
    root = Path(__file__).parents[2]
    assert subprocess.run(command, cwd=root, check=False).returncode == 9
    assert_whole(open_store(folder))
    assert not faults


def test_on_a_full_disk_it_is_read_as_it_is_and_migrated_later(folder, open_store, faults):
    with full_disk():
        assert_whole(open_store(folder))
    assert_whole(open_store(folder))
    assert kinds(faults) == ["CANNOT_WRITE"]


def test_a_garbled_record_does_not_stop_the_migration(folder, open_store, faults):
    alter(folder / "store.sqlite3", "UPDATE records SET deal = 'x', assisted = 1 WHERE id = 40")
    assert (open_store(folder).records(), kinds(faults)) == (RECORDS[:39], ["UNREADABLE"])
