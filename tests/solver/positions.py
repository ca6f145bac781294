"""Positions for the solver's tests, and a search too plain to be wrong."""

import csv
from functools import reduce

from klondike_qt.engine import (
    DECK,
    KING,
    TURN,
    Column,
    Pile,
    Position,
    can_turn,
    is_safe,
    legal_moves,
    play,
    reachable_cards,
    turned_up,
)
from klondike_qt.solver.hints import Reason
from tests.games import DATA

with (DATA / "verdicts.tsv").open(encoding="utf-8") as file:
    LONELYBOT = {
        (int(row["deal"]), int(row["draw"])): row for row in csv.DictReader(file, delimiter="\t")
    }


def wins(position, moves):
    return reduce(play, moves, position).won


def late_position(random, options, cards_left):
    """A full deck with most cards home, and the rest in deep columns and a part-turned stock."""
    heights = [KING] * 4
    for _ in range(cards_left):
        heights[random.choice([suit for suit in range(4) if heights[suit]])] -= 1
    cards = [card for card in DECK if card.rank > heights[card.suit]]
    random.shuffle(cards)
    stock = [cards.pop() for _ in range(random.randint(0, cards_left // 2))]
    piles = [[] for _ in range(random.randint(2, 7))]
    # Low cards tend to be buried, or nearly every position would be won.
    for card in sorted(cards, key=lambda card: card.rank + random.uniform(0, 5)):
        random.choice(piles).append(card)
    columns = [Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles]
    columns += [Column((), ())] * (7 - len(columns))
    position = Position(options, tuple(columns), tuple(stock), foundations=tuple(heights))
    for _ in range(random.randint(0, 6)):
        if can_turn(position):
            position = play(position, TURN)
    for _ in range(random.randint(0, 4)):
        if moves := legal_moves(position):
            position = play(position, random.choice(moves))
    return position


def table_of(position):
    """All that decides what can happen next; the order of the columns does not."""
    columns = tuple(sorted(position.columns))
    return columns, position.stock, position.waste, position.recycles_left


def exhaustive(position, limit):
    """Whether any sequence of legal moves wins; None if there are more than `limit` positions."""
    visited, pending = {table_of(position)}, [position]
    while pending and len(visited) <= limit:
        position = pending.pop()
        if position.won:
            return True
        for move in reversed(legal_moves(position)):
            after = play(position, move)
            if table_of(after) not in visited:
                visited.add(table_of(after))
                pending.append(after)
    return None if pending else False


def check_reason(position, hint):
    """What a hint says must be true of the table."""
    after = play(position, hint.move)
    uncovers = hint.reason in (Reason.UNCOVERS, Reason.UNCOVERS_DEEPEST)
    assert uncovers == bool(turned_up(position, after))
    match hint.reason:
        case Reason.TURN_TO_REACH:
            assert reachable_cards(position)[hint.card] == hint.turns
        case Reason.MAKES_PLACE:
            assert hint.card.fits_on(hint.move.card)
        case Reason.SPACE_FOR_KING | Reason.EMPTIES_COLUMN:
            assert not after.face_up(position.pile_of(hint.move.card))
            assert hint.card is None or hint.card.rank == 13
        case Reason.FREES_CARD:
            assert after.top(position.pile_of(hint.move.card)) == hint.card
        case Reason.SAFE_UP:
            assert is_safe(position, hint.move.card)
        case Reason.FROM_STOCK:
            assert position.pile_of(hint.move.card) is Pile.WASTE
