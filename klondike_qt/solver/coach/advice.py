"""The coach's next move."""

from collections.abc import Callable

from klondike_qt.engine import Game
from klondike_qt.solver.fair import fair_hint
from klondike_qt.solver.hints import Hint


def coach_hint(game: Game, cancelled: Callable[[], bool] | None = None) -> Hint | None:
    """The next move, or None if the game is won or no move helps."""
    return fair_hint(game)


def follow_coach(game: Game) -> Game:
    """The game after following the coach to the end, one step a move."""
    while hint := coach_hint(game):
        game = game.play(hint.move)
    return game
