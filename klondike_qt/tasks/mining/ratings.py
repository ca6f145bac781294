"""How hard a puzzle is for a model player who tries moves without a plan.

The model chooses at random among the card moves on offer, and is slow to think of some. A rating
is the odds against one try succeeding, on a logarithmic scale.
"""

import math
from collections.abc import Sequence
from random import Random

from klondike_qt.engine import Position
from klondike_qt.solver import bits
from klondike_qt.solver.bitboard import Bitboard, bitboard_of
from klondike_qt.solver.fair import each_card

from .shortest import HOME, STOCK, Line, Play, Table, TurnUpSearch

# How readily each kind of move comes to mind.
_TURN_UP, _FROM_COLUMN, _PLAIN, _RARE = 8.0, 3.0, 1.0, 0.1
_AT_EVENS, _PER_TENFOLD = 500, 350
_WINS_ENOUGH, _MOST_TRIES, _LONGEST_TRY = 8, 400, 120


def rating(chance: float) -> int:
    odds = max(1.0, (1 - chance) / chance)
    return int(round(_AT_EVENS + _PER_TENFOLD * math.log10(odds), -1))


def turn_up_chance(search: TurnUpSearch, lines: Sequence[Line]) -> float:
    """The exact chance that the model follows one of these lines."""

    def weight(table: Table, play: Play) -> float:
        if play.card in search.covers:
            return _TURN_UP
        if play.source == HOME:
            return _RARE
        if splits_run(table, play):
            run = table.runs[play.source]
            return _PLAIN if table.goes_up(run[run.index(play.card) - 1]) else _RARE
        return _PLAIN if play.source == STOCK else _FROM_COLUMN

    tables = {table for line in lines for table, _ in line}
    totals = {each: math.fsum(weight(each, play) for play in search.plays(each)) for each in tables}
    return math.fsum(math.prod(weight(*step) / totals[step[0]] for step in line) for line in lines)


def splits_run(table: Table, play: Play) -> bool:
    return play.source < HOME and play.target < HOME and table.runs[play.source][0] != play.card


def win_chance(position: Position, random: Random) -> float:
    """The share of the model's tries that win. Half a win is added, so that it is never 0."""
    start, wins, tries = bitboard_of(position), 0, 0
    while wins < _WINS_ENOUGH and tries < _MOST_TRIES:
        wins += _try_to_win(start.copy(), random)
        tries += 1
    return (wins + 0.5) / (tries + 1)


def _try_to_win(board: Bitboard, random: Random) -> bool:
    for _ in range(_LONGEST_TRY):
        free, reachable, covers = board.free_places(), board.reachable(), board.covers()
        ups = board.ready() & (board.face_up & free | reachable)
        downs = board.fitting(free) & (board.heads | reachable | board.foundation_tops())
        downs &= ~(board.home & board.safe)
        transfers = [*(bits.transfer(card, True) for card in each_card(ups)), *each_card(downs)]
        if not transfers:
            break
        weights = [
            _TURN_UP if each & covers else _RARE if each & board.home else _PLAIN
            for each in transfers
        ]
        board.make(random.choices(transfers, weights)[0])
        if board.is_won():
            return True
    return False
