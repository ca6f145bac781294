"""A game as it stood at an earlier move. This module does not load the search."""

from klondike_qt.engine import Game

_HISTORY = 600  # The moves that are kept as steps, for the coach to find its plan in.


def before_move(game: Game, move_number: int) -> Game:
    """The game just before a move, counted from 1, with only the cards seen on the way there.

    Undoing does not forget a card, so a hint about an earlier step must be asked of this game.
    Its steps are not the original's: the latest ones hold one move each.
    """
    moves = game.moves()[: move_number - 1]
    earlier = max(len(moves) - _HISTORY, 0)
    before = Game.new(game.number, game.options).play(*moves[:earlier])
    for move in moves[earlier:]:
        before = before.play(move)
    return before


def step_of_move(game: Game, move_number: int) -> int:
    """The `Step.number` of the step that holds a move."""
    return next(step.number for step in game.steps() if step.move_count >= move_number)
