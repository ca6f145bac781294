"""What the review of one game has found so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from klondike_qt.engine import Game, Move
from klondike_qt.solver.hints import Hint, explain
from klondike_qt.solver.outcomes import Cause, Comparison, Judgement, Review

_MOST_STEPS = 20_000  # Of a longer game, the review shows the end.


class Work(Enum):
    """What the solver does for a review, in this order."""

    JUDGING = auto()
    LOOKING = auto()  # For the move that lost, with every card known.
    COMPARING = auto()


class Misstep(NamedTuple):
    """A mistake, or the move that lost the game, or a move that was both."""

    step: int  # The viewer's step just before it.
    before: Game
    move: Move
    better: Hint | None  # Only for a mistake.
    lost: bool = False
    cause: Cause | None = None
    line: tuple[Move, ...] = ()  # It wins from `before`.

    @property
    def number(self) -> int:
        return self.before.step.move_count + 1

    @property
    def answer(self) -> Hint | None:
        """The coach's move or, if the cards seen showed none better, the winning line's."""
        return self.better or (explain(self.before.position, self.line) if self.line else None)


@dataclass(frozen=True, eq=False)
class Findings:
    """A part is None until the solver has given it, and stays so if it cannot."""

    games: Sequence[Game]  # As `step_by_step` gives them.
    waiting_for: tuple[Work, ...] = ()
    judgement: Judgement | None = None
    review: Review | None = None
    comparison: Comparison | None = None
    is_puzzle: bool = False  # Only its last move is judged, for the player to find a better one.

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def can_look(self) -> bool:
        """Whether the search for the move that lost is still to be asked for."""
        settled = self.is_puzzle or self.game.position.won or self.review
        return not (settled or Work.LOOKING in self.waiting_for)

    @cached_property
    def missteps(self) -> dict[int, Misstep]:
        """By their steps, in order."""
        found, first = {}, self.games[0].step.move_count + 1
        for mistake in self.judgement.mistakes if self.judgement else ():
            if 0 <= (step := mistake.move_number - first) < len(self.games) - 1:
                found[step] = Misstep(step, self.games[step], mistake.move, mistake.better)
        review = self.review
        if review and review.move and (step := (review.move_number or 0) - first) >= 0:
            found[step] = Misstep(
                step, self.games[step], review.move, review.better, True, review.cause, review.line
            )
        return dict(sorted(found.items()))

    @property
    def losing(self) -> Misstep | None:
        return next((misstep for misstep in self.missteps.values() if misstep.lost), None)


def step_by_step(game: Game) -> list[Game]:
    """The game before its first move and after each, with only the cards seen by then."""
    moves = game.moves()
    joined = max(0, len(moves) - _MOST_STEPS)
    start = Game.new(game.number, game.options).play(*moves[:joined])
    return following(start, moves[joined:])


def following(start: Game, moves: Sequence[Move]) -> list[Game]:
    return list(accumulate(moves, Game.play, initial=start))
