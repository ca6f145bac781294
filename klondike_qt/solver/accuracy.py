"""A game's mistakes, each judged by the cards seen before it."""

from collections.abc import Callable

from klondike_qt.engine import Game

from .coach.judgement import judge_move
from .outcomes import Judgement, Mistake
from .solve import stop_if


def judge_game(
    game: Game, opening: int = 0, cancelled: Callable[[], bool] = lambda: False
) -> Judgement:
    """Judge every move after the first `opening`. It may raise `CancelledError`."""
    decisions, mistakes = 0, []
    before = Game.new(game.number, game.options)
    for step in game.steps():
        for move in step.moves:
            stop_if(cancelled)
            number = before.step.move_count + 1
            if number > opening:
                is_decision, better = judge_move(before, move, cancelled)
                decisions += is_decision
                if better:
                    mistakes.append(Mistake(step.number, number, move, better))
            before = before.play(move)
    return Judgement(decisions, tuple(mistakes))
