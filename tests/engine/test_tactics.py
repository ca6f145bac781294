import random

import pytest

from klondike_qt.engine import (
    Game,
    Step,
    auto_finish,
    best_move,
    format_moves,
    is_out_of_moves,
    legal_moves,
    parse_card,
    parse_moves,
    play,
    reachable_cards,
    safe_moves,
    useful_moves,
)
from tests.games import EVERY_RULE_SET, WINS, cards, table


@pytest.mark.parametrize(
    ("position", "useful"),
    [
        (table("KH"), ""),
        (table("2C / KH", "3C", "3C", "3C", "3C", "3C"), "KH-7"),
        (table("6S 5H", "6C"), ""),
        (table("6S 5H", "6C", foundations=(0, 0, 0, 5), take_back=False), "5H-2"),
        (table("6S", foundations=(0, 0, 5, 0)), ""),
        (table("6S", "9C / 4C", stock="9D", foundations=(0, 0, 5, 0)), "D 5H-1"),
    ],
)
def test_useful_moves(position, useful):
    assert format_moves(useful_moves(position)) == useful


@pytest.mark.parametrize(
    ("position", "card", "best"),
    [
        (table("2H", "AS"), "AS", "AS-F"),
        (table("9C", "6S", "5H", "6C"), "5H", "5H-2"),
        (table("2C / 9D 8S 7H", "10C"), "7H", "9D-2"),
        (table("9D 8S 7H", "9H"), "7H", "None"),
    ],
)
def test_best_move(position, card, best):
    assert str(best_move(position, parse_card(card))) == best


@pytest.mark.parametrize(
    ("position", "safe"),
    [
        (table("5H", foundations=(3, 2, 4, 3)), "5H-F"),
        (table("5H", foundations=(3, 1, 4, 3)), ""),
        (table("5H", foundations=(2, 4, 4, 3)), ""),
        (table("5H", foundations=(3, 4, 4, 3), take_back=False), ""),
        (table("5H", foundations=(4, 0, 4, 4), take_back=False), "5H-F"),
        (table("2C / AC", waste="AH"), "AC-F 2C-F"),
        (table(waste="AH", draw=1), "AH-F"),
    ],
)
def test_safe_moves(position, safe):
    assert format_moves(safe_moves(position)) == safe


def test_a_card_taken_down_is_left_alone_until_it_is_used():
    position = table("3S", "AS", stock="9C", foundations=(0, 0, 2, 0))
    game = Game(0, Step(position), frozenset()).play(*parse_moves("2H-1 D"))
    assert format_moves(safe_moves(game.position, game.step.taken_down)) == "AS-F"
    assert not game.play(*parse_moves("AS-1")).step.taken_down


def test_auto_finish_is_offered_only_when_it_wins():
    assert not auto_finish(table(stock="QS JS KS", foundations=(13, 13, 13, 10)))
    assert not auto_finish(table("KS / QS", foundations=(13, 13, 13, 11)))
    moves = auto_finish(table(stock="KS QS JS", foundations=(13, 13, 13, 10)))
    assert format_moves(moves) == "D JS-F QS-F KS-F"
    for win in WINS:
        game = win.after(-10)
        if not any(down for down, _ in game.position.columns) and auto_finish(game.position):
            assert game.play(*auto_finish(game.position)).position.won


def test_reachable_cards_cover_the_rest_of_this_pass_and_the_next():
    position = table(waste="AC 2C", stock="3C 4C 5C 6C")
    assert reachable_cards(position) == dict(zip(cards("2C 5C 6C 3C"), (0, 1, 2, 4), strict=True))


def out_of_moves_by_plain_search(start):
    def progress(position):
        hidden = sum(len(down) for down, _ in position.columns)
        return hidden, len(position.stock + position.waste)

    visited, pending = set(), [start]
    while pending:
        position = pending.pop()
        for move in legal_moves(position):
            after = play(position, move)
            if progress(after) != progress(start) or after.cards_home > start.cards_home:
                return False
            key = (frozenset(after.columns), after.stock, after.recycles_left)
            if key not in visited:
                visited.add(key)
                pending.append(after)
    return not start.won


@pytest.mark.parametrize("options", EVERY_RULE_SET, ids=str)
def test_out_of_moves_agrees_with_a_plain_search(options):
    chance = random.Random(str(options))
    verdicts = set()
    for number in range(5):
        position = Game.new(number, options).position
        for count in range(160):
            if count % 8 == 0:
                verdicts.add(stuck := is_out_of_moves(position))
                assert stuck == out_of_moves_by_plain_search(position)
                if stuck:
                    break
            if moves := useful_moves(position):
                position = play(position, chance.choice(moves[:2]))
    assert verdicts == {True, False}


def test_a_take_back_that_frees_a_card_is_a_way_on():
    columns = ("6S", "9C / 4C", "KD", "KD", "KD", "KD", "KD")
    assert not is_out_of_moves(table(*columns, foundations=(0, 0, 5, 0)))
    assert is_out_of_moves(table(*columns, foundations=(0, 0, 5, 0), take_back=False))
