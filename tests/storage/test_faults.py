import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from random import Random
from unittest.mock import Mock

import pytest

from klondike_qt.engine import TURN
from klondike_qt.storage import backup, database, statistics
from klondike_qt.storage.game_table import GameTable
from klondike_qt.storage.store import Fault, FaultKind, Gain
from tests.storage.samples import (
    alter,
    contents,
    fill,
    full_disk,
    kinds,
    random_records,
    record,
    saved_game,
    snapshot,
    wait_for,
)

RECORDS = list(random_records(300, dailies=20))
SAVED = saved_game()


@pytest.fixture
def path(tmp_path, open_store):
    """A closed store with a game, records and a backup."""
    fill(tmp_path, RECORDS)
    store = open_store()
    store.save(SAVED)
    store.close()
    return store.path


def assert_whole(store, saved=SAVED, records=RECORDS):
    assert contents(store.load()) == contents(saved)
    assert store.records() == records


def as_after_a_crash(path, folder, *statements):
    """A copy of the store whose last changes are only in its log."""
    db = database.connect(path)
    for statement in statements:
        db.execute(statement)
    folder.mkdir()
    for name in (path.name, f"{path.name}-wal"):
        shutil.copy(path.with_name(name), folder)
    db.close()
    return folder


DAMAGE = {
    "cut in the header": lambda data: data[:50],
    "cut in half": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "text": lambda data: b"Dear diary," * 50,
    "garbled": lambda data: data[:100] + Random(1).randbytes(len(data) - 100),
    "another program's": lambda data: data[:68] + b"Else" + data[72:],
}


@pytest.mark.parametrize("spoil", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_backup_restores_it(path, open_store, faults, spoil):
    path.write_bytes(damaged := spoil(path.read_bytes()))
    store = open_store()
    assert (store.load(), store.records(), kinds(faults)) == (None, [], ["DAMAGED"])
    assert faults[0].path.read_bytes() == damaged
    assert store.can_restore and store.restore() == Gain(len(RECORDS), game=True)
    assert not store.can_restore
    assert_whole(store)
    assert_whole(open_store())
    assert len(faults) == 1


@pytest.mark.parametrize("seed", range(40))
def test_no_garbling_raises_or_spoils_the_next_save(path, open_store, faults, seed):
    random, data = Random(seed), bytearray(path.read_bytes())
    for _ in range(random.choice([1, 10, 100])):
        data[random.randrange(100, len(data))] = random.randrange(256)
    path.write_bytes(data)
    store, saved = open_store(), saved_game(seed=2)
    store.load()
    store.save(saved, record())
    for draw in (1, 3):
        store.statistics(draw), store.history(draw), store.daily_results(), store.records()
    assert contents(open_store().load()) == contents(saved)
    assert set(kinds(faults)) <= {"DAMAGED", "MISSING", "UNREADABLE"}


@pytest.mark.parametrize(
    "change",
    [
        "ALTER TABLE records RENAME COLUMN score TO scare",
        "ALTER TABLE game RENAME COLUMN seen TO sewn",
        "DROP TABLE steps",
    ],
)
def test_damage_that_passes_sqlites_own_check_is_found(path, open_store, faults, change):
    alter(path, change)
    store = open_store()
    store.load(), store.statistics(1), store.statistics(3)
    assert "DAMAGED" in kinds(faults)
    assert store.restore()
    assert_whole(open_store())


@pytest.mark.parametrize("kind", [TypeError, ValueError, AttributeError, sqlite3.ProgrammingError])
@pytest.mark.parametrize(
    ("owner", "name"),
    [(database, "connect"), (database, "prepare"), (GameTable, "write"), (statistics, "_periods")],
)
def test_an_error_of_our_own_never_sets_a_store_aside(
    path, open_store, faults, monkeypatch, owner, name, kind
):
    error, won, playing = kind("a bug"), record(), saved_game(seed=3)
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, Mock(side_effect=error))
        store = open_store()
        store.save(playing, won)
        with suppress(kind):
            store.statistics(3)
    assert faults == [Fault(FaultKind.UNEXPECTED, path, error)]
    assert not list(path.parent.glob("*damaged*"))
    assert_whole(open_store(), playing, [*RECORDS, won])


def test_one_error_of_our_own_hides_neither_another_nor_damage(
    path, open_store, faults, monkeypatch
):
    store = open_store()
    for error in (TypeError("one"), TypeError("one"), KeyError("another")):
        with monkeypatch.context() as patch:
            patch.setattr(GameTable, "write", Mock(side_effect=error))
            store.save(SAVED)
    alter(path, "DROP TABLE records")
    store.records()
    assert kinds(faults).count("UNEXPECTED") == 2 and "DAMAGED" in kinds(faults)


def test_an_error_of_our_own_in_the_backup_is_reported(path, open_store, faults, monkeypatch):
    monkeypatch.setattr(backup, "FIRST_DELAY", 0)
    monkeypatch.setattr(backup, "copy_store", Mock(side_effect=TypeError))
    store = open_store()
    wait_for(lambda: store.save(SAVED) or faults)
    assert kinds(faults) == ["UNEXPECTED"]
    assert_whole(open_store())


def test_the_log_goes_with_a_damaged_store(path, tmp_path, open_store, faults):
    folder = as_after_a_crash(path, tmp_path / "crashed", "DELETE FROM records WHERE id = 1")
    (folder / path.name).write_bytes(b"garbage")
    log = (folder / f"{path.name}-wal").read_bytes()
    open_store(folder)
    assert database.beside(faults[0].path, "-wal").read_bytes() == log


def test_earlier_damaged_stores_are_kept(path, open_store, faults):
    for text in (b"first", b"second"):
        path.write_bytes(text)
        open_store().close()
    assert [fault.path.read_bytes() for fault in faults] == [b"first", b"second"]


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b"x"), lambda path: path.unlink()])
def test_a_fresh_store_never_replaces_the_good_backup(path, open_store, lose):
    lose(path)
    since, playing = record(), saved_game(seed=5)
    open_store().save(playing, since)
    assert open_store().restore()
    assert_whole(open_store(), playing, [*RECORDS, since])


def test_a_kept_game_that_has_ended_since_is_not_taken_up(path, open_store):
    path.write_bytes(b"x")
    store, untouched = open_store(), saved_game(0, seed=9)
    untouched = replace(untouched, attempt=replace(untouched.attempt, started=None))
    store.save(untouched, record(key=SAVED.attempt.key))
    assert store.restore()
    assert store.load().attempt == untouched.attempt


def test_a_damaged_backup_is_set_aside_and_restores_nothing(path, open_store, faults):
    path.with_name("backup.sqlite3").write_bytes(b"garbage")
    store = open_store()
    assert (kinds(faults), faults[0].path.read_bytes()) == (["DAMAGED"], b"garbage")
    assert not store.can_restore and not store.restore()
    assert_whole(store)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE steps SET moves = 'KS-F' WHERE number = 1",
        "UPDATE steps SET moves = x'ff00' WHERE number = 1",
        "DELETE FROM steps WHERE number = 20",
        "DELETE FROM game",
        "UPDATE game SET draw = 2",
        "UPDATE game SET seconds = 'soon'",
        "UPDATE game SET step = 21",
    ],
)
def test_an_unreplayable_game_costs_no_record(path, open_store, faults, change):
    alter(path, change)
    store = open_store()
    assert (store.load(), store.records(), kinds(faults)) == (None, RECORDS, ["DAMAGED"])
    assert faults[0].path.is_file()
    assert store.restore()
    assert_whole(open_store())
    assert len(faults) == 1


def test_damage_found_during_play_keeps_the_game_and_its_records(path, open_store, faults):
    store, won, playing = open_store(), record(), saved_game(seed=3)
    store.save(playing, won)
    alter(path, "ALTER TABLE records RENAME COLUMN score TO scare")
    assert (store.statistics(3).played, kinds(faults)) == (1, ["DAMAGED"])
    assert store.restore()
    assert_whole(open_store(), playing, [*RECORDS, won])


def test_a_backup_is_made_during_play(tmp_path, open_store, monkeypatch):
    monkeypatch.setattr(backup, "FIRST_DELAY", 0)
    store, won = open_store(), record()
    store.save(SAVED, won)
    wait_for((tmp_path / "backup.sqlite3").exists)
    (folder := tmp_path / "copy").mkdir()
    shutil.copy(tmp_path / "backup.sqlite3", folder / "store.sqlite3")
    assert_whole(open_store(folder), SAVED, [won])


def test_the_backup_finds_hidden_damage_and_does_not_copy_it(path, open_store, faults, monkeypatch):
    monkeypatch.setattr(backup, "FIRST_DELAY", 0)
    with closing(database.connect(path)) as db:
        page = database.value(db, "SELECT rootpage FROM sqlite_master WHERE name LIKE '%by_moves'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    store = open_store()
    assert not faults
    wait_for(lambda: store.save(SAVED) or faults)
    assert kinds(faults) == ["DAMAGED"]
    assert store.restore()
    assert_whole(open_store())


@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_store_is_left_untouched(path, tmp_path, open_store, faults, crashed):
    folder = as_after_a_crash(path, tmp_path / "crashed", "PRAGMA user_version = 99")
    if not crashed:
        shutil.rmtree(folder)
        folder = tmp_path
    before = snapshot(folder)
    store, won = open_store(folder), record()
    assert store.load() is None
    store.reset_statistics()
    store.save(SAVED, won)
    assert_whole(store, SAVED, [won])
    store.close()
    after = snapshot(folder)
    after.pop(f"{path.name}-shm", None)  # SQLite's index of the log, rebuilt by any reader.
    assert (after, faults) == (before, [Fault(FaultKind.NEWER, folder / path.name)])


def test_a_full_disk_warns_once_and_saving_catches_up(path, open_store, faults):
    store, won, saved = open_store(), record(), SAVED
    with full_disk():
        for ended in (None, won, None):
            saved = replace(saved, game=saved.game.play(TURN))
            store.save(saved, ended)
        seen = store.records()
    assert (seen, faults) == ([*RECORDS, won], [Fault(FaultKind.CANNOT_WRITE, path)])
    store.save(saved)
    assert_whole(open_store(), saved, [*RECORDS, won])
    assert len(faults) == 1


def test_each_spell_of_a_full_disk_warns(path, open_store, faults):
    store, unsaved = open_store(), []
    for _ in range(2):
        with full_disk():
            for _ in range(3):
                store.save(SAVED, record())
            unsaved.append(not store.catch_up())
        unsaved.append(not store.catch_up())
    assert (kinds(faults), unsaved) == (["CANNOT_WRITE"] * 2, [True, False] * 2)


def test_a_game_that_has_not_moved_on_is_not_unsaved(path, open_store):
    store = open_store()
    saved = store.load()
    with full_disk():
        store.save(replace(saved, seconds=99))
        before = store.catch_up()
        store.save(replace(saved, game=saved.game.play(TURN)))
        after = store.catch_up()
    assert (before, after) == (True, False)


@pytest.mark.parametrize("crashed", [False, True])
def test_a_store_on_a_full_disk_is_still_read(path, tmp_path, open_store, faults, crashed):
    folder = as_after_a_crash(path, tmp_path / "crashed", "UPDATE game SET seconds = 77")
    with full_disk():
        store = open_store(folder if crashed else tmp_path)
        loaded, records = store.load(), store.records()
        store.save(loaded)
        store.close()
    assert (contents(loaded), records) == (contents(replace(SAVED, seconds=77)), RECORDS)
    assert kinds(faults) == ["CANNOT_WRITE"]
    assert_whole(open_store(folder if crashed else tmp_path), loaded)


def test_a_read_only_store_is_read_and_catches_up(path, open_store, faults, monkeypatch):
    connect, won = database.connect, record()
    with monkeypatch.context() as patch:
        patch.setattr(database, "connect", lambda file, options="mode=ro": connect(file, options))
        store = open_store()
        assert_whole(store)
        store.reset_statistics()
        store.save(SAVED, won)
        assert (store.statistics(3).played, kinds(faults)) == (1, ["CANNOT_WRITE"])
    assert_whole(open_store(), SAVED, [won])


def test_reading_a_store_that_cannot_be_written_leaves_no_files(path):
    before = snapshot(path.parent)
    database.in_memory(path).close()
    assert snapshot(path.parent) == before


def test_a_file_in_place_of_the_folder(tmp_path, open_store, faults):
    (folder := tmp_path / "data").write_text("mine")
    store, won = open_store(folder), record()
    assert (store.load(), store.can_restore, store.restore()) == (None, False, Gain())
    store.save(SAVED, won)
    assert (store.statistics(3).won, kinds(faults)) == (1, ["CANNOT_WRITE"])
    assert folder.read_text() == "mine"
    folder.unlink()
    assert_whole(open_store(folder), SAVED, [won])
