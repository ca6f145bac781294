"""Whether a position makes a good "turn up a card" puzzle, and what its idea is."""

from collections.abc import Callable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from klondike_qt.engine import KING, Card, Move, Position
from klondike_qt.tasks.goals import Goal, TurnUp
from klondike_qt.tasks.puzzles import Theme

from .ratings import rating, splits_run, turn_up_chance
from .shortest import HOME, STOCK, Line, TurnUpSearch

_FEWEST_MOVES, _MOST_MOVES = 3, 10
_NODES = 1500
_MOST_WAYS = 2  # Sets of moves; the same moves in another order are the same way.
_MOST_ORDERS = 200
_LONGEST_TAIL = 4  # Moves after the last one that shows the idea.
_MOST_UP_IN_A_ROW = 3
_LEAST_RATING_A_MOVE = 200  # A long line with a lower rating all but plays itself.


class Find(NamedTuple):
    """A puzzle, apart from the game that leads to it."""

    theme: Theme
    rating: int
    goal: Goal
    solution: list[Move]


def turn_up_puzzle(position: Position) -> Find | None:
    search = TurnUpSearch(position)
    lines = list(islice(search.shortest(search.start, _MOST_MOVES, _NODES), _MOST_ORDERS + 1))
    if not 0 < len(lines) <= _MOST_ORDERS or len(lines[0]) < _FEWEST_MOVES:
        return None
    ways = {frozenset((play.card, play.target == HOME) for _, play in line) for line in lines}
    if len(ways) > _MOST_WAYS or min(map(_most_up_in_a_row, lines)) > _MOST_UP_IN_A_ROW:
        return None
    rated = rating(turn_up_chance(search, lines))
    if rated < _LEAST_RATING_A_MOVE * len(lines[0]):
        return None
    for theme, moments in _MOMENTS.items():
        if all(next(moments(search, line), None) is not None for line in lines):
            last = [max(moments(search, line)) for line in lines]
            line = lines[last.index(max(last))]
            if len(line) - 1 - max(last) <= _LONGEST_TAIL:
                return Find(theme, rated, TurnUp(len(line)), [p.move for _, p in line])
    return None


def twin_of(card: Card) -> Card:
    return Card.of(card.rank, 3 - card.suit)


def _most_up_in_a_row(line: Line) -> int:
    streaks = groupby(play.target == HOME for _, play in line)
    return max((len(list(streak)) for up, streak in streaks if up), default=0)


# Each of these gives the places in a line of the moves that show one idea.


def _keeps_space(search: TurnUpSearch, line: Line) -> Iterator[int]:
    """The only space waits for one king, though one of the other colour could have it."""
    for index, (table, play) in enumerate(line[:-1]):
        if play.card.rank == KING and play.target != HOME and table.runs.count(()) == 1:
            earlier = [other for before, _ in line[: index + 1] for other in search.plays(before)]
            played = {each.card for _, each in line}
            if any(
                other.card.rank == KING
                and other.card not in played
                and other.card.is_red != play.card.is_red
                and other.source == STOCK
                and other.target == play.target
                for other in earlier
            ):
                yield index


def _chooses_twin(search: TurnUpSearch, line: Line) -> Iterator[int]:
    """Either twin could move to a place, or a card could lie on either, and only one will do."""
    for index, (table, play) in enumerate(line[:-1]):
        if play.target == HOME or play.source == HOME or play.card.rank == KING:
            continue
        for other in search.plays(table):
            other_card = other.card == twin_of(play.card) and other.target == play.target
            other_place = other.card == play.card and other.target not in (play.target, HOME)
            natural = other.source != HOME and not splits_run(table, other)
            if (other_card or other_place) and natural:
                rest = search.shortest(search.after(table, other), len(line) - index - 1)
                if next(rest, None) is None:
                    yield index


def _holds_down(search: TurnUpSearch, line: Line) -> Iterator[int]:
    """A card that could go up is used to lie on."""
    taken_back = {play.card.suit for _, play in line if play.source == HOME}
    for index, (table, play) in enumerate(line):
        for under in table.runs[play.target][-1:] if play.target != HOME else ():
            if table.goes_up(under) and under.suit not in taken_back:
                yield index


def _takes_back(search: TurnUpSearch, line: Line) -> Iterator[int]:
    return (index for index, (_, play) in enumerate(line) if play.source == HOME)


def _splits_run(search: TurnUpSearch, line: Line) -> Iterator[int]:
    return (index for index, step in enumerate(line) if splits_run(*step))


def _makes_space(search: TurnUpSearch, line: Line) -> Iterator[int]:
    """A column is emptied, and a king takes it."""
    for index, (table, play) in enumerate(line):
        if play.target != HOME and not table.runs[play.target] and search.start.runs[play.target]:
            yield index


def _shifts_triples(search: TurnUpSearch, line: Line) -> Iterator[int]:
    """A stock card is played only to bring another into reach: nothing is ever built on it."""
    for index, (_, play) in enumerate(line):
        if play.source == STOCK and not any(
            later.card.suit == play.card.suit and HOME in (later.source, later.target)
            if play.target == HOME
            else later.target != HOME and table.runs[later.target][-1:] == (play.card,)
            for table, later in line[index + 1 :]
        ):
            yield index


# Where several ideas hold, the first names the puzzle, so the rarer come first.
_MOMENTS: dict[Theme, Callable[[TurnUpSearch, Line], Iterator[int]]] = {
    Theme.KEEP_SPACE: _keeps_space,
    Theme.HOLD_DOWN: _holds_down,
    Theme.TAKE_BACK: _takes_back,
    Theme.SPLIT_RUN: _splits_run,
    Theme.TWINS: _chooses_twin,
    Theme.MAKE_SPACE: _makes_space,
    Theme.SHIFT_TRIPLES: _shifts_triples,
}
