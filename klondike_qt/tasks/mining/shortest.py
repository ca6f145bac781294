"""Every shortest way to turn up a card.

The solver's boards forget which card lies on which, so they cannot count moves as a player does.
This search keeps every face-up card in its place, and leaves out only moves of a king from one
space to another. It never sees a face-down card.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from klondike_qt.engine import COLUMNS, DECK, KING, Card, Move, Position

# Sources and targets besides the columns, which are 0 to 6.
HOME, STOCK = 7, 8

_FITTING = [[card for card in DECK if card.fits_on(other)] for other in DECK]
_KINGS = [card for card in DECK if card.rank == KING]


class Table(NamedTuple):
    """What the player can see of a position with unlimited passes."""

    runs: tuple[tuple[Card, ...], ...]  # Each column's face-up cards.
    heights: tuple[int, ...]
    stock: tuple[Card, ...]  # With the waste, in the order of a pass.
    turned: int  # How many are in the waste; 0 if a new pass reaches the same cards.

    @staticmethod
    def of(position: Position) -> "Table":
        runs = tuple(column.up for column in position.columns)
        stock = position.waste + position.stock
        return Table(runs, position.foundations, stock, len(position.waste))

    def goes_up(self, card: Card) -> bool:
        return self.heights[card.suit] + 1 == card.rank


class Play(NamedTuple):
    """A card move, with the turns that reach the card."""

    card: Card
    source: int
    target: int

    @property
    def move(self) -> Move:
        return Move.up(self.card) if self.target == HOME else Move(self.card, COLUMNS[self.target])


Line = tuple[tuple[Table, Play], ...]  # Each play, after the table that it is made on.


class TurnUpSearch:
    """A breadth-first search from one position."""

    def __init__(self, position: Position) -> None:
        self.draw = position.options.draw
        self.start = Table.of(position)
        self.covers = {up[0] for down, up in position.columns if down}

    def plays(self, table: Table) -> list[Play]:
        runs, heights, stock, turned = table
        draw = self.draw
        sources = dict.fromkeys(stock[draw - 1 :: draw] + stock[-1:], STOCK)
        if turned:
            sources.update(dict.fromkeys(stock[turned - 1 :: draw], STOCK))
        for column, run in enumerate(runs):
            for card in run:
                sources[card] = column
        plays = []
        for suit, height in enumerate(heights):
            if height:
                sources[DECK[13 * suit + height - 1]] = HOME
            if height < KING and (card := DECK[13 * suit + height]) in sources:
                source = sources[card]
                if source == STOCK or runs[source][-1] == card:
                    plays.append(Play(card, source, HOME))
        for column, run in enumerate(runs):
            if run:
                for card in _FITTING[run[-1]]:
                    if card in sources:
                        plays.append(Play(card, sources[card], column))
            elif column == runs.index(()):
                for card in _KINGS:
                    if card in sources and (sources[card] >= HOME or card in self.covers):
                        plays.append(Play(card, sources[card], column))
        return plays

    def after(self, table: Table, play: Play) -> Table:
        card, source, target = play
        runs, heights, stock, turned = list(table.runs), list(table.heights), *table[2:]
        moved: tuple[Card, ...] = (card,)
        if source == STOCK:
            turned = stock.index(card)
            stock = stock[:turned] + stock[turned + 1 :]
            if turned % self.draw == 0 or turned == len(stock):
                turned = 0
        elif source == HOME:
            heights[card.suit] -= 1
        else:
            place = runs[source].index(card)
            runs[source], moved = runs[source][:place], runs[source][place:]
        if target == HOME:
            heights[card.suit] += 1
        else:
            runs[target] += moved
        return Table(tuple(runs), tuple(heights), stock, turned)

    def shortest(self, start: Table, longest: int, nodes: float = math.inf) -> Iterator[Line]:
        """All the shortest lines; none if they are too long, or if the nodes run out."""
        ways_in: dict[Table, list[tuple[Table, Play]]] = {start: []}

        def lines_to(table: Table) -> Iterator[Line]:
            if not ways_in[table]:
                yield ()
            for step in ways_in[table]:
                yield from ((*line, step) for line in lines_to(step[0]))

        level = [start]
        for _ in range(longest):
            if len(ways_in) > nodes:
                return
            steps = [(table, play) for table in level for play in self.plays(table)]
            if endings := [step for step in steps if step[1].card in self.covers]:
                yield from ((*line, step) for step in endings for line in lines_to(step[0]))
                return
            found: dict[Table, list[tuple[Table, Play]]] = {}
            for step in steps:
                if (table := self.after(*step)) not in ways_in:
                    found.setdefault(table, []).append(step)
            ways_in |= found
            level = list(found)
