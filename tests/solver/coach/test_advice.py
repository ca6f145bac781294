import subprocess
import sys
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import pytest

from klondike_qt.engine import (
    DECK,
    TURN,
    Game,
    Move,
    Options,
    Pile,
    deal,
    goes_up,
    is_safe,
    legal_moves,
    play,
    reachable_cards,
    turned_up,
)
from klondike_qt.engine.deal_ids import layout_deal
from klondike_qt.solver.coach import choice, coach_hint, follow_coach
from klondike_qt.solver.fair import fair_hint
from klondike_qt.solver.hints import Reason, Restraint
from klondike_qt.solver.solve import COMPILED, CancelledError
from tests.games import DATA, EVERY_RULE_SET, SHORTEST_WIN, wander
from tests.solver.positions import check_reason, table_of

pytestmark = pytest.mark.usefixtures("quick_coach")
every_rule_set = pytest.mark.parametrize("options", EVERY_RULE_SET, ids=repr)


def follow(game):
    """Each game on the way, with its hint. It fails if the hints go round in a circle."""
    passed = set()
    while hint := coach_hint(game):
        assert (table_of(game.position), game.seen) not in passed
        passed.add((table_of(game.position), game.seen))
        yield game, hint
        game = game.play(hint.move)


def check_teaching(game, hint):
    """What the coach says must be true of the table."""
    position = game.position
    check_reason(position, hint)
    assert hint.card is None or hint.card in game.seen
    if hint.reason in (Reason.LOOK_FIRST, Reason.TURN_TO_SEE):
        assert not game.seen.issuperset(position.stock)
    if hint.reason is Reason.SHIFTS_STOCK:
        assert hint.card not in reachable_cards(position)
        assert hint.card in reachable_cards(play(position, hint.move))
    if hint.reason is Reason.LEADS_TO_UNCOVER:
        assert any(down and up[0] == hint.card for down, up in position.columns)
    if hint.reason is Reason.CLEARS_FOUNDATION:
        assert position.pile_of(hint.card) is position.pile_of(hint.move.card)
        assert position.pile_of(hint.card).is_foundation
    if hint.caution:
        restraint, card, other = hint.caution
        assert hint.move != Move.up(card)
        assert card in [move.card for move in legal_moves(position)]
        assert other.rank > position.foundations[other.suit]
        if restraint is Restraint.KEEP_DOWN:
            assert goes_up(position, card)
            assert other.fits_on(card)
            assert not is_safe(position, card)
        elif restraint is Restraint.UNCOVER_OTHER:
            assert {card, other} <= {up[0] for down, up in position.columns if down}
        else:
            assert card == position.top(Pile.WASTE)


@every_rule_set
def test_following_the_coach_ends_and_all_it_says_is_true(options):
    random = Random(repr(options))
    for moves in (0, 40):
        start = wander(Game.new(random.getrandbits(32), options), random, moves).undo().undo()
        for game, hint in follow(start):
            check_teaching(game, hint)


def with_unseen_cards_shuffled(game, random):
    """The same moves, in a deal that differs only in the cards not yet seen."""
    start = deal(game.number)
    piles = [(*down, *up) for down, up in start.columns]
    dealt = [pile[row] for row in range(7) for pile in piles[row:]] + list(start.stock)
    unseen = [card for card in DECK if card not in game.seen]
    swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    other = layout_deal(swap.get(card, card) for card in dealt)
    steps = [step.moves for step in game.steps()[1:]]
    return replace(Game.from_steps(other, game.options, steps), seen=game.seen)


@every_rule_set
def test_the_same_seen_cards_give_the_same_hint(options):
    random = Random(repr(options))
    game, differed = Game.new(random.getrandbits(32), options), 0
    for _ in range(70):
        hint = coach_hint(game)
        if hint and (random.random() < 0.1 or game.step.number < 3):
            other = with_unseen_cards_shuffled(game, random)
            differed += other.position != game.position
            choice.choice_at.cache_clear()
            assert coach_hint(other) == hint
        if hint and random.random() < 0.85:
            game = game.play(hint.move)
        else:
            game = wander(game, random, 3).undo()
    assert differed >= 2


@pytest.mark.parametrize("options", [Options(3), Options(1), Options(3, 3)], ids=repr)
def test_a_turn_for_a_card_is_followed_by_playing_that_card(options):
    random, promises = Random(1), 0
    for number in range(1, 4):
        promised = None
        for _, hint in follow(wander(Game.new(number, options), random, 10 * number)):
            if hint.reason is Reason.TURN_TO_REACH:
                assert promised in (None, hint.card)
                promised = hint.card
                promises += 1
            elif hint.move.card == promised:
                promised = None
            else:  # In draw one, a safe card goes up on the way.
                assert promised is None or hint.reason in (Reason.SAFE_UP, Reason.UNCOVERS)
        assert promised is None
    assert promises > 5


def test_the_plan_is_chosen_once_for_each_card_turned_up(monkeypatch):
    races, race = count(), choice._race
    monkeypatch.setattr(choice, "_race", lambda *args: (next(races), race(*args))[1])
    steps = follow_coach(Game.new(6)).steps()
    turned = sum(len(turned_up(step.previous.position, step.position)) for step in steps[1:])
    assert 10 < next(races) <= turned


def test_turning_past_the_card_does_not_change_the_plan():
    game, hint = next(
        each for each in follow(Game.new(6, Options(1))) if each[1].reason is Reason.TURN_TO_REACH
    )
    wanted = {card for card, _ in follow_coach(game).moves()[game.step.move_count :][:60]}
    for _ in range(30):
        game = game.play(TURN)
        hint = coach_hint(game)
        assert (hint.move.card or hint.card) in wanted


def test_a_whole_game_is_the_hints_one_after_another():
    game = Game.new(6)
    assert follow_coach(game).moves() == [hint.move for _, hint in follow(game)]


def test_a_won_game_has_no_hint():
    assert coach_hint(SHORTEST_WIN.after(None)) is None


@pytest.mark.skipif(not COMPILED, reason="plain Python tries no guesses")
def test_a_cancelled_hint_leaves_no_trace():
    games = [game for game, _ in follow(Game.new(6))][:40]
    hints, cancelled = list(map(coach_hint, games)), 0
    for game, hint in zip(games, hints, strict=True):
        choice.choice_at.cache_clear()
        try:
            coach_hint(game, partial(next, iter([False, False]), True))
        except CancelledError:
            cancelled += 1
        assert coach_hint(game) == hint
    assert cancelled


_SAMPLE = """
from klondike_qt.engine import Game
from klondike_qt.solver.coach import choice, follow_coach
from tests.games import EVERY_RULE_SET

choice.EFFORT = choice.Effort(16, 100, 500, 3, 3, 200, 2000)
print(choice.COMPILED)
for options in EVERY_RULE_SET[::4]:
    print(follow_coach(Game.new(6, options)).moves())
"""


@pytest.mark.skipif(not COMPILED, reason="the solver is not compiled here")
def test_both_builds_play_the_same_game_with_the_same_effort():
    def run(prelude):
        command = [sys.executable, "-c", prelude + _SAMPLE]
        return subprocess.check_output(command, cwd=DATA.parent.parent, text=True).splitlines()

    assert run("from tests.solver.builds import *; use_plain_build()") == ["False", *run("")[1:]]


def is_won_by_the_rules(game):
    while hint := fair_hint(game):
        game = game.play(hint.move)
    return game.position.won


def test_the_ratings_alone_win_more_than_the_rules(monkeypatch):
    """Without a compiler the coach has no time for guesses, and plays the best-rated plan."""
    monkeypatch.setattr(choice, "EFFORT", choice.EFFORT._replace(shortlist=1))
    games = list(map(Game.new, range(1, 25)))
    by_ratings = sum(follow_coach(game).position.won for game in games)
    assert by_ratings > sum(map(is_won_by_the_rules, games))
