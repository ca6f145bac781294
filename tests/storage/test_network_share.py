"""On a network share, the store does without its write-ahead log."""

import shutil
from contextlib import closing

from klondike_qt.app.network_share import is_on_share, is_share
from klondike_qt.storage import backup, database
from klondike_qt.storage.store import Store
from tests.games import DATA
from tests.storage.samples import contents, fill, random_records, saved_game, unexpected


def test_a_log_from_before_is_taken_in_and_no_other_is_made(tmp_path):
    folder = shutil.copytree(DATA / "stores" / "1-after-a-kill", tmp_path / "data")
    with closing(Store(folder, unexpected, on_share=True)) as store:
        store.save(saved := saved_game(3))
        assert len(store.records()) == 40
        assert not list(folder.glob("*-wal"))
    with closing(database.connect(store.path)) as db:
        assert database.value(db, "PRAGMA journal_mode") == "delete"
    with closing(Store(folder, unexpected)) as store:
        assert contents(store.load()) == contents(saved)


def test_a_backup_that_is_being_made_does_not_stop_saving(tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "FIRST_DELAY", 0)
    monkeypatch.setattr(backup, "LATER_DELAY", 0)
    monkeypatch.setattr(database, "_WAIT_FOR_LOCK", 0)
    fill(tmp_path, random_records(2000))
    with closing(Store(tmp_path, unexpected, on_share=True)) as store:
        for moves in range(30):
            store.save(saved_game(moves))
            assert store.catch_up()


def test_shares_are_told_from_disks(tmp_path):
    shares = [("nfs4", "host:/home"), ("smbfs", "//me@host/home"), ("NTFS", r"\\host\home")]
    disks = [("ext4", "/dev/sda1"), ("NTFS", r"\\?\Volume{1}"), ("apfs", "/dev/disk3"), ("", "")]
    assert [is_share(*volume) for volume in shares + disks] == [True] * 3 + [False] * 4
    assert not is_on_share(tmp_path)
