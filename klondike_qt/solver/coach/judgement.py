"""Whether the coach's move was clearly better than the player's, by the cards seen then."""

from collections.abc import Callable
from math import sqrt

from klondike_qt.engine import Game, Move
from klondike_qt.solver.solve import COMPILED, CancelledError

from .advice import must_look_first
from .choice import Plan, View
from .following import current_plan, transfer_of
from .plans import LOOK
from .samples import Sampler

_GUESSES, _NODES = (300, 5000) if COMPILED else (60, 2000)
_CLEAR_GAIN = 0.1  # As a share of the guesses that either move wins.
_CLEAR_EVIDENCE = 2.0  # Standard errors.


def is_clearly_worse(game: Game, move: Move, cancelled: Callable[[], bool]) -> bool:
    """Whether the coach's plan wins clearly more guesses at the unseen cards than the move does.

    This gives the player the benefit of the doubt: the coach is held to its whole plan, while
    the player may go on in whatever way suits each guess.
    """
    view = View.of(game)
    theirs = _as_plan(view, move)
    ours = () if must_look_first(view) else current_plan(game, cancelled)
    guesses, nodes = (1, _GUESSES * _NODES) if view.is_complete else (_GUESSES, _NODES)
    sampler = Sampler(*view, cancelled)
    gained = given_up = both = 0
    for _ in range(guesses):
        sampler.deal_again()
        we_win = sampler.can_win(ours, nodes)
        they_win = None if we_win is None else sampler.can_win(theirs, nodes)
        if cancelled():
            raise CancelledError
        if they_win is not None:
            both += bool(we_win and they_win)
            gained += bool(we_win and not they_win)
            given_up += they_win and not we_win
    lead, differing = gained - given_up, gained + given_up
    if view.is_complete:
        return lead > 0
    return lead > max(_CLEAR_GAIN * (both + differing), _CLEAR_EVIDENCE * sqrt(differing))


def _as_plan(view: View, move: Move) -> Plan:
    if move.card is None:
        return (LOOK,)
    transfer = transfer_of(view.position, move)
    return () if transfer is None else (transfer,)
