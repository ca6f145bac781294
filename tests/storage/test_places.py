"""Each place keeps its game, and only some kinds of attempt count."""

from dataclasses import replace

import pytest

from klondike_qt.engine import TURN, Game, Options, Scoring
from klondike_qt.storage.csv_file import write_csv
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.statistics import WinSummary
from tests.storage.samples import NOON, alter, contents, full_disk, kinds, record, saved_game

DAY = NOON.date()
OWN = saved_game(5, seed=1)
DAILY = saved_game(9, seed=2, kind=Kind.DAILY, day=DAY)
PRACTICE = saved_game(7, seed=3, kind=Kind.GUIDE, task="4")


def games_of(store):
    return [saved and contents(saved) for saved in map(store.game_in, Place)]


def test_each_place_keeps_its_game_and_the_last_saved_is_open(open_store):
    store = open_store()
    assert games_of(store) == [None] * 3
    for saved in (PRACTICE, OWN, DAILY):
        store.save(saved)
    store.keep(own := replace(OWN, game=OWN.game.play(TURN)))
    for each in (store, open_store()):
        assert contents(each.load()) == contents(DAILY)
        assert games_of(each) == list(map(contents, (own, DAILY, PRACTICE)))


def test_a_waiting_place_is_replayed_only_when_asked_for(open_store, monkeypatch):
    store = open_store()
    store.save(DAILY)
    store.save(OWN)
    replayed, from_steps = [], Game.from_steps
    monkeypatch.setattr(Game, "from_steps", lambda *a: replayed.append(a[0]) or from_steps(*a))
    store = open_store()
    store.load()
    assert replayed == [1]
    assert store.game_in(Place.DAILY) is store.game_in(Place.DAILY)
    assert replayed == [1, 2]


def test_every_place_catches_up_after_a_full_disk(open_store):
    store = open_store()
    with full_disk():
        store.save(DAILY)
        store.save(untouched := saved_game(0, started=None))
        assert not store.catch_up()
    assert store.catch_up()
    assert games_of(open_store()) == [contents(untouched), contents(DAILY), None]


def test_a_garbled_game_costs_only_its_own_place(open_store, faults):
    store = open_store()
    for saved in (PRACTICE, DAILY, OWN):
        store.save(saved)
    store.close()
    alter(store.path, "UPDATE steps SET moves = 'KS-F' WHERE place = 'daily'")
    assert games_of(open_store()) == [contents(OWN), None, contents(PRACTICE)]
    assert kinds(faults) == ["DAMAGED"]


def test_the_calendar_finds_the_waiting_daily_deal(open_store):
    open_store().save(DAILY)
    open_store().save(OWN)
    assert open_store().daily_results().state(DAY) is DayState.TRIED


@pytest.mark.parametrize("kind", [kind for kind in Kind if not kind.counted])
def test_an_uncounted_record_is_kept_and_counts_towards_nothing(open_store, tmp_path, kind):
    store, won = open_store(), record(kind=kind, day=DAY, options=Options(scoring=Scoring.VEGAS))
    store.save(OWN, won)
    assert store.record(won.key) == won
    assert (store.statistics(3).played, store.history(3), store.vegas_balance(3)) == (0, [], 0)
    assert store.win_summary(won) == WinSummary()
    assert store.day_state(DAY) is store.daily_results().state(DAY) is DayState.OPEN
    write_csv(path := tmp_path / "games.csv", store.records())
    assert len(path.read_bytes().splitlines()) == 1
