"""Records that the store lacks are noticed, kept and brought back."""

import shutil
from dataclasses import replace
from datetime import date
from unittest.mock import Mock

import pytest

from klondike_qt.storage import backup, database, record_table, rows
from klondike_qt.storage.store import Gain, Store
from tests.storage.samples import alter, fill, kinds, random_records, saved_game, wait_for

RECORDS = list(random_records(300, draws=[3]))
SAVED = saved_game()


@pytest.fixture
def path(tmp_path, open_store):
    """A closed store with a game, records and a backup."""
    fill(tmp_path, RECORDS)
    store = open_store()
    store.save(SAVED)
    store.close()
    return store.path


def test_a_lost_log_is_noticed_and_the_backup_kept(tmp_path, open_store, faults, monkeypatch):
    open_store().close()
    monkeypatch.setattr(database, "empty_log", Mock())  # As when a reader is in the way.
    monkeypatch.setattr(backup, "FIRST_DELAY", 0.2)
    store = open_store()
    for ended in RECORDS[:3]:
        store.save(SAVED, ended)
    wait_for((tmp_path / "backup.sqlite3").exists)
    (folder := tmp_path / "killed").mkdir()
    for name in ("store.sqlite3", "backup.sqlite3"):
        shutil.copy(tmp_path / name, folder)
    store = open_store(folder)
    assert (store.records(), kinds(faults)) == ([], ["MISSING"])
    store.save(SAVED, RECORDS[3])
    store = open_store(folder)
    assert store.restore().records > 0
    assert store.records()[0] == RECORDS[0]


def test_records_do_not_depend_on_the_log(tmp_path, open_store):
    store = open_store()
    store.save(SAVED, RECORDS[0])
    (folder := tmp_path / "killed").mkdir()
    shutil.copy(store.path, folder)
    assert open_store(folder).records() == RECORDS[:1]


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_a_lost_store_is_reported_until_the_player_answers(path, open_store, faults, lose):
    lose(path)
    assert open_store().restorable() == Gain(300, game=True)
    open_store().note_offer_answered()
    assert kinds(faults) == ["MISSING"] * 2
    store = open_store()
    assert (len(faults), store.can_restore) == (2, True)
    store.restore()
    assert (store.records(), store.can_restore) == (RECORDS, False)


def test_an_old_record_that_is_missing_is_noticed_by_the_next_backup(path, open_store, faults):
    alter(path, "DELETE FROM records WHERE id = 2")
    open_store().save(SAVED)
    store = open_store()
    assert (kinds(faults), store.restore()) == (["MISSING"], Gain(1))
    assert store.records() == RECORDS


def test_a_store_that_is_deleted_during_play_is_noticed(path, open_store, faults):
    store, ended = open_store(), replace(RECORDS[-1], key="later", deal=1)
    store.save(SAVED, ended)
    try:
        path.unlink()
    except PermissionError:
        pytest.skip("this system does not delete an open file")
    store.save(SAVED)
    assert faults and store.restore().records == 300
    assert set(open_store().records()) == {*RECORDS, ended}


def test_a_reset_raises_no_alarm_and_is_not_undone_by_restoring(path, open_store, faults):
    path.unlink()
    store = open_store()
    store.restore()
    store.reset_statistics()
    faults.clear()
    assert not open_store().can_restore
    assert not faults
    open_store().close()
    path.unlink()
    assert open_store().restorable().records == 0


def test_a_damaged_store_gives_up_the_records_that_the_backup_never_had(tmp_path, open_store):
    fill(tmp_path, RECORDS)
    path = tmp_path / "store.sqlite3"
    data = path.read_bytes()
    page = data.index(RECORDS[100].started.isoformat().encode()) // 4096 * 4096
    path.write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
    store = open_store()
    assert store.records() == []
    assert 260 < store.restore().records < 300
    assert store.records()[-100:] == RECORDS[-100:]


def test_a_garbled_key_does_not_count_a_game_twice(path, open_store):
    data = path.read_bytes()
    at = data.index(RECORDS[5].started.isoformat().encode())
    key_at = data.rindex(RECORDS[5].key.encode(), 0, at)
    path.write_bytes(data[:key_at] + b"#" + data[key_at + 1 :])
    open_store().save(SAVED)
    store = open_store()
    store.restore()
    assert len(store.records()) == 300


@pytest.mark.parametrize("change", ["won = 'twice'", "ended = 'never'", "seconds = -1, won = 1"])
def test_an_unreadable_row_is_skipped_and_repaired_from_the_backup(
    path, open_store, faults, change
):
    alter(path, f"UPDATE records SET {change} WHERE id = 1")
    store = open_store()
    assert (store.statistics(3).played, store.history(3, limit=500)) == (299, RECORDS[:0:-1])
    assert [(fault.kind.name, fault.records) for fault in faults] == [("UNREADABLE", 1)]
    store.save(SAVED)
    store = open_store()
    assert store.restore() == Gain(1)
    assert store.records() == RECORDS


def test_an_error_in_reading_records_costs_none(path, open_store, faults, monkeypatch):
    with monkeypatch.context() as patch:
        for module in (rows, record_table):
            patch.setattr(module, "read_record", Mock(side_effect=TypeError))
        store = open_store()
        assert (store.records(), store.restore()) == ([], Gain())
        store.save(SAVED)
        store.close()
    assert (kinds(faults), faults[0].records) == (["UNREADABLE"], 300)
    assert sorted(file.name for file in path.parent.iterdir()) == ["backup.sqlite3", path.name]
    assert open_store().records() == RECORDS


@pytest.mark.parametrize("store_is_lost", [False, True])
def test_a_backup_of_a_newer_version_is_called_so_and_left_alone(path, faults, store_is_lost):
    alter(newer := path.with_name("backup.sqlite3"), "PRAGMA user_version = 99")
    data = newer.read_bytes()
    if store_is_lost:
        path.unlink()
    store = Store(path.parent, faults.append)
    store.save(SAVED)
    store.close()
    assert [(fault.kind.name, fault.path) for fault in faults] == [("NEWER", newer)]
    assert (newer.read_bytes(), len(list(path.parent.iterdir()))) == (data, 2)


def test_so_is_one_that_an_earlier_release_has_held(path, open_store, faults):
    held = path.with_name("backup.sqlite3").rename(path.with_name("backup.held-1.sqlite3"))
    alter(held, "PRAGMA user_version = 99")
    open_store()
    open_store()
    assert kinds(faults) == ["NEWER"]


def test_a_record_with_more_moves_than_qt_can_count_is_skipped(path, open_store, faults):
    alter(path, f"UPDATE records SET moves = {2**31}, daily = '2026-07-01', kind = 'daily'")
    assert open_store().daily_results().record(date(2026, 7, 1)) is None
    assert "UNREADABLE" in kinds(faults)
