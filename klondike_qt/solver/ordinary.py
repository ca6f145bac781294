"""A model of an ordinary player, whose games measure the review.

The player sees no hidden card, and never plans, undoes or takes a card back. They turn up a card
when they can, otherwise play the first card that fits, and overlook one chance in ten.
"""

from random import Random

from klondike_qt.engine import (
    TURN,
    Game,
    Move,
    Position,
    can_turn,
    is_take_back,
    useful_moves,
)

_OVERLOOKED = 0.1
_IDLE_PASSES = 2  # The player gives up at the end of so many passes with no card moved.


def play_ordinarily(game: Game, random: Random) -> Game:
    """The game when it is won or given up, one step a move. The same seed gives the same game."""
    idle_passes = 0
    while not game.position.won:
        position = game.position
        chances = _chances(position)
        move = next((move for move in chances if random.random() >= _OVERLOOKED), TURN)
        if move == TURN and (not can_turn(position) or idle_passes > _IDLE_PASSES):
            if not chances:
                break
            move = chances[0]  # A last look round.
        idle_passes = 0 if move.card else idle_passes + (not position.stock)
        game = game.play(move)
    return game


def _chances(position: Position) -> list[Move]:
    """The card moves, those that turn up a card first."""
    covers = {up[0] for down, up in position.columns if down}
    moves = [
        move for move in useful_moves(position) if move.card and not is_take_back(position, move)
    ]
    return sorted(moves, key=lambda move: move.card not in covers)
