import codecs
import csv
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from statistics import mean

import pytest

from klondike_qt.engine import Options, Scoring
from klondike_qt.engine.deal_ids import layout_deal
from klondike_qt.engine.deals import cards_of
from klondike_qt.storage.csv_file import write_csv
from klondike_qt.storage.daily import DailyResults, DayState
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.saved import Attempt
from klondike_qt.storage.statistics import MAX_PERIODS, Statistics, WinSummary
from tests.games import SHORTEST_WIN
from tests.storage.samples import (
    NOON,
    alter,
    daily_record,
    fill,
    random_records,
    record,
    saved_game,
    with_help_and_levels,
)

TODAY = date(2028, 3, 1)


def ago(days):
    return TODAY - timedelta(days)


def as_lost(game):
    stake = -52 if game.options.scoring is Scoring.VEGAS else game.score
    return replace(game, won=False, score=stake)


@pytest.mark.parametrize("assisted", [True, False])
@pytest.mark.parametrize("draw", [1, 3])
def test_figures_agree_with_a_plain_count(tmp_path, open_store, draw, assisted):
    records = list(with_help_and_levels(random_records(700)))
    fill(tmp_path, records)
    store = open_store()
    games = [r for r in records if r.options.draw == draw]
    unaided = [r for r in games if not r.assisted and not r.hints]
    if not assisted:
        games = [as_lost(r) if r.assisted else r for r in games if not r.began_assisted]
    wins = [r for r in games if r.won]
    runs = [len(list(run)) * won for won, run in groupby(r.won for r in games)]
    found = store.statistics(draw, assisted)
    assert found == Statistics(
        len(games),
        len(wins),
        runs[-1],
        max(runs),
        min(r.seconds for r in unaided if r.won),
        min(r.moves for r in unaided if r.won),
        max(r.score for r in unaided if r.options.scoring is Scoring.STANDARD),
        sum(r.score for r in games if r.options.scoring is Scoring.VEGAS),
        found.periods,
        pytest.approx(mean(r.seconds for r in wins)),
        pytest.approx(mean(r.moves for r in wins)),
        pytest.approx(sum(r.seconds for r in games)),
        tuple(
            (level, sum(r.level == level for r in games), sum(r.level == level for r in wins))
            for level in sorted({r.level for r in games})
        ),
    )
    assert 1 < len(found.periods) <= MAX_PERIODS
    assert sum(period.played for period in found.periods) == len(games)
    for period in found.periods:
        part = games[period.first - 1 : period.last]
        assert period.won == sum(r.won for r in part)
        assert (period.first_ended, period.last_ended) == (part[0].ended, part[-1].ended)
    assert store.history(draw, assisted, 10, 25) == games[::-1][10:35]


def test_a_clock_set_back_does_not_reorder_a_streak(open_store):
    store = open_store()
    store.save(saved_game(), record(won=False))
    store.save(saved_game(), record(ended=NOON - timedelta(400)))
    assert store.statistics(3).streak == 1


def test_a_reset_keeps_the_game(open_store):
    store = open_store()
    store.save(saved_game(), record())
    store.reset_statistics()
    store = open_store()
    assert (store.statistics(3), store.statistics(3).win_rate) == (Statistics(), None)
    assert store.load().attempt == saved_game().attempt


def test_a_record_keeps_its_counts_and_its_steps(open_store):
    game = SHORTEST_WIN.after(40).play(*SHORTEST_WIN.moves[40:])
    won, older = record(deal=game.number, options=game.options, hints=2, undos=0), record()
    open_store().save(saved_game(), won, game)
    open_store().save(saved_game(), older)
    store = open_store()
    assert store.records() == [won, older]
    assert [s.moves for s in store.game_of(won).steps()] == [s.moves for s in game.steps()]
    assert (store.has_moves(won), store.has_moves(older)) == (True, False)
    assert store.game_of(older) is None
    alter(store.path, "UPDATE record_steps SET steps = 'KS-F'")
    assert (store.game_of(won), store.records()) == (None, [won, older])


def test_the_assisted_mark_follows_the_layout_and_outlasts_a_reset(open_store):
    open_store().mark_assisted(5)
    open_store().reset_statistics()
    store = open_store()
    deals = 5, layout_deal(cards_of(5)), 6, "kpat:5"
    assert list(map(store.is_assisted, deals)) == [True, True, False, False]


def test_a_win_is_compared_with_the_games_before_it(open_store):
    store = open_store()

    def summary(won=True, **changes):
        store.save(saved_game(), ended := record(won, **changes))
        return store.win_summary(ended)

    assert summary() == WinSummary(1, first_win=True)
    assert summary(seconds=200.1) == WinSummary(2, best_streak=True)
    assert summary(False) == WinSummary()
    assert summary(seconds=199, score=611) == WinSummary(1, best_time=True, best_score=True)
    assert summary(moves=97, score=611) == WinSummary(2, fewest_moves=True)
    assert summary(moves=90, assisted=True) == WinSummary(3)
    assert summary(moves=80, seconds=9, score=900, hints=1) == WinSummary(4)
    assert summary(moves=96, hints=0) == WinSummary(5, fewest_moves=True, best_streak=True)
    assert summary(options=Options(1), moves=80) == WinSummary(1, first_win=True)


def test_remembered_answers_and_watchers_follow_the_records(open_store):
    store, seen = open_store(), []

    def look():
        seen.append((store.vegas_balance(3), store.statistics(3).played, store.day_state(TODAY)))

    look()
    stop = store.watch(look)
    store.save(saved_game())
    store.save(saved_game(), record(False, options=Options(scoring=Scoring.VEGAS), score=-12))
    store.save(saved_game(), daily_record(TODAY))
    store.reset_statistics()
    stop()
    store.save(saved_game(), record())
    untried = DayState.OPEN
    assert seen == [(0, 0, untried), (-12, 1, untried), (-12, 2, DayState.WON), (0, 0, untried)]


def test_a_month_is_complete_with_late_wins_too():
    february = [daily_record(ago(days), days_late=days % 2) for days in range(1, 30)]
    assert DailyResults([*february, daily_record(TODAY)]).complete_months() == [(2028, 2)]
    almost = DailyResults([daily_record(ago(1), won=False), *february[1:]])
    assert (almost.days_won(2028, 2), almost.month_complete(2028, 2)) == (28, False)


def test_a_day_has_its_best_state():
    late_start = datetime(2028, 2, 25, 23, 59, 59, tzinfo=UTC)
    records = [
        daily_record(ago(1), won=False),
        daily_record(ago(1)),
        daily_record(ago(1), days_late=1),
        daily_record(ago(2), won=False),
        daily_record(ago(2), days_late=1),
        daily_record(ago(3), won=False),
        record(day=ago(5), started=late_start, ended=late_start + timedelta(3)),
    ]
    results = DailyResults(records, Attempt("key", Kind.DAILY, TODAY, started=NOON))
    states = "TRIED WON WON_LATE TRIED OPEN WON"
    assert [results.state(ago(days)).name for days in range(6)] == states.split()
    assert results.record(ago(1)) == records[1]
    assert DailyResults([], Attempt("untouched", Kind.DAILY, TODAY)).state(TODAY) is DayState.OPEN


@pytest.mark.parametrize(
    ("won", "streak", "best"),
    [([], 0, 0), ([0, 1, 2], 3, 3), ([1, 2], 2, 2), ([2, 3], 0, 2), ([0, 2, 3, 5, 6, 7], 1, 3)],
)
def test_daily_streaks_run_across_29_february_and_not_across_a_late_win(won, streak, best):
    results = DailyResults([daily_record(ago(4), days_late=1), *map(daily_record, map(ago, won))])
    assert (results.streak(TODAY), results.best_streak()) == (streak, best)


@pytest.mark.parametrize("separator", ",;")
def test_csv(tmp_path, separator):
    lost = record(False, options=Options(1, 3, False, Scoring.NONE), score=None, day=TODAY)
    write_csv(path := tmp_path / "games.csv", [record(hints=2, undos=0), lost], separator)
    assert path.read_bytes().startswith(codecs.BOM_UTF8 + b"started_utc")
    assert path.read_bytes().count(b"\r\n") == 3
    rows = csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=separator)
    assert ["|".join(row) for row in rows][1:] == [
        "2026-07-26 12:00:00|2026-07-26 12:03:20|7|3|unlimited|yes|standard|won|200|98|610|no||2|0",
        "2026-07-26 12:00:00|2026-07-26 12:03:20|7|1|3|no|none|lost|200|98||no|2028-03-01||",
    ]
