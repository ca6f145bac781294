"""Whether a position makes a good "win from here" puzzle, and what its idea is.

The idea is proved by the solver, so it holds for every win, however long.
"""

from dataclasses import replace
from random import Random

from klondike_qt.engine import KING, Move, Position, auto_finish
from klondike_qt.solver.grading import casual_results
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import decide, solve, with_open_stock
from klondike_qt.tasks.goals import Win, face_down_count
from klondike_qt.tasks.puzzles import Theme, with_turns

from .ratings import rating, splits_run, win_chance
from .shortest import HOME, STOCK, Play, TurnUpSearch
from .turn_ups import Find, twin_of

_FEWEST_HIDDEN, _MOST_HIDDEN = 2, 8
_NODES = 5000
_MOST_MOVES = 22  # Card moves before the game can finish by itself.
_HIGHEST_CHANCE = 0.2


def win_puzzle(position: Position, random: Random) -> Find | None:
    if not _FEWEST_HIDDEN <= face_down_count(position) <= _MOST_HIDDEN:
        return None
    if 52 in casual_results(position):
        return None
    line = _short_win(position)
    theme = _theme(position) if line else None
    if theme is None or (chance := win_chance(position, random)) > _HIGHEST_CHANCE:
        return None
    return Find(theme, rating(chance), Win(), line)


def _short_win(position: Position) -> list[Move]:
    """The card moves of a win that soon finishes by itself, or none."""
    moves = [move for move in solve(position, nodes=_NODES).moves if move.card]
    for count, move in enumerate(moves[:_MOST_MOVES], 1):
        position = with_turns(position, [move])[1]
        if finish := auto_finish(position):
            return moves[:count] + [each for each in finish if each.card]
    return []


def _verdict(position: Position) -> Verdict:
    return decide(position, nodes=_NODES).verdict


def _theme(position: Position) -> Theme | None:
    """What every win needs, or what is wrong with a first move that offers itself."""
    no_take_backs = position._replace(options=replace(position.options, take_back=False))
    if _verdict(no_take_backs) is Verdict.UNWINNABLE:
        return Theme.TAKE_BACK
    search = TurnUpSearch(position)
    after = {
        each: with_turns(position, [each.move])[1]
        for each in search.plays(search.start)
        if each.source != HOME and not splits_run(search.start, each)
    }
    verdicts = {each: _verdict(after[each]) for each in after}
    losing = [each for each in after if verdicts[each] is Verdict.UNWINNABLE]
    winning = [each for each in after if verdicts[each] is Verdict.WINNABLE]
    if len(winning) > len(losing) + 1:
        return None
    themes = {_fault(each, after[each], winning) for each in losing}
    return next((theme for theme in Theme if theme in themes), None)


def _fault(losing: Play, after: Position, winning: list[Play]) -> Theme | None:
    with_any_card = _verdict(with_open_stock(after))
    if with_any_card is not Verdict.UNWINNABLE:
        shifted = with_any_card is Verdict.WINNABLE and losing.source == STOCK
        return Theme.SHIFT_TRIPLES if shifted else None
    if losing.target == HOME or losing.card.rank == KING:
        return None
    rivals = [each.card for each in winning if each.target == losing.target]
    return Theme.TWINS if twin_of(losing.card) in rivals else None
