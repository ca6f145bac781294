"""Moving to another computer with an export file."""

import gzip
import os
from dataclasses import replace
from random import Random

import pytest

from klondike_qt.engine import TURN
from klondike_qt.storage.archive import (
    Archive,
    read_archive,
    write_archive,
)
from klondike_qt.storage.faults import ArchiveError, ArchiveProblem
from klondike_qt.storage.store import Gain
from tests.storage.samples import contents, fill, random_records, record, saved_game

RECORDS = list(random_records(60, dailies=10))
SAVED = replace(saved_game(), game=saved_game().game.undo())
SETTINGS = {"draw": 1, "language": "de"}


@pytest.fixture
def file(tmp_path, open_store):
    """An export of every second record, a game in progress, and one assisted deal."""
    store = open_store(tmp_path / "old")
    for ended in RECORDS[::2]:
        store.save(SAVED, ended)
    store.mark_assisted("kpat:9")
    write_archive(path := tmp_path / "export", Archive(store.export(), SETTINGS))
    return path


def bring(store, file):
    return store.import_contents(read_archive(file).contents)


def test_everything_arrives(file, open_store):
    assert bring(open_store(), file) == Gain(30, game=True)
    store = open_store()
    assert (store.records(), contents(store.load())) == (RECORDS[::2], contents(SAVED))
    assert store.is_assisted("kpat:9")
    assert read_archive(file).settings == SETTINGS


def test_importing_merges_in_order_and_twice_is_once(file, tmp_path, open_store):
    fill(tmp_path, mine := RECORDS[1:50:2])
    store = open_store()
    assert [bring(store, file), bring(store, file)] == [Gain(30, game=True), Gain()]
    merged = store.records()
    assert sorted(merged, key=RECORDS.index) == sorted([*RECORDS[::2], *mine], key=RECORDS.index)
    assert [found for found in merged if not found.day] == RECORDS[:50]


def test_a_game_under_way_is_not_replaced(file, open_store):
    store, mine = open_store(), saved_game(seed=2)
    store.save(mine)
    assert bring(store, file) == Gain(30, game_left_out=True)
    assert contents(open_store().load()) == contents(mine)


@pytest.mark.parametrize("seconds_more", [-10, 10])
def test_of_one_game_on_two_computers_the_later_state_stays(file, open_store, seconds_more):
    mine = replace(SAVED, game=SAVED.game.play(TURN), seconds=SAVED.seconds + seconds_more)
    store = open_store()
    store.save(mine)
    bring(store, file)
    assert contents(store.load()) == contents(mine if seconds_more > 0 else SAVED)


def test_a_game_that_ended_on_either_computer_counts_once(file, tmp_path, open_store):
    store = open_store()
    store.save(saved_game(0, seed=2), record(key=SAVED.attempt.key))
    write_archive(back := tmp_path / "back", Archive(replace(store.export(), games=[]), {}))
    assert bring(store, file) == Gain(30)
    store = open_store(tmp_path / "old")
    bring(store, back)
    assert store.load().attempt == replace(SAVED.attempt, finished=True)


def test_records_come_back_after_a_reset(file, tmp_path, open_store):
    store = open_store(tmp_path / "old")
    store.reset_statistics()
    assert bring(store, file) == Gain(30)
    store.close()
    store.path.unlink()
    assert open_store(tmp_path / "old").restorable().records == 30


def problem_of(path):
    with pytest.raises(ArchiveError) as caught:
        read_archive(path)
    return caught.value.problem


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("klondike-qt data", "other", "NOT_AN_EXPORT"),
        ('"version": 2', '"version": 3', "NEWER"),
        ('"end": 30', '"end": 31', "DAMAGED"),
        ('"draw": 3', '"draw": 2', "DAMAGED"),
        ('"moves": ', f'"moves": {10**30}', "DAMAGED"),
        ('"key": "', '"key": "\\ud83d', "DAMAGED"),
        ('"last_step": 20', '"last_step": 21', "DAMAGED"),
        ('{"end"', "[" * 100_000, "DAMAGED"),
    ],
    ids=range(8),
)
def test_a_file_that_makes_no_sense_is_refused(file, old, new, problem):
    text = gzip.decompress(file.read_bytes()).decode()
    file.write_bytes(gzip.compress(text.replace(old, new).encode()))
    assert problem_of(file).name == problem


def test_any_cut_or_changed_byte_is_refused(file):
    data, random = file.read_bytes(), Random(1)
    for at in random.sample(range(10, len(data) - 9), 40):
        for spoiled in (data[:at], data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :]):
            file.write_bytes(spoiled)
            assert problem_of(file) in (ArchiveProblem.DAMAGED, ArchiveProblem.NOT_AN_EXPORT)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes as files")
def test_a_pipe_is_refused(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert problem_of(pipe) is ArchiveProblem.NOT_AN_EXPORT
