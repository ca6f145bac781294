from dataclasses import replace
from random import Random

import pytest

from klondike_qt.engine import (
    DECK,
    TURN,
    Game,
    Options,
    Step,
    parse_card,
    parse_moves,
    play,
)
from klondike_qt.solver.fair import fair_hint
from klondike_qt.solver.hints import Hint, Reason, explain
from klondike_qt.solver.solve import solve
from tests.games import EVERY_RULE_SET, table, wander
from tests.solver.blunders import shuffled
from tests.solver.positions import check_reason, table_of

every_rule_set = pytest.mark.parametrize("options", EVERY_RULE_SET, ids=repr)


@pytest.mark.parametrize(
    ("position", "line", "reason", "card"),
    [
        (table("2C 3C / 5H", "6S", "4C / 9D"), "5H-2", Reason.UNCOVERS_DEEPEST, None),
        (table("2C / 5H", "6S", "3C 4C / 9D"), "5H-2", Reason.UNCOVERS, None),
        (table("5H", "6S", "2C / KD"), "5H-2 KD-1", Reason.SPACE_FOR_KING, "KD"),
        (table("5H", "6S"), "5H-2", Reason.EMPTIES_COLUMN, None),
        (table("6S", "2C / 4S", waste="5H"), "5H-1 4S-1", Reason.MAKES_PLACE, "4S"),
        (table("6S", waste="5H"), "5H-1", Reason.FROM_STOCK, None),
        (table("2C AH", "2S", foundations=(1, 0, 0, 0)), "AH-2 2C-F", Reason.FREES_CARD, "2C"),
        (table("2C AH"), "AH-F", Reason.SAFE_UP, None),
        (table(waste="AH"), "AH-F", Reason.BUILDS_FOUNDATION, None),
        (table(waste="AH", draw=1), "AH-F", Reason.SAFE_UP, None),
        (table("6S 5H", foundations=(0, 0, 4, 0)), "5H-F", Reason.BUILDS_FOUNDATION, None),
        (table("6S", foundations=(0, 0, 5, 0)), "5H-1", Reason.KEEPS_WIN, None),
    ],
)
def test_each_reason(position, line, reason, card):
    moves = parse_moves(line)
    assert explain(position, moves) == Hint(moves[0], reason, card and parse_card(card))


def test_turns_are_counted_up_to_the_card_they_reach():
    position = table("6S", stock="2C 3C 4C 7C 8C 5H 9C")
    expected = Hint(TURN, Reason.TURN_TO_REACH, parse_card("5H"), 2)
    assert explain(position, parse_moves("D D 5H-1")) == expected
    assert explain(position, [TURN]) == Hint(TURN, Reason.TURN_TO_SEE)


@pytest.mark.parametrize("draw", [3, 1])
def test_following_the_solvers_hints_wins_from_the_middle_of_a_game(draw):
    random, won, reasons = Random(draw), 0, []
    for number in range(1, 31):
        position = wander(Game.new(number, Options(draw)), random, 25).position
        line, passed = list(solve(position, nodes=5000).moves), set()
        while line:
            assert table_of(position) not in passed
            passed.add(table_of(position))
            hint = explain(position, line)
            check_reason(position, hint)
            reasons.append(hint.reason)
            assert hint.move == line.pop(0)
            position = play(position, hint.move)
            assert position.won == (not line)
        won += position.won
    assert won >= 15
    assert reasons.count(Reason.KEEPS_WIN) < len(reasons) / 100


def follow(game):
    """Each game on the way, with its fair hint. It fails if the hints go round in a circle."""
    passed = set()
    while hint := fair_hint(game):
        assert (table_of(game.position), game.seen) not in passed
        passed.add((table_of(game.position), game.seen))
        yield game, hint
        game = game.play(hint.move)
    yield game, None


@every_rule_set
def test_following_fair_hints_ends_and_names_only_seen_cards(options):
    random = Random(repr(options))
    for number in range(12):
        start = wander(Game.new(number, options), random, number * 5).undo().undo()
        for game, hint in follow(start):
            if hint:
                check_reason(game.position, hint)
                assert hint.card is None or hint.card in game.seen
            if hint and hint.reason is Reason.TURN_TO_SEE:
                assert not game.seen.issuperset(game.position.stock)


def with_unseen_cards_shuffled(game, random):
    position = shuffled(game.position, game.seen, random)
    return replace(game, number=game.number + 1, step=Step(position))


@every_rule_set
def test_fair_advice_is_the_same_when_unseen_cards_are_swapped(options):
    random = Random(repr(options))
    for number in range(4):
        for game, hint in follow(Game.new(number, options)):
            assert fair_hint(with_unseen_cards_shuffled(game, random)) == hint


@pytest.mark.parametrize(("draw", "least"), [(3, 8), (1, 25)])
def test_fair_hints_win_a_good_share_of_deals(draw, least):
    ends = [list(follow(Game.new(number, Options(draw))))[-1][0] for number in range(1, 51)]
    assert sum(game.position.won for game in ends) >= least
    stuck = [game.position for game in ends if not game.position.won]
    # "Nothing useful left" is not said of a game that could still be won.
    assert sum(bool(solve(each, nodes=5000).moves) for each in stuck) == 0


def game_at(position, unseen=""):
    return Game(0, Step(position), frozenset(DECK) - set(map(parse_card, unseen.split())))


def test_turning_is_advised_only_if_it_shows_or_reaches_something():
    useless = table("2C / 6S", stock="9C 5H 9S")  # In draw three the 5H never comes to the top.
    assert fair_hint(game_at(useless)) is None
    assert fair_hint(game_at(useless, unseen="9S")) == Hint(TURN, Reason.TURN_TO_SEE)
    useful = table("2C / 6S", stock="9C 9S 5H")
    assert fair_hint(game_at(useful)) == Hint(TURN, Reason.TURN_TO_REACH, parse_card("5H"), 1)
    assert fair_hint(game_at(table("2C / 6S", waste="5H 9C", draw=1, passes=1))) is None


def test_a_fair_hint_takes_a_card_back_to_turn_one_up():
    game = game_at(table("6S", "9C / 4S", foundations=(0, 0, 5, 0)))
    hints = [hint for _, hint in follow(game)]
    assert [hint.move for hint in hints[:2]] == parse_moves("5H-1 4S-1")
