"""Positions for the solver's tests, and a search too plain to be wrong."""

import csv
from functools import reduce

from klondike_qt.engine import (
    DECK,
    KING,
    TURN,
    Column,
    Position,
    can_turn,
    legal_moves,
    play,
)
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
