"""A model of an ordinary player, whose games measure the review and the challenges.

The player sees no hidden card, and never plans, undoes or takes a card back. They turn up a card
when they can, otherwise play the first card that fits, and overlook one chance in ten.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random

from klondike_qt.engine import COLUMNS, TURN, Game, Move, Position, can_turn, play, useful_moves
from klondike_qt.engine.rules import column_takes, goes_up

_OVERLOOKED = 0.1
_IDLE_PASSES = 2  # The player gives up at the end of so many passes with no card moved.


def play_ordinarily(game: Game, random: Random) -> Game:
    """The game when it is won or given up, one step a move. The same seed gives the same game."""
    for move, _ in ordinary_moves(game.position, random):
        game = game.play(move)
    return game


def ordinary_moves(position: Position, random: Random) -> Iterator[tuple[Move, Position]]:
    """Each move of the game, with the position that it leads to."""
    rules = replace(position.options, take_back=False)
    idle_passes = 0
    while not position.won:
        table = Position(rules, position.columns, (), (), position.foundations)
        chances = _chances(position, _column_moves(table))
        move = next((move for move in chances if random.random() >= _OVERLOOKED), TURN)
        if move == TURN and (not can_turn(position) or idle_passes > _IDLE_PASSES):
            if not chances:
                break
            move = chances[0]  # A last look round.
        idle_passes = 0 if move.card else idle_passes + (not position.stock)
        position = play(position, move)
        yield move, position


@lru_cache(maxsize=512)
def _column_moves(table: Position) -> list[Move]:
    """These stay the same while the stock is turned, and finding them takes most of the time."""
    return useful_moves(table)


def _chances(position: Position, column_moves: list[Move]) -> list[Move]:
    """The card moves: those that turn up a card first, then those that send one up."""
    moves = []
    for card in position.waste[-1:]:
        moves += [Move.up(card)] if goes_up(position, card) else []
        places = zip(COLUMNS, position.columns, strict=True)
        moves += [Move(card, pile) for pile, column in places if column_takes(column, card)]
    covers = {up[0] for down, up in position.columns if down}
    return sorted(
        moves + column_moves, key=lambda move: (move.card not in covers, move.target.is_column)
    )
