"""Every later version must pass these unchanged: tests/data/stores is never rewritten."""

import shutil
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from klondike_qt.engine import TURN, Game, Options, Scoring, format_moves
from klondike_qt.storage import database
from klondike_qt.storage.archive import read_archive
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.damage import is_damaged
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.preferences import PreferenceFile
from klondike_qt.storage.saved import Attempt, Record, SavedGame
from klondike_qt.storage.store import Gain
from tests.games import DATA
from tests.storage.samples import alter, contents, kinds

STARTED = datetime(2026, 7, 26, 12, tzinfo=UTC)


@pytest.fixture
def version_1(tmp_path):
    return shutil.copytree(DATA / "stores" / "1", tmp_path / "1")


def test_the_current_version_has_a_fixture():
    assert (DATA / "stores" / str(len(database.MIGRATIONS)) / "store.sqlite3").is_file()


def test_a_version_1_store_opens(version_1, open_store, faults):
    store = open_store(version_1)
    saved = store.load()
    assert (saved.game.number, saved.game.options, saved.seconds) == (20260726, Options(), 83.5)
    assert [format_moves(step.moves) for step in saved.game.steps()] == ["", "D", "D D"]
    assert [format_moves(step.moves) for step in saved.game.undone_steps()] == ["D"]
    assert len(saved.game.seen) == 19
    assert saved.attempt == Attempt(
        "open", Kind.DAILY, date(2026, 7, 26), started=STARTED, assisted=True
    )
    vegas = Options(1, 3, False, Scoring.VEGAS)
    assert store.history(1) == [
        Record("vegas", 2**32 - 1, vegas, False, 61.25, 40, -27, True, None, STARTED, STARTED)
    ]
    assert (store.statistics(3).played, store.statistics(3).won) == (3, 2)
    assert store.daily_results().state(date(2026, 7, 25)) is DayState.WON
    assert not faults


def test_a_version_1_store_passes_the_check_for_damage(version_1):
    assert not is_damaged(version_1 / "store.sqlite3")


def test_version_1_settings_open(version_1, faults):
    values = PreferenceFile(version_1, faults.append).values
    assert values == {"draw": 1, "language": "de", "keys": {"undo": ["Ctrl+Z", "Ü"]}}
    assert not faults


def test_a_migration_runs_once_and_keeps_the_data(version_1, open_store, faults, monkeypatch):
    later = [("ALTER TABLE records ADD note TEXT",), ("UPDATE records SET moves = moves + 1",)]
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, *later])
    assert [open_store(version_1).history(1)[0].moves for _ in range(2)] == [41, 41]
    assert not faults


def test_a_failed_migration_changes_nothing(version_1, monkeypatch):
    later = [("DELETE FROM records",), ("UPDATE missing SET x = 1",)]
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, *later])
    with closing(database.connect(version_1 / "store.sqlite3")) as db:
        with pytest.raises(db.OperationalError):
            database.prepare(db)
        assert database.version_of(db) == 1
        assert db.execute("SELECT count(*) FROM records").fetchone()[0] == 4


def test_an_older_backup_is_restored(version_1, open_store, faults):
    shutil.copy(version_1 / "store.sqlite3", version_1 / "backup.sqlite3")
    alter(version_1 / "store.sqlite3", "PRAGMA application_id = 1")
    store = open_store(version_1)
    assert store.restore() == Gain(records=4, game=True, waiting=(Place.DAILY,))
    assert (store.history(1)[0].moves, kinds(faults)) == (40, ["DAMAGED"])
    assert store.is_assisted(2**32 - 1)


def assert_is_the_version_2_fixture(store):
    saved = store.load()
    assert (saved.game.number, saved.game.step.number, saved.game.can_redo) == ("kpat:1", 1, True)
    assert saved.attempt == Attempt("open", started=STARTED, hints=1, undos=2)
    lost = Record(
        "lost", "kpat:1", Options(), False, 61.25, 3, 0, False, None, *[STARTED] * 2, 4, 5
    )
    assert store.records() == [lost]
    assert [format_moves(step.moves) for step in store.game_of(lost).steps()] == ["", "D", "D D"]
    assert (store.is_assisted("pysol:24"), store.is_assisted("kpat:1")) == (True, False)


def test_a_version_2_store_opens(tmp_path, open_store, faults):
    folder = shutil.copytree(DATA / "stores" / "2", tmp_path / "2")
    assert_is_the_version_2_fixture(open_store(folder))
    assert not faults


def test_a_version_1_export_file_is_imported(open_store):
    archive = read_archive(DATA / "stores" / "2" / "export.klondike-data")
    open_store().import_contents(archive.contents)
    assert_is_the_version_2_fixture(open_store())
    assert archive.settings == {"draw": 1}


TASK_3 = {"kind": Kind.PUZZLE, "task": "12", "opening": 1, "goal": '{"kind": "win"}'}
MARKS_3 = {"level": "hard", "assisted": True, "began_assisted": True, "hints": 1, "undos": 2}
PUZZLE_3 = replace(
    Record("solved", 3, Options(), True, 9.5, 1, 0, True, None, STARTED, STARTED),
    **TASK_3 | MARKS_3 | {"accuracy": 75, "mistakes": (2, 17)},
)
GAMES_3 = [
    SavedGame(Game.new(number).play(TURN), attempt, number * 1.5)
    for number, attempt in [
        (1, Attempt("own", Kind.OPENED, started=STARTED, hints=0, undos=0)),
        (2, Attempt("daily", Kind.DAILY, date(2026, 7, 26), started=STARTED, hints=0, undos=0)),
        (3, Attempt("practice", started=STARTED, **TASK_3, **MARKS_3)),
    ]
]


def assert_is_the_version_3_fixture(store):
    assert [contents(store.game_in(place)) for place in Place] == list(map(contents, GAMES_3))
    assert store.records() == [PUZZLE_3]
    assert store.game_of(PUZZLE_3).moves() == Game.new(3).play(TURN).moves()


def test_a_version_3_store_opens(tmp_path, open_store, faults):
    store = open_store(shutil.copytree(DATA / "stores" / "3", tmp_path / "3"))
    assert_is_the_version_3_fixture(store)
    assert (store.load().attempt.key, faults) == ("practice", [])


def test_a_version_2_export_file_is_imported(open_store):
    archive = read_archive(DATA / "stores" / "3" / "export.klondike-data")
    open_store().import_contents(archive.contents)
    assert_is_the_version_3_fixture(open_store())
