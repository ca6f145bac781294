import sqlite3
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from klondike_qt.engine import TURN, Game, Options, Scoring, legal_moves
from klondike_qt.engine.deal_ids import layout_deal
from klondike_qt.engine.deals import cards_of
from klondike_qt.storage import database, rows
from klondike_qt.storage.kinds import Kind
from klondike_qt.storage.saved import Attempt, SavedGame
from klondike_qt.storage.store import Store
from tests.games import EVERY_RULE_SET, SHORTEST_WIN, wander
from tests.storage.samples import NOON, contents, record, saved_game, unexpected


def test_a_new_folder_is_made_and_has_no_game(open_store, tmp_path, faults):
    store = open_store(tmp_path / "Spiele #1 100%" / "纸牌")
    assert (store.load(), store.can_restore, faults) == (None, False, [])
    assert store.path.is_file()


@pytest.mark.parametrize("options", [*EVERY_RULE_SET, Options(scoring=Scoring.VEGAS)])
def test_everything_comes_back(open_store, options):
    game = wander(Game.new(2**32 - 1, options), Random(1), 30).undo().undo()
    facts = {"assisted": True, "finished": True, "hints": 3, "undos": 0}
    attempt = Attempt(
        "key", Kind.DAILY, date(2028, 2, 29), started=NOON.replace(microsecond=5), **facts
    )
    saved = SavedGame(game, attempt, 12.345)
    open_store().save(saved)
    assert contents(open_store().load()) == contents(saved)


@pytest.mark.parametrize("deal", ["kpat:1", f"pysol:{10**20 - 1}", layout_deal(cards_of(5))])
def test_a_deal_of_another_program_comes_back(open_store, deal):
    saved, ended = SavedGame(Game.new(deal).play(TURN), Attempt("key"), 0), record(deal=deal)
    open_store().save(saved, ended, saved.game)
    store = open_store()
    assert (contents(store.load()), store.records()) == (contents(saved), [ended])
    assert store.game_of(ended).position == saved.game.position


def test_a_step_of_many_moves_stays_one_step(open_store):
    game = SHORTEST_WIN.after(40).play(*SHORTEST_WIN.moves[40:])
    open_store().save(SavedGame(game, Attempt("key"), 0))
    loaded = open_store().load().game
    assert loaded.position.won
    assert loaded.undo().position == SHORTEST_WIN.after(40).position


@pytest.mark.parametrize("seed", range(4))
def test_the_file_follows_any_mix_of_moves_undos_and_jumps(open_store, tmp_path, seed):
    random, store, saved = Random(seed), open_store(), saved_game(0)
    earlier = [saved.game]
    for _ in range(150):
        game, action = saved.game, random.randrange(12)
        for _ in range(random.choice([1, 1, 4])):
            if action < 4:
                game = game.play(random.choice(legal_moves(game.position)))
            elif action < 9:
                game = game.undo() if action < 7 else game.redo()
        if action == 9:
            game = random.choice(earlier)
        elif action == 10 and random.random() < 0.3:
            game = Game.new(random.randrange(3))
        elif action == 11:
            store.save(saved)
            store = open_store()
            game = store.load().game
        earlier.append(game)
        saved = replace(saved, game=game)
        store.save(saved)
        reader = Store(tmp_path, unexpected)
        assert contents(reader.load()) == contents(saved)
        reader.close()


def test_a_long_game_writes_no_more_than_a_short_one(open_store, monkeypatch):
    statements, connect = [], database.connect

    def traced(*arguments):
        db = connect(*arguments)
        db.set_trace_callback(statements.append)
        return db

    def work(length):
        saved = replace(saved_game(), game=Game.replay(1, Options(), [TURN] * length))
        open_store().save(saved)
        store = open_store()
        game = store.load().game
        statements.clear()
        for change in (Game.undo, Game.undo, Game.redo, lambda game: game.play(TURN)):
            game = change(game)
            store.save(replace(saved, game=game))
        return len(statements)

    monkeypatch.setattr(database, "connect", traced)
    assert 0 < work(2000) == work(2)


def test_the_early_steps_of_a_very_long_game_are_joined(open_store, monkeypatch):
    monkeypatch.setattr(rows, "_MOST_STEPS", 20)
    monkeypatch.setattr(rows, "_STEPS_KEPT_APART", 5)
    long = replace(saved_game(), game=saved_game(30).game.undo())
    open_store().save(long)
    store = open_store()
    game = store.load().game
    assert (game.moves(), game.step.number) == (long.game.moves(), 6)
    store.save(saved := replace(long, game=game.redo()))
    assert contents(open_store().load()) == contents(saved)
    assert saved.game.position == long.game.redo().position


def test_a_record_is_stored_once(open_store):
    won = record()
    open_store().save(saved_game(), won)
    open_store().save(saved_game(), replace(won, won=False))
    assert open_store().records() == [won]


def test_a_record_and_the_next_game_are_one_transaction(open_store, tmp_path, monkeypatch):
    def disk_full(*_):
        raise OSError

    store, before = open_store(), saved_game(seed=1)
    store.save(before)
    monkeypatch.setattr("klondike_qt.storage.game_table.GameTable.write", disk_full)
    store.save(saved_game(seed=2), record())
    store = open_store()
    assert (contents(store.load()), store.records()) == (contents(before), [])


def test_two_writers_never_mix_their_games(open_store, tmp_path):
    first, second, saved = open_store(), Store(tmp_path, unexpected), saved_game(seed=1)
    first.save(saved)
    second.save(saved_game(seed=2))
    second.close()
    saved = replace(saved, game=saved.game.play(TURN))
    first.save(saved)
    assert contents(open_store().load()) == contents(saved)


def test_a_locked_store_catches_up(open_store, faults):
    store, saved, won = open_store(), saved_game(), record()
    other = sqlite3.connect(store.path)
    other.execute("BEGIN IMMEDIATE")
    store.save(saved, won)
    assert (len(faults), store.records()) == (1, [won])
    other.close()
    store = open_store()
    assert (contents(store.load()), store.records()) == (contents(saved), [won])
