"""Which plan to follow from a position.

The plans are rated by their traits, and the best few are tried against guesses at the unseen
cards. Neither is enough alone. The ratings cannot see a trap that takes a search to find. The
guesses are few, and each is solved with every card known, which flatters a plan that leaves
much to be guessed later.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import sqrt
from typing import NamedTuple

from klondike_qt.engine import Card, Game, Position
from klondike_qt.solver.bitboard import bitboard_of
from klondike_qt.solver.fair import disguised
from klondike_qt.solver.givens import mask_of
from klondike_qt.solver.lines import transfers_of
from klondike_qt.solver.solve import COMPILED, stop_if, winning_lines

from .manners import move_price, neatest, price_of
from .plans import Planner
from .samples import Sampler
from .traits import traits_of
from .weights import UNIT, rating, weights_for

Plan = tuple[int, ...]  # Transfers; see `plans`.


class Effort(NamedTuple):
    """The limits of one choice. They are counts, so that a hint never depends on the clock."""

    plans: int  # These three are for `Planner.find`.
    waypoints: int
    last_resort: int
    shortlist: int  # The plans that are tried against guesses.
    guesses: int  # In draw three with unlimited passes; see `_terms_of_race`.
    guess_nodes: int  # For one plan and one guess.
    line_nodes: int  # For a whole winning line, once every card is known.
    lines: int = 1  # How many such lines to choose from.


EFFORT = (
    Effort(192, 3000, 12_000, 12, 240, 900, 300_000, 5)
    if COMPILED
    else Effort(48, 300, 1200, 1, 0, 0, 6000)
)

_ROUND = 4  # Winnable guesses between two looks at which plans are out of the race.
_OUT_OF_THE_RACE = 1.5  # Standard errors behind the leader.
_EASE_GUESSES, _EASE_UNTRIED = 16, 0.7
_HARD_PRESSED = 0.6  # With no more ease than this, the coach counts on taking cards back.


class View(NamedTuple):
    """All that the coach may know of a position."""

    position: Position  # Its unseen cards have been dealt again, in the order of the deck.
    unseen: int  # As a mask.

    @staticmethod
    def of(game: Game, position: Position | None = None) -> "View":
        """The game's position, or an earlier one, by the cards seen up to now."""
        return _view(position or game.position, game.seen)

    @property
    def stock_is_seen(self) -> bool:
        return not self.unseen & mask_of(self.position.stock)

    @property
    def is_complete(self) -> bool:
        """Whether every card is known. The last one in a column is known by elimination."""
        return self.unseen.bit_count() <= 1 and self.stock_is_seen


@lru_cache(maxsize=32)
def _view(position: Position, seen: frozenset[Card]) -> View:
    face_down = (*position.stock, *(card for down, _ in position.columns for card in down))
    unseen = mask_of(card for card in face_down if card not in seen)
    return View(disguised(position, seen)._replace(points=0), unseen)


class Choice:
    """The plans from one position. The costly parts are worked out on first use, and kept."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.board = bitboard_of(view.position)
        self._line: Plan | None = None
        self._ratings: dict[Plan, int] | None = None
        self._best: Plan | None = None
        self._ease = 0.0  # Known once the ratings are.

    def winning_line(self, cancelled: Callable[[], bool]) -> Plan:
        """A whole win, if every card is known and there is one."""
        if self._line is None:
            position, line = self.view.position, None
            if self.view.is_complete:
                lines = winning_lines(position, EFFORT.line_nodes, cancelled)
                line = neatest(position, islice(lines, EFFORT.lines))
                stop_if(cancelled)
            self._line = tuple(transfers_of(position, line or ()))
        return self._line

    def shortlist(self) -> dict[Plan, int]:
        """The best-rated plans with their ratings, best first."""
        if self._ratings is None:
            position, unseen = self.view
            face_down = sum(len(column.down) for column in position.columns)
            weights = weights_for(position.options, face_down)
            endings = Planner(self.board, unseen).find(*EFFORT[:3])
            self._ease = _ease(self.view) if len(endings) > 1 else 0
            per_move = move_price(face_down, self._ease)
            ratings = {}
            for end, last in endings:
                traits = traits_of(end.board, last, len(end.transfers), unseen)
                plan = (*end.transfers, last)
                ratings[plan] = rating(traits, weights) - price_of(self.board, plan, per_move)
            best = sorted(ratings, key=ratings.__getitem__, reverse=True)[: EFFORT.shortlist]
            self._ratings = {plan: ratings[plan] for plan in best}
        return self._ratings

    def best_plan(self, cancelled: Callable[[], bool]) -> Plan:
        """Empty if no plan shows another card."""
        if self._best is None:
            ratings = self.shortlist()
            # If the guesses may take cards back, the coach sends up cards that it will want again.
            view = _without_take_backs(self.view) if self._ease > _HARD_PRESSED else self.view
            self._best = _race(view, ratings, cancelled) if ratings else ()
        return self._best


@lru_cache(maxsize=32)
def choice_at(view: View) -> Choice:
    """Every hint on the way through a plan asks about the position where the plan began."""
    return Choice(view)


def _terms_of_race(view: View) -> tuple[int, float]:
    """How many guesses to make, and what a `UNIT` of rating is worth as a share of them won."""
    options = view.position.options
    if options.passes is None:
        # In draw one nearly every guess is won, so it takes more of them to tell plans apart.
        return (EFFORT.guesses, 0.004) if options.draw == 3 else (2 * EFFORT.guesses, 0.0015)
    if options.passes == 1 and not view.stock_is_seen:
        return 0, 0  # Guesses at the stock are slow to solve here, and gained nothing.
    return EFFORT.guesses // 3, 0.008


def _without_take_backs(view: View) -> View:
    options = replace(view.position.options, take_back=False)
    return view._replace(position=view.position._replace(options=options))


def _ease(view: View) -> float:
    """The share of a few guesses that are quickly won without a take-back."""
    if not _terms_of_race(view)[0]:
        return _EASE_UNTRIED
    sampler, won = Sampler(*_without_take_backs(view), lambda: False), 0
    for _ in range(_EASE_GUESSES):
        sampler.deal_again()
        won += bool(sampler.can_win((), EFFORT.guess_nodes))
    return won / _EASE_GUESSES


def _race(view: View, ratings: dict[Plan, int], cancelled: Callable[[], bool]) -> Plan:
    """Try the plans on the same guesses, and drop each one that falls clearly behind."""
    leader = next(iter(ratings))
    guesses, worth = _terms_of_race(view)
    if len(ratings) == 1 or not guesses:
        return leader
    sampler = Sampler(*view, lambda: False)
    wins = dict.fromkeys(ratings, 0)  # For each plan still in the race, a bit for each guess won.
    counted = 0

    def score(plan: Plan) -> float:
        return wins[plan].bit_count() + counted * (worth / UNIT) * ratings[plan]

    def is_in_reach(plan: Plan) -> bool:
        error = sqrt(1 + (wins[plan] ^ wins[leader]).bit_count())
        return score(leader) - score(plan) <= _OUT_OF_THE_RACE * error

    for _ in range(guesses):
        stop_if(cancelled)
        sampler.deal_again()
        nodes = EFFORT.guess_nodes
        winners = [leader] if sampler.can_win(leader, nodes) else []
        if not winners and not sampler.can_win((), nodes):
            continue  # A guess that no plan can win does not tell them apart.
        winners += [plan for plan in wins if plan != leader and sampler.can_win(plan, nodes)]
        if not winners:
            continue
        for plan in winners:
            wins[plan] |= 1 << counted
        counted += 1
        leader = max(wins, key=score)
        if counted % _ROUND == 0:
            wins = {plan: won for plan, won in wins.items() if is_in_reach(plan)}
            if len(wins) == 1:
                break
    return leader
