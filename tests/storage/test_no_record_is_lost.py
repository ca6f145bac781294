"""No record that any file in the data folder holds is dropped or hidden without a word.

Random sequences of play, kills, lost and damaged files, full disks and restarts are checked
against what plain SQLite can read from the files. `python -m tests.benchmarks.kills` runs more.
"""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import timedelta
from itertools import count
from random import Random

import pytest

from klondike_qt.storage import backup
from klondike_qt.storage.store import Store
from tests.storage.samples import NOON, full_disk, record, saved_game

SAVED = saved_game(2)
WARNINGS = {"DAMAGED", "MISSING", "UNREADABLE"}


class Computer:
    """A data folder, and the things that happen to it."""

    def __init__(self, root, seed):
        self.root, self.random, self.names = root, Random(seed), count()
        self.folder = root / "data"
        self.played = {}  # By key.
        self.reset, self.reset_copies = set(), set()
        self.warned = False  # Since the player last restored.
        self.old_copy = self.export = None
        self.store = Store(self.folder, self.on_fault)

    def on_fault(self, fault):
        assert fault.error is None
        self.warned |= fault.kind.name in WARNINGS

    def copy(self):
        target = self.root / str(next(self.names))
        return shutil.copytree(self.folder, target, ignore=shutil.ignore_patterns("*-shm"))

    def stored(self):
        """The key and the import id of each record that stands unharmed in some file."""
        rows, copy = set(), self.copy()
        for path in copy.glob("*.sqlite3"):
            with suppress(sqlite3.Error, ValueError), closing(sqlite3.connect(path)) as db:
                if db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]:
                    rows.update(db.execute("SELECT key, import_id FROM records"))
        shutil.rmtree(copy)
        return rows

    def held(self):
        """The keys of the stored records that have not been reset.

        Importing a record again after a Reset makes a new copy. The older copies stay reset.
        """
        keys = {key for key, _ in self.stored() - self.reset_copies}
        return keys & self.played.keys() - self.reset

    def shown(self):
        keys = [found.key for found in self.store.records()]
        assert len(keys) == len(set(keys))
        return set(keys)

    # What the player does. None of it may take a record out of the files.

    def play(self):
        for _ in range(self.random.randint(1, 3)):
            ended = record(ended=NOON + timedelta(minutes=next(self.names)))
            self.played[ended.key] = ended
            self.store.save(SAVED, ended, SAVED.game)
            assert ended.key in self.shown()

    def restart(self):
        self.store.close()
        self.store = Store(self.folder, self.on_fault)

    def cancel_the_offer(self):
        self.store.note_offer_answered()

    def restore(self):
        self.store.restore()

    def reset_statistics(self):
        shown = self.shown()
        self.reset |= shown
        self.reset_copies |= {row for row in self.stored() if row[0] in shown}
        self.store.reset_statistics()

    def export_or_import(self):
        if self.export is None:
            self.export = self.store.export()
        else:
            new = {entry.record.key for entry in self.export.entries} - self.shown()
            self.store.import_contents(self.export)
            assert new <= self.shown()
            self.reset -= new
            self.export = None

    def on_a_full_disk(self):
        if os.name == "posix":
            with full_disk():
                self.random.choice([self.play, self.restart, self.restore])()
            assert self.store.catch_up()

    # What befalls the files while the game is not running.

    def mishap(self):
        if self.random.random() < 0.6:  # A kill: the files stay as they are at this moment.
            killed = self.copy()
            self.store.close()
            self.folder = killed
        else:
            self.store.close()
        for _ in range(self.random.choice([0, 1, 1, 2])):
            self.random.choice([self.delete, self.damage, self.put_back_an_old_store])()
        before = self.held()
        self.store = Store(self.folder, self.on_fault)
        return before

    def some_file(self):
        files = sorted(path for path in self.folder.iterdir() if not path.name.endswith("-shm"))
        return self.random.choice([*files, *[self.folder / "store.sqlite3"] * 2])

    def delete(self):
        self.some_file().unlink(missing_ok=True)

    def damage(self):
        path = self.some_file()
        data = path.read_bytes() if path.exists() else b""
        at = self.random.randrange(len(data) + 1)
        page = at - at % 4096
        zeroed = data[:page] + bytes(4096) + data[page + 4096 :]
        path.write_bytes(self.random.choice([b"", data[:at], zeroed, b"garbage" + data[7:]]))

    def put_back_an_old_store(self):
        store = self.folder / "store.sqlite3"
        old, self.old_copy = self.old_copy, store.read_bytes() if store.exists() else None
        if old:
            store.write_bytes(old)
            store.with_name("store.sqlite3-wal").unlink(missing_ok=True)

    def check_nothing_is_hidden(self):
        """After one ordinary run, each record is shown, or has been warned of and is restored."""
        self.play()
        self.restart()
        held = self.held()
        if not held <= self.shown():
            assert self.warned and self.store.can_restore
            self.store.restore()
            assert held <= self.shown()
        if not self.store.can_restore:
            self.warned = False
        assert all(found == self.played[found.key] for found in self.store.records())

    def run(self, steps):
        actions = [
            *[self.play, self.mishap] * 4,
            *[self.restart, self.check_nothing_is_hidden] * 2,
            self.cancel_the_offer,
            self.restore,
            self.reset_statistics,
            self.export_or_import,
            self.on_a_full_disk,
        ]
        held = set()
        try:
            for action in [*self.random.choices(actions, k=steps), self.check_nothing_is_hidden]:
                after_mishap = action()
                before, held = held if after_mishap is None else after_mishap, self.held()
                assert before - self.reset <= held, action.__name__
        finally:
            self.store.close()


@pytest.mark.parametrize("seed", [*range(12), 161])
def test_no_record_is_dropped_or_hidden_without_a_warning(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(backup, "FIRST_DELAY", 600)  # Quitting makes the backups, so runs repeat.
    Computer(tmp_path, seed).run(25)
