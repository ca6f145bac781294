"""Records and stores that the storage and dialog tests, and the benchmark, share."""

from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from itertools import count
from random import Random
from time import monotonic, sleep

import pytest

from klondike_qt.engine import Game, Options, Scoring
from klondike_qt.storage import database
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.rows import insertion, record_row
from klondike_qt.storage.saved import Attempt, Record, SavedGame
from klondike_qt.storage.store import Store
from tests.games import wander

NOON = datetime(2026, 7, 26, 12, tzinfo=UTC)
_keys = count()


def record(won=True, **changes):
    ended = NOON + timedelta(seconds=200)
    made = Record(f"key-{next(_keys)}", 7, Options(), won, 200.5, 98, 610, False, None, NOON, ended)
    return replace(made, **{"kind": Kind.DAILY if changes.get("day") else Kind.GAME} | changes)


def daily_record(day, won=True, days_late=0, **changes):
    started = datetime.combine(day + timedelta(days_late), time(12), UTC)
    return record(won, day=day, started=started, ended=started + timedelta(minutes=4), **changes)


def challenge_record(day, level, won=True, **changes):
    return daily_record(day, won, kind=Kind.CHALLENGE, task=level, **changes)


def random_records(amount, seed=1, draws=(3, 1), dailies=0):
    """Games up to NOON, five hours apart or less. The last `dailies` are one a day."""
    random, gap = Random(seed), timedelta(hours=min(5, 90_000 / amount))
    for index in range(amount):
        options = Options(random.choice(draws), scoring=random.choice(list(Scoring)))
        scores = {"standard": random.randrange(750), "vegas": random.randrange(53) * 5 - 52}
        left = amount - index
        daily = NOON.date() - timedelta(left) if left <= dailies else None
        started = NOON - left * (timedelta(1) if daily else gap)
        seconds = random.uniform(60, 900)
        yield Record(
            f"{random.getrandbits(128):032x}",
            random.getrandbits(32),
            options,
            random.random() < 0.25 + 0.4 * index / amount,
            seconds,
            random.randrange(80, 200),
            scores.get(options.scoring),
            random.random() < 0.2,
            daily,
            started,
            started + timedelta(seconds=seconds),
            kind=Kind.DAILY if daily else Kind.GAME,
        )


def with_help_and_levels(records, seed=1):
    """Games as this version records them. Old versions wrote `random_records` for the fixtures."""
    random = Random(seed)
    for game in records:
        yield replace(
            game,
            hints=random.choice([None, 0, 0, 1, 4]),
            undos=random.randrange(5),
            level="" if game.day else random.choice(["", "winnable", "easy", "medium", "hard"]),
            began_assisted=game.assisted and random.random() < 0.5,
        )


def fill(folder, records, steps=None):
    """Make a store with these records, much faster than by saving each. All get the same steps."""
    Store(folder, unexpected).close()
    with closing(database.connect(folder / "store.sqlite3")) as db, database.transaction(db):
        db.executemany(insertion("records", record_row(record())), map(record_row, records))
        if steps:
            db.execute("INSERT INTO record_steps SELECT key, ? FROM records", [steps])


def unexpected(fault):
    raise AssertionError(fault)


def saved_game(moves=20, seed=1, **facts):
    game = wander(Game.new(seed), Random(seed), moves)
    return SavedGame(game, replace(Attempt(f"game-{seed}", started=NOON), **facts), moves * 1.5)


def contents(saved):
    """Everything that a saved game must bring back, in a form that compares by value."""
    game = saved.game
    done, undone = (
        [(step.moves, step.position, step.taken_down) for step in steps]
        for steps in (game.steps(), game.undone_steps())
    )
    return game.number, done, undone, game.seen, saved.attempt, saved.seconds


def wait_for(condition):
    deadline = monotonic() + 20
    while not condition():
        assert monotonic() < deadline
        sleep(0.01)


def kinds(faults):
    return [fault.kind.name for fault in faults]


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def alter(path, *statements):
    with closing(database.connect(path)) as db:
        for statement in statements:
            db.execute(statement)


@contextmanager
def full_disk():
    """No file can be written to, by root either. The limit must not be hit by a test's output."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on the size of files")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
