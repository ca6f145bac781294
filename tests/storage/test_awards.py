"""Which record earns each award, and which records earn none."""

import shutil
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from klondike_qt.engine import Options, Scoring
from klondike_qt.storage.awards.award import Award
from klondike_qt.storage.contents import Contents, Entry
from klondike_qt.storage.kinds import Kind
from klondike_qt.tasks.challenges import Level
from klondike_qt.tasks.puzzles import Theme, all_puzzles
from tests.games import DATA
from tests.storage.samples import alter, daily_record, record, saved_game

JULY = [date(2026, 7, 1) + timedelta(days) for days in range(31)]
FEBRUARY = [date(2027, 2, 1) + timedelta(days) for days in range(28)]
TWINS = [number for number, each in enumerate(all_puzzles(), 1) if each.theme is Theme.TWINS]
UNAIDED = {"hints": 0, "undos": 0}


def wins(count, **facts):
    return [record(deal=deal, **facts) for deal in range(count)]


def challenge(day, level, won=True):
    return record(won, kind=Kind.CHALLENGE, day=day, task=level)


def whole_days(days):
    """Eighty points each."""
    return [each for d in days for each in (daily_record(d), *(challenge(d, v) for v in Level))]


def puzzles(numbers, won=True, hints=0):
    return [record(won, kind=Kind.PUZZLE, task=str(number), hints=hints) for number in numbers]


def with_turns(turns, draw):
    """A win, with moves of which only the number of turns matters."""
    steps = ["D"] * turns + ["AD-F 3D-5"] * 30
    return Entry(record(deal=turns, options=Options(draw)), ",".join(steps))


def add(store, games):
    entries = [game if isinstance(game, Entry) else Entry(game) for game in games]
    store.import_contents(Contents(entries))
    return [entry.record for entry in entries]


def earned(store):
    return {award: by for award, _, by in store.awards() if by}


# The near misses come first, and the last record earns the award.
WAYS = [
    (Award.WINNER, [record(False), record()]),
    (Award.TEN_WINS, [*wins(9), *wins(9), record(False, deal=50), record(deal=51)]),
    (Award.HUNDRED_WINS, wins(100)),
    (Award.BOTH_DRAWS, [*wins(2), record(False, options=Options(1)), record(options=Options(1))]),
    (Award.COMEBACK, [*wins(1), *wins(1), record(False, deal=5), *wins(1), record(deal=5)]),
    (
        Award.FIVE_IN_A_ROW,
        [*wins(4), record(False), *wins(4), *wins(1, options=Options(1)), record(deal=9)],
    ),
    (Award.FIVE_IN_A_ROW, [*wins(4), *wins(4), record(deal=9)]),
    (Award.FIVE_IN_A_ROW, [*wins(4), record(assisted=True), *wins(5)]),
    (
        Award.UNAIDED,
        [
            record(deal=1),
            record(deal=2, hints=1, undos=0),
            record(deal=3, hints=0, undos=1),
            record(deal=3, **UNAIDED),
            record(False, deal=4, kind=Kind.OPENED),
            record(deal=4, **UNAIDED),
            record(deal=5, **UNAIDED),
        ],
    ),
    (
        Award.HARD_DEAL,
        [
            record(deal=1, level="medium", **UNAIDED),
            record(deal=2, level="hard", hints=0, undos=1),
            record(deal=3, level="hard", **UNAIDED),
        ],
    ),
    (
        Award.FAULTLESS,
        [
            record(deal=1, accuracy=99, **UNAIDED),
            record(deal=2, accuracy=100, hints=1, undos=0),
            record(False, deal=3, accuracy=100, **UNAIDED),
            record(deal=4, accuracy=100, **UNAIDED),
        ],
    ),
    (Award.ONE_PASS, [record(options=Options(passes=3)), record(options=Options(passes=1))]),
    (Award.ONE_PASS, [with_turns(9, 3), with_turns(8, 3)]),
    (Award.ONE_PASS, [with_turns(25, 1), with_turns(24, 1)]),
    (
        Award.HIGH_SCORE,
        [
            record(score=699),
            record(score=700, options=Options(scoring=Scoring.VEGAS)),
            record(score=700),
        ],
    ),
    (Award.DAILY_STAR, [daily_record(JULY[0], days_late=1), daily_record(JULY[1])]),
    (Award.DAILY_WEEK, [daily_record(day) for day in (*JULY[:6], *JULY[7:12], JULY[13], JULY[12])]),
    (Award.DAILY_MONTH, [daily_record(day, days_late=40) for day in (*JULY[1:], *FEBRUARY)]),
    (
        Award.FULL_DAY,
        [
            *(challenge(JULY[0], level) for level in ("easy", "easy", "hard", "unknown")),
            challenge(JULY[1], "medium"),
            challenge(JULY[0], "medium"),
        ],
    ),
    (Award.HARD_CHALLENGE, [challenge(JULY[0], "hard", False), *whole_days(JULY[:1])]),
    (
        Award.BRONZE_MONTH,
        [
            *whole_days([*JULY[:2], *JULY[:2], *FEBRUARY[:2]]),
            challenge(JULY[2], "hard"),
            daily_record(JULY[2]),
        ],
    ),
    (
        Award.GOLD_MONTH,
        [*whole_days(JULY[:17]), *(challenge(JULY[20], v) for v in ("hard", "easy"))],
    ),
    (Award.FIRST_PUZZLE, [*puzzles([1], won=False), *puzzles([1])]),
    (Award.FIFTY_PUZZLES, puzzles([*range(1, 50), 1, 50])),
    (
        Award.THEME_MASTERED,
        [*puzzles(TWINS[:1], hints=1), *puzzles(TWINS[1:2], won=False), *puzzles(TWINS[:7])],
    ),
]


@pytest.mark.parametrize(("award", "games"), WAYS, ids=[award for award, _ in WAYS])
def test_an_award_belongs_to_the_first_record_that_completes_it(open_store, tmp_path, award, games):
    store = open_store(tmp_path)
    add(store, games[:-1])
    assert award not in earned(store)
    *_, last = add(store, games)
    assert earned(store)[award] == last
    again = replace(last, key="again")
    store.save(saved_game(), again)
    assert award in store.awards_of(last) and award not in store.awards_of(again)


def test_every_award_has_a_way_to_earn_it():
    assert {award for award, _ in WAYS} == set(Award)


@pytest.mark.parametrize(
    "change",
    [{"assisted": True}, *({"kind": kind} for kind in (Kind.GUIDE, Kind.PLAYED_ON, Kind.OPENED))],
    ids=str,
)
def test_assisted_games_and_practice_come_no_nearer_to_any_award(open_store, tmp_path, change):
    store = open_store(tmp_path)
    entries = (g if isinstance(g, Entry) else Entry(g) for _, games in WAYS for g in games)
    add(store, [entry._replace(record=replace(entry.record, **change)) for entry in entries])
    assert [state.done for state in store.awards()] == [0] * len(Award)


def test_the_points_are_those_of_the_calendar(open_store, tmp_path):
    store, random = open_store(tmp_path), Random(1)
    add(store, random.sample(whole_days([*JULY[-12:], *FEBRUARY[:5]] * 2), 90))
    done = {award: done for award, done, _ in store.awards()}
    assert 0 < done[Award.GOLD_MONTH] == store.daily_points().of_month(JULY[0])


def test_progress_is_the_best_so_far_and_a_reset_takes_it_away(open_store, tmp_path):
    store = open_store(tmp_path)
    add(store, [*wins(3), record(False), record(deal=8)])
    done = {award: done for award, done, _ in store.awards()}
    assert (done[Award.TEN_WINS], done[Award.FIVE_IN_A_ROW], done[Award.BOTH_DRAWS]) == (4, 3, 1)
    store.reset_statistics()
    assert not any(state.done for state in store.awards())


@pytest.mark.parametrize(
    ("version", "awards"),
    [("1", {"winner", "comeback", "daily_star"}), ("2-daily", {"winner", "unaided"})],
)
def test_the_games_of_a_released_store_earn_awards(open_store, tmp_path, version, awards):
    store = open_store(shutil.copytree(DATA / "stores" / version, tmp_path / version))
    assert set(earned(store)) == awards


@pytest.mark.parametrize("garbled", ["ended = 'x'", "daily = 'x'", "started = 3", "moves = -1"])
def test_a_record_that_cannot_be_read_earns_nothing(open_store, tmp_path, garbled):
    store = open_store(tmp_path)
    _, second = add(store, map(daily_record, JULY[:2]))
    alter(store.path, f"UPDATE records SET {garbled} WHERE id = 1")
    assert earned(store)[Award.WINNER] == earned(store)[Award.DAILY_STAR] == second
