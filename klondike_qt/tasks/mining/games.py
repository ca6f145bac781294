"""The puzzles that the games of one deal pass through."""

from collections.abc import Iterator
from random import Random

from klondike_qt.engine import Game, Options, Step
from klondike_qt.solver.ordinary import play_ordinarily
from klondike_qt.solver.solve import solve
from klondike_qt.tasks.goals import face_down_count
from klondike_qt.tasks.puzzles import Puzzle, gathered, without_turns

from .endings import win_puzzle
from .turn_ups import Find, turn_up_puzzle

_DRAW_ONE_EVERY = 5
_NODES = 5000


def puzzles_in(deal: int) -> Iterator[Puzzle]:
    """The deal's number seeds every choice, and every limit is a count."""
    start = Game.new(deal, Options(3 if deal % _DRAW_ONE_EVERY else 1))
    yield from _in_ordinary_game(deal, start)
    if start.options.draw == 3:  # In draw one, few endings can go wrong.
        yield from _in_solvers_game(deal, start)


def _in_ordinary_game(deal: int, start: Game) -> Iterator[Puzzle]:
    game = play_ordinarily(start, Random(deal))
    for step in game.steps()[1:]:
        if step.moves[0].card is None:
            continue
        position = gathered(step.position)[1]
        finds = [win_puzzle(position, Random(deal))]
        # The positions between two cards turned up mostly share one answer.
        if _turns_up(step) and face_down_count(position):
            finds.append(turn_up_puzzle(position))
        yield from (_puzzle(deal, game, step, find) for find in finds if find)


def _in_solvers_game(deal: int, start: Game) -> Iterator[Puzzle]:
    """The latest ending, if there is one. An ordinary player seldom gets this far."""
    game = Game.replay(deal, start.options, solve(start.position, nodes=_NODES).moves)
    for step in filter(_turns_up, reversed(game.steps())):
        if find := win_puzzle(gathered(step.position)[1], Random(deal)):
            yield _puzzle(deal, game, step, find)
            return


def _turns_up(step: Step) -> bool:
    before = step.previous or step
    return face_down_count(step.position) < face_down_count(before.position)


def _puzzle(deal: int, game: Game, step: Step, find: Find) -> Puzzle:
    theme, rating, goal, solution = find
    opening = without_turns(game.moves()[: step.move_count])
    return Puzzle(deal, game.options.draw, theme, rating, goal, opening, without_turns(solution))
