"""Two computers that play the same attempts, and swap export files."""

from dataclasses import replace
from datetime import timedelta
from itertools import count
from random import Random

import pytest

from klondike_qt.engine import TURN, Game
from klondike_qt.storage import backup
from klondike_qt.storage.archive import Archive, read_archive, write_archive
from klondike_qt.storage.daily import DayState
from klondike_qt.storage.kinds import Kind, Place
from klondike_qt.storage.saved import Attempt, SavedGame
from klondike_qt.storage.store import Gain, Store
from tests.storage.samples import NOON, record, unexpected

DAY = NOON.date()
KINDS = Kind.GAME, Kind.OPENED, Kind.DAILY, Kind.GUIDE
_minutes = count()


def now():
    return NOON + timedelta(minutes=next(_minutes))


class Computer:
    """Plays into a store as the game does. Any fault, such as a held backup, fails the test."""

    def __init__(self, folder):
        self.folder, self.store = folder, Store(folder, unexpected)

    def restart(self):
        self.store.close()
        self.store = Store(self.folder, unexpected)

    def under_way(self, place):
        saved = self.store.game_in(place)
        return saved if saved and saved.attempt.under_way else None

    def start(self, kind=Kind.GAME):
        self.end(kind.place, won=False)
        number, day = next(_minutes), DAY if kind is Kind.DAILY else None
        attempt = Attempt(f"key-{number}", kind, day, started=now(), hints=0, undos=0)
        self.store.save(SavedGame(Game.new(number).play(TURN), attempt, 1))
        return attempt.key

    def move(self, place=Place.OWN, seconds=1):
        if saved := self.under_way(place):
            self.store.save(
                SavedGame(saved.game.play(TURN), saved.attempt, saved.seconds + seconds)
            )

    def note(self, place=Place.OWN, **marks):
        if saved := self.under_way(place):
            self.store.save(replace(saved, attempt=replace(saved.attempt, **marks)))
        return saved

    def end(self, place=Place.OWN, won=True):
        if not (saved := self.under_way(place)):
            return None
        names = "key", "kind", "day", "started", "hints", "undos", "assisted"
        facts = {name: getattr(saved.attempt, name) for name in names}
        moves = saved.game.step.move_count
        ended = record(won, deal=saved.game.number, moves=moves, ended=now(), **facts)
        after = replace(saved.attempt, finished=True)
        if not won:
            after = Attempt(f"key-{next(_minutes)}", after.kind, after.day)
        self.store.save(replace(saved, attempt=after), ended, saved.game)
        return ended

    def export(self):
        path = self.folder / f"export-{next(_minutes)}"
        write_archive(path, Archive(self.store.export(), {}))
        return path

    def bring(self, file):
        return self.store.import_contents(read_archive(file).contents)


@pytest.fixture
def computers(tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "FIRST_DELAY", 600)  # Quitting makes the backups, so runs repeat.
    pair = Computer(tmp_path / "a"), Computer(tmp_path / "b")
    yield pair
    for computer in pair:
        computer.store.close()


def on_both(computers, kind=Kind.GAME):
    a, b = computers
    key = a.start(kind)
    b.bring(a.export())
    return a, b, key


@pytest.mark.parametrize("seed", range(12))
def test_they_end_with_the_same_records_and_no_win_is_lost(computers, seed):
    random, files, won, hinted, looked = Random(seed), [], set(), set(), set()
    for _ in range(90):
        computer, kind = random.choice(computers), random.choice(KINDS)
        match random.choice(
            [
                "start",
                "move",
                "move",
                "hint",
                "look",
                "win",
                "leave",
                "export",
                "import",
                "import",
                "quit",
            ]
        ):
            case "start" if not computer.under_way(kind.place):
                computer.start(kind)
                files.append(computer.export())
            case "move":
                computer.move(kind.place, random.randrange(1, 60))
            case "hint" if saved := computer.note(kind.place, hints=1):
                hinted.add(saved.attempt.key)
            case "look" if saved := computer.note(kind.place, assisted=True):
                looked.add(saved.attempt.key)
            case "win" if ended := computer.end(kind.place):
                won.add(ended.key)
            case "leave":
                computer.end(kind.place, won=False)
            case "export":
                files.append(computer.export())
            case "import" if files:
                playing = [
                    saved.attempt.key for saved in filter(None, map(computer.under_way, Place))
                ]
                computer.bring(random.choice(files[-4:]))
                still = [
                    saved.attempt.key for saved in filter(None, map(computer.under_way, Place))
                ]
                assert set(playing) - won <= set(still)
            case "quit":
                computer.restart()
    a, b = computers
    a.bring(b.export())
    b.bring(a.export())
    a.restart()
    b.restart()
    records = a.store.records()
    assert records == b.store.records()
    assert {found.key for found in records if found.won} == won
    for found in records:
        assert (bool(found.hints), found.assisted) == (found.key in hinted, found.key in looked)
        assert [len(each.store.game_of(found).moves()) for each in computers] == [found.moves] * 2
    assert not a.bring(b.export()).records
    assert a.store.records() == records


def test_a_win_beats_the_loss_in_both_directions(computers):
    a, b, _ = on_both(computers, Kind.DAILY)
    won = b.end(Place.DAILY)
    a.end(Place.DAILY, won=False)
    a.restart()  # The backup has the loss.
    assert b.bring(a.export()) == Gain()
    assert a.bring(b.export()) == Gain(wins=1)
    a.restart()
    assert a.store.records() == b.store.records() == [won]
    assert a.store.day_state(DAY) is DayState.WON


def test_an_imported_loss_does_not_end_the_game_and_the_win_takes_its_place(computers):
    a, b, _ = on_both(computers)
    b.end(won=False)
    b.start()
    later_loss = b.end(won=False)
    a.move()
    a.bring(b.export())
    a.restart()
    won = a.end()
    assert a.store.win_summary(won).first_win
    a.restart()
    assert (a.store.records(), a.store.statistics(3).streak) == ([later_loss, won], 1)


def test_such_a_game_moves_on_to_a_new_computer(computers, tmp_path):
    a, b, key = on_both(computers)
    b.end(won=False)
    a.bring(b.export())
    new = Computer(tmp_path / "c")
    assert new.bring(a.export()) == Gain(1, game=True)
    assert new.under_way(Place.OWN).attempt.key == key
    new.store.close()


def test_a_win_that_only_the_backup_has_is_restored(computers, faults):
    a, b, _ = on_both(computers)
    a.end(won=False)
    a.restart()
    with_the_loss = a.store.path.read_bytes()
    won = b.end()
    a.bring(b.export())
    a.store.close()
    a.store.path.write_bytes(with_the_loss)
    a.store = Store(a.folder, faults.append)
    assert (len(faults), a.store.restore(), a.store.records()) == (1, Gain(wins=1), [won])


@pytest.mark.parametrize("kind", Kind)
def test_a_later_state_of_any_kind_is_taken_up_though_the_clock_ran_on_here(computers, kind):
    a, b, _ = on_both(computers, kind)
    b.move(kind.place)
    a.store.save(replace(a.store.load(), seconds=50))
    earlier = a.export()
    assert (a.bring(b.export()), a.bring(earlier)) == (Gain(game=True), Gain())
    assert (a.store.load().game.step.number, a.store.load().seconds) == (2, 50)


def test_a_game_for_a_waiting_place_does_not_open_it(computers):
    a, b = computers
    own, daily = a.start(), b.start(Kind.DAILY)
    assert a.bring(b.export()) == Gain(game=True, waiting=(Place.DAILY,))
    a.restart()
    assert (a.store.load().attempt.key, a.under_way(Place.DAILY).attempt.key) == (own, daily)


def test_a_later_state_does_not_wash_away_hints_or_a_look(computers):
    a, b, _ = on_both(computers)
    a.note(hints=2, assisted=True)
    b.move()
    assert a.bring(b.export()).game
    assert (a.store.load().attempt.hints, a.store.load().attempt.assisted) == (2, True)


def test_nor_does_a_win_that_was_made_elsewhere(computers):
    a, b, key = on_both(computers)
    a.note(hints=2)
    b.end()
    assert a.bring(b.export()) == Gain(1, won_elsewhere=True)
    assert (a.store.record(key).hints, a.store.statistics(3).best_seconds) == (2, None)


def test_a_mark_on_a_waiting_game_is_reported(computers):
    a, b, _ = on_both(computers, Kind.DAILY)
    a.start()
    b.note(Place.DAILY, assisted=True)
    file = b.export()
    assert [a.bring(file).waiting_marked for _ in range(2)] == [True, False]
