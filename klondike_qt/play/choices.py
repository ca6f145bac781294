"""What the player can do in a game, as it is offered to them."""

from klondike_qt.engine import Game, Move, Position, is_out_of_moves, reachable_cards, useful_moves


def distinct_moves(position: Position) -> list[Move]:
    """The useful moves, with a king offered only the first of the empty columns."""
    distinct: dict[object, Move] = {}
    for move in useful_moves(position):
        distinct.setdefault((move.card, move.target.is_column, position.top(move.target)), move)
    return list(distinct.values())


def is_known_stuck(game: Game) -> bool:
    """Out of moves, and saying so gives away nothing about the stock."""
    return game.seen.issuperset(reachable_cards(game.position)) and is_out_of_moves(game.position)
