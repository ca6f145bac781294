"""Moving to another computer with an export file."""

import gzip
import os
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from klondike_qt.engine import TURN
from klondike_qt.storage.archive import (
    Archive,
    read_archive,
    write_archive,
)
from klondike_qt.storage.contents import Contents, Entry
from klondike_qt.storage.faults import ArchiveError, ArchiveProblem
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.progress import Cancelled
from klondike_qt.storage.store import Gain
from tests.storage.samples import contents, fill, full_disk, random_records, record, saved_game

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
        ('"moves": ', f'"moves": {2**31}, "was": ', "DAMAGED"),
        ('"kind": "game"', '"kind": "daily"', "DAMAGED"),
        ('{"end": 30}', '{"end": 30}\n{"assisted": "x"}', "DAMAGED"),
    ],
    ids=range(11),
)
def test_a_file_that_makes_no_sense_is_refused(file, old, new, problem):
    text = gzip.decompress(file.read_bytes()).decode()
    file.write_bytes(gzip.compress(text.replace(old, new).encode()))
    assert problem_of(file).name == problem


@pytest.mark.parametrize(
    ("old", "new"), [(b"30}\n", b"30}\n\n"), (b"30}\n", b"30}"), (b"\n", b"\r\n \r\n")]
)
def test_blank_lines_and_line_endings_make_no_difference(file, old, new):
    clean = read_archive(file)
    file.write_bytes(gzip.compress(gzip.decompress(file.read_bytes()).replace(old, new)))
    assert read_archive(file).contents.entries == clean.contents.entries


@pytest.mark.parametrize("line", [b"\n", b'{"assisted": "x"}\n', b'{"end": 30}\n'], ids=range(3))
@pytest.mark.parametrize("after_the_end", [True, False])
def test_a_small_file_of_millions_of_lines_is_refused_early(file, line, after_the_end):
    *body, end = gzip.decompress(file.read_bytes()).splitlines(keepends=True)
    flood = line * (20 * 2**20 // len(line))
    file.write_bytes(
        gzip.compress(b"".join(body) + (end + flood if after_the_end else flood + end))
    )
    lines_read = []
    with pytest.raises(ArchiveError):
        read_archive(file, lines_read.append)
    assert len(lines_read) < 10_000


def test_an_import_that_is_cancelled_at_any_point_changes_nothing(tmp_path, open_store, faults):
    many = list(random_records(900))
    fill(tmp_path, mine := [replace(game, won=False) for game in many[::3]])
    imported, store = Contents(list(map(Entry, many)), {"layout"}, games=[SAVED]), open_store()
    for reports in count():
        shares, guided = [], saved_game(reports, seed=2, kind=Kind.GUIDE)

        def progress(share, shares=shares, guided=guided, reports=reports, store=store):
            shares.append(share)
            store.save(guided)  # The window is alive, and its clock saves.
            store.statistics(3)
            if len(shares) > reports:
                raise Cancelled

        with suppress(Cancelled):
            store.import_contents(imported, progress)
            break
        assert store.statistics(3).won == 0
        store = open_store()
        assert (store.records(), store.export().assisted_layouts) == (mine, set())
        assert (store.game_in(Place.OWN), contents(store.load())) == (None, contents(guided))
    assert reports > 10 and shares == sorted(shares)
    assert (open_store().records(), faults) == (many, [])


def test_quitting_in_the_middle_of_an_import_saves_the_game_alone(file, open_store, faults):
    store = open_store()

    def progress(share):
        if share > 0.2:
            store.save(SAVED)
            store.close()

    with pytest.raises(Cancelled):
        store.import_contents(read_archive(file).contents, progress)
    store = open_store()
    assert (store.records(), contents(store.load()), faults) == ([], contents(SAVED), [])


def test_an_import_on_a_full_disk_waits_in_memory(file, open_store):
    store, imported = open_store(), read_archive(file).contents
    with full_disk():
        assert store.import_contents(imported) == Gain(30, game=True)
        assert store.records() == RECORDS[::2]
    assert open_store().records() == RECORDS[::2]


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
