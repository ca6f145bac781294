"""Ways to bring a controller's game to a loss, a dead end or a win."""

from klondike_qt.engine import TURN, Game, legal_moves, play, useful_moves
from klondike_qt.play.events import Origin
from klondike_qt.play.session import new_attempt
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import solve
from klondike_qt.storage.kinds import Kind
from tests.games import SHORTEST_WIN, WINS


def lose(controller):
    """Play deal 3 until one move throws the game away; return the position before it."""
    for move in WINS[0].moves:
        before = controller.position
        for other in legal_moves(before):
            if solve(play(before, other), nodes=20_000).verdict is Verdict.UNWINNABLE:
                controller.make_move(other)
                return before
        controller.make_move(move)
    raise AssertionError("no move loses")


def get_stuck(controller, deal=4):
    """Make every useful move that uncovers or leaves the waste, until none is left."""
    controller.begin(Game.new(deal), Origin.CHOSEN)
    for _ in range(400):
        if controller.stuck:
            return
        position = controller.position
        forward = (
            move
            for move in useful_moves(position)
            if move.card and not position.pile_of(move.card).is_foundation
        )
        controller.make_move(next(forward, TURN))
    raise AssertionError("this deal does not get stuck")


def win(controller, daily=None):
    controller.begin(
        SHORTEST_WIN.after(0), Origin.CHOSEN, daily and new_attempt(Kind.DAILY, day=daily)
    )
    with controller.action():
        for move in SHORTEST_WIN.moves[:-1]:
            controller.make_move(move)
    controller.make_move(SHORTEST_WIN.moves[-1])
