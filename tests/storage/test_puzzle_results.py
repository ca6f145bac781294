"""The rating and the mastered themes, as they follow from records."""

from datetime import UTC, datetime, timedelta

import pytest

from klondike_qt.engine import Options
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.puzzle_results import PuzzleResults
from klondike_qt.storage.saved import Record
from klondike_qt.tasks.puzzles import Theme, all_puzzles, puzzle

START = datetime(2026, 7, 1, tzinfo=UTC)


def tried(task, minute=0, won=True, hints=0, undos=0, assisted=False):
    time = START + timedelta(minutes=minute)
    facts = (1, Options(), won, 9.0, 3, None, assisted, None, time, time, hints, undos)
    return Record(f"{task} {minute}", *facts, kind=Kind.PUZZLE, task=str(task))


@pytest.mark.parametrize(
    ("record", "rating"),
    [
        (tried(1), 772),  # Puzzle 1 is rated 600, so 700 solves it 64 times in 100.
        (tried(1, undos=2), 736),
        (tried(1, hints=1), 572),
        (tried(1, assisted=True), 572),
        (tried(1, won=False), 572),
        (tried(999_999), 700),  # From a later version.
        (tried("mistake:key:4"), 700),
    ],
)
def test_a_first_try_moves_the_rating(record, rating):
    assert PuzzleResults([record]).rating == rating


def test_only_the_first_try_counts_in_whichever_order_the_records_came():
    records = [tried(1, won=False), tried(1, minute=1)]
    for results in (PuzzleResults(records), PuzzleResults(records[::-1])):
        assert (results.rating, results.solved, sum(results.clean.values())) == (572, {1}, 0)


def test_five_clean_first_tries_master_a_theme():
    twins = [n for n, found in enumerate(all_puzzles(), 1) if found.theme is Theme.TWINS]
    records = [tried(number, minute) for minute, number in enumerate(twins[:5])]
    assert PuzzleResults([*records[:4], tried(twins[0], 9)]).mastered == set()
    assert PuzzleResults(records).mastered == {Theme.TWINS}


def test_the_next_puzzle_is_new_and_follows_the_rating():
    records = []
    for minute in range(20):
        results = PuzzleResults(records)
        number = results.next_number()
        assert number not in results.tried
        records.append(tried(number, minute))
    assert abs(puzzle(number).rating - (results.rating - 100)) < 80 and results.rating > 1300
    assert len({puzzle(int(record.task)).theme for record in records}) >= 4
