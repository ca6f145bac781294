"""Whether the coach's plan was clearly better than the player's move, by the cards seen then.

This is the only judge: the losing move, the accuracy and a second try all come here.
"""

from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from klondike_qt.engine import (
    Game,
    Move,
    Pile,
    Position,
    auto_finish,
    is_safe,
    is_take_back,
    legal_moves,
    useful_moves,
)
from klondike_qt.solver.hints import Hint
from klondike_qt.solver.lines import transfer_of
from klondike_qt.solver.solve import COMPILED, stop_if

from .advice import coach_hint, must_look_first
from .choice import Plan, View
from .following import current_plan
from .plans import LOOK
from .samples import Sampler

_GUESSES, _NODES = (240, 2400) if COMPILED else (40, 900)
_NODES_WHEN_ALL_IS_KNOWN = 1_500_000 if COMPILED else 120_000
_CLEAR_GAIN = 0.1  # As a share of the guesses that either wins.
_CLEAR_EVIDENCE = 2.0  # Standard errors.
# A trial stops early when, after so many winnable guesses, its result is hardly in doubt.
_ENOUGH = 20
_HOPELESS = _GUESSES // 4  # So many guesses, none of them winnable.
_STAKE_GUESSES, _STAKE_NODES = (40, 900) if COMPILED else (10, 300)  # See `_choice_matters`.


class Ruling(NamedTuple):
    """What the judge makes of one move."""

    is_decision: bool  # There was a real choice, and something to lose by it.
    better: Hint | None = None  # Only for a mistake: the coach's hint at that moment.


def judge_move(game: Game, move: Move, cancelled: Callable[[], bool]) -> Ruling:
    """This gives the player the benefit of the doubt.

    The coach is held to its whole plan, while the player may go on in whatever way suits each
    guess at the unseen cards.
    """
    position = game.position
    if changes_nothing(position, move) or _is_only_move(move, legal_moves(position)):
        return Ruling(False)
    view = View.of(game)
    if view.is_complete and auto_finish(view.position)[:1] == [move]:
        return Ruling(False)
    theirs = (transfer_of(position, move) or LOOK,)
    # No plan does better than leaving every choice open, so most moves need no plan worked out.
    against_any = _trial(view, (), theirs)
    if against_any.is_clearly_better(cancelled):
        hint = coach_hint(game, cancelled)
        if hint and not _are_alike(hint.move, move):
            ours = () if must_look_first(view) else current_plan(game, cancelled)
            if _trial(view, ours, theirs).is_clearly_better(cancelled):
                return Ruling(True, hint)
    could_win = against_any.winnable > 0
    return Ruling(could_win and _had_choice(position, move) and _choice_matters(view, theirs))


def judge_wasted_move(game: Game, move: Move, cancelled: Callable[[], bool]) -> Ruling:
    """Rule on a move that the player reversed with nothing gained.

    No guess is lost by it, so a trial cannot see that the coach's plan was better.
    """
    playing_on = _trial(View.of(game), (), ())
    playing_on.is_clearly_better(cancelled)  # This counts the winnable guesses.
    hint = coach_hint(game, cancelled) if playing_on.winnable else None
    return Ruling(True, hint) if hint and not _are_alike(hint.move, move) else Ruling(False)


def changes_nothing(position: Position, move: Move) -> bool:
    """Whether a move cannot lose: further moves can reverse it, or it sends up a safe card."""
    options = position.options
    if move.card is None:
        turned = len(position.waste)
        comes_round = turned % options.draw == 0 or not position.stock
        return not turned or (options.passes is None and comes_round)
    if transfer_of(position, move) is None or is_take_back(position, move):
        return True
    if not move.target.is_foundation:
        return False
    if position.pile_of(move.card) is Pile.WASTE:
        return options.draw == 1 and is_safe(position, move.card)
    return is_safe(position, move.card) or (options.take_back and bool(position.under(move.card)))


def _had_choice(position: Position, move: Move) -> bool:
    moves = useful_moves(position)
    if move.card is None:  # A move in the columns is still there after a turn.
        return any(each.card and position.pile_of(each.card) is Pile.WASTE for each in moves)
    return not _is_only_move(move, moves)


@lru_cache(maxsize=512)
def _choice_matters(view: View, theirs: Plan) -> bool:
    """Whether the player's move, or another useful one, loses a guess that could be won."""
    position = view.position
    risky = [move for move in useful_moves(position) if not changes_nothing(position, move)]
    ways = dict.fromkeys([theirs, *((transfer_of(position, move) or LOOK,) for move in risky)])
    sampler = Sampler(*view, lambda: False)
    for _ in range(1 if view.is_complete else _STAKE_GUESSES):
        sampler.deal_again()
        one_loses = any(sampler.can_win(way, _STAKE_NODES) is False for way in ways)
        if one_loses and sampler.can_win((), _STAKE_NODES):
            return True
    return False


def _are_alike(one: Move, other: Move) -> bool:
    """Two columns that take the same card are as good as each other."""
    return one.card == other.card and one.target.is_foundation == other.target.is_foundation


def _is_only_move(move: Move, moves: list[Move]) -> bool:
    return all(_are_alike(move, other) for other in moves)


class _Trial:
    """Two ways to go on from a position, tried on the same guesses at the unseen cards."""

    def __init__(self, view: View, ours: Plan, theirs: Plan) -> None:
        self._view, self._ours, self._theirs = view, ours, theirs
        self._result: bool | None = None
        self.winnable = 0  # The guesses that either way won.

    def is_clearly_better(self, cancelled: Callable[[], bool]) -> bool:
        if self._result is None:
            self._result = self._run(cancelled)
        return self._result

    def _run(self, cancelled: Callable[[], bool]) -> bool:
        certain = self._view.is_complete
        guesses, nodes = (1, _NODES_WHEN_ALL_IS_KNOWN) if certain else (_GUESSES, _NODES)
        sampler = Sampler(*self._view, cancelled)
        self.winnable = lead = differing = 0
        for count in range(1, guesses + 1):
            sampler.deal_again()
            gain = self._gain(sampler, nodes)
            stop_if(cancelled)
            if gain is not None:
                self.winnable += 1
                lead, differing = lead + gain, differing + abs(gain)
            if self._is_settled(count, lead, differing):
                break
        if certain:
            return lead > 0
        return lead > max(_CLEAR_GAIN * self.winnable, _CLEAR_EVIDENCE * sqrt(differing))

    def _gain(self, sampler: Sampler, nodes: int) -> int | None:
        """1 if only our way wins the guess, -1 if only theirs does and 0 if both do."""
        they_win = sampler.can_win(self._theirs, nodes)
        if they_win is None:
            return None
        we_win = (they_win and not self._ours) or sampler.can_win(self._ours, nodes)
        return None if we_win is None or not (we_win or they_win) else we_win - they_win

    def _is_settled(self, guesses: int, lead: int, differing: int) -> bool:
        if self.winnable < _ENOUGH:
            return not self.winnable and guesses >= _HOPELESS
        margin = lead - _CLEAR_GAIN * self.winnable
        return abs(margin) >= _CLEAR_EVIDENCE * sqrt(max(differing, 1))


@lru_cache(maxsize=512)
def _trial(view: View, ours: Plan, theirs: Plan) -> _Trial:
    """A review asks about a move more than once, and may be interrupted and begun again."""
    return _Trial(view, ours, theirs)
