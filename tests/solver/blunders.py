"""Won games spoiled by one move. What kind of move it was is decided without the coach."""

from typing import NamedTuple

from klondike_qt.engine import Column, Game, legal_moves, play
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import decide
from tests.games import wander

NODES = 3000
SHUFFLES = 20
PLAIN, UNFORESEEABLE, BETWEEN = "plain blunders", "unforeseeable losses", "doubtful moves"


class Blunder(NamedTuple):
    game: Game  # It goes on for a few moves after the blunder.
    move_number: int
    kind: str


def verdict(position):
    return decide(position, nodes=NODES).verdict


def shuffled(position, seen, random):
    face_down = [*position.stock, *(card for down, _ in position.columns for card in down)]
    unseen = [card for card in face_down if card not in seen]
    swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    columns = tuple(Column(swapped(down), up) for down, up in position.columns)
    return position._replace(columns=columns, stock=swapped(position.stock))


def kind_of(game, move, random):
    """Plain if it throws away most ways that the unseen cards could lie and be won.

    Unforeseeable if it throws away none of those tried.
    """
    kept = lost = 0
    for _ in range(5 * SHUFFLES):
        position = shuffled(game.position, game.seen, random)
        if verdict(position) is Verdict.WINNABLE:
            after = verdict(play(position, move))
            kept += after is Verdict.WINNABLE
            lost += after is Verdict.UNWINNABLE
        if kept + lost == SHUFFLES:
            return PLAIN if lost >= 0.6 * SHUFFLES else BETWEEN if lost else UNFORESEEABLE
    return BETWEEN


def planted_blunders(won, random, most=3):
    """Other moves than the winner's, each proved to lose the game."""
    moves = won.moves()
    for count in random.sample(range(len(moves)), len(moves)):
        position = won.steps()[count].position
        others = [move for move in legal_moves(position) if move != moves[count]]
        move = random.choice(others) if others else None
        if move and verdict(play(position, move)) is Verdict.UNWINNABLE:
            before = Game.replay(won.number, won.options, moves[:count])
            game = wander(before.play(move), random, 6)
            yield Blunder(game, count + 1, kind_of(before, move, random))
            most -= 1
            if not most:
                return
