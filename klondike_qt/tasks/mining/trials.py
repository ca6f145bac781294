"""How the coach and the ordinary player fare against a goal on one deal."""

from random import Random

from klondike_qt.engine import Game, Move, Position
from klondike_qt.solver.coach import follow_coach
from klondike_qt.solver.ordinary import ordinary_moves
from klondike_qt.tasks.goals import Goal, Score, Win, is_met


def moves_to(goal: Goal, positions: list[Position]) -> int | None:
    """How many moves a game took to reach the goal, if it did. It starts with the deal."""
    start = positions[0]
    if isinstance(goal, Win):
        moves = len(positions) - 1
        return moves if positions[-1].won and moves <= (goal.moves or moves) else None
    return next((n for n, now in enumerate(positions) if is_met(goal, start, now)), None)


class OrdinaryTries:
    """Several games of the ordinary player, who does not know the goal."""

    def __init__(self, start: Position, random: Random, tries: int) -> None:
        self._games = [
            [start, *(now for _, now in ordinary_moves(start, random))] for _ in range(tries)
        ]

    def successes(self, goal: Goal) -> list[int]:
        """The moves that each successful try took."""
        # This player takes nothing back, so only points can be lost again.
        hopeful = (
            game
            for game in self._games
            if isinstance(goal, Score) or is_met(goal, game[0], game[-1])
        )
        return [moves for game in hopeful if (moves := moves_to(goal, game)) is not None]


class CoachsGame:
    """The coach's game, which is played only as far as a goal needs it."""

    def __init__(self, start: Game) -> None:
        self._game, self._start = start, start.position
        self._stuck = False

    def line_to(self, goal: Goal, most_moves: int) -> list[Move] | None:
        """The coach plays on for it, but not past `most_moves`."""

        def is_far_enough(game: Game) -> bool:
            return game.step.number >= most_moves or is_met(goal, self._start, game.position)

        if not self._stuck and self._moves_to(goal) is None:
            self._game = follow_coach(self._game, until=is_far_enough)
            self._stuck = not is_far_enough(self._game)
        moves = self._moves_to(goal)
        return None if moves is None else self._game.moves()[:moves]

    def _moves_to(self, goal: Goal) -> int | None:
        return moves_to(goal, [step.position for step in self._game.steps()])
