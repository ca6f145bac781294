"""Prints the table of daily challenges. Seeds and counts decide everything, never the clock."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import count, product, takewhile
from random import Random
from statistics import mean, median
from typing import NamedTuple

from klondike_qt.engine import Card, Game, Options, Suit
from klondike_qt.solver.grading import casual_results
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import decide
from klondike_qt.tasks.challenges import Challenge, Level, format_row, packed
from klondike_qt.tasks.goals import Goal, Hidden, Home, Score, Win

from .trials import CoachsGame, OrdinaryTries

GoalKind = type[Goal]


class Recipe(NamedTuple):
    """What makes a challenge of one level."""

    casual_cards: tuple[int, int]  # The casual player's average. It screens deals cheaply.
    successes: range  # In the ordinary player's tries.
    ordinary_moves: range | None  # The median of the successful tries.
    coach_moves: range
    ranks: range  # These three are what the goals may ask for.
    hidden: range
    points: range


RECIPES = {
    Level.EASY: Recipe(
        (20, 52), range(7, 9), range(26, 49), range(20, 76),
        range(1, 7), range(8, 17), range(70, 210, 10),
    ),
    Level.MEDIUM: Recipe(
        (14, 36), range(3, 7), range(55, 200), range(50, 221),
        range(3, 11), range(11), range(150, 425, 25),
    ),
    Level.HARD: Recipe(
        (8, 24), range(2), None, range(80, 221),
        range(5, 14), range(4), range(300, 600, 50),
    ),
}  # fmt: skip

_DAYS = 1100  # A little over three years.
_FIRST_DEAL = 1_000_001
_TRIES = 8
_LEAD = 60  # How many days a level may be filled ahead of the one that is furthest behind.
_DRAW_ONE_EVERY = 3
_PROOF_NODES = 3000
_MOVE_LIMITS = range(120, 190, 10)
_SPARE_MOVES = range(8, 18)  # What a limit allows beyond the coach's game.
_PAIRS = ((Suit.CLUBS, Suit.SPADES), (Suit.DIAMONDS, Suit.HEARTS))


def plan(days: int) -> list[tuple[GoalKind, ...]]:
    """Each day's kinds of goal. They differ from each other, and from the day before's."""
    random = Random(0)
    short: list[GoalKind] = [Home, Hidden, Score]
    choices = [
        kinds for kinds in product(short, [*short, Win], [*short, Win]) if len(set(kinds)) == 3
    ]
    planned: list[tuple[GoalKind, ...]] = [choices[0]]
    while len(planned) < days:
        kinds = random.choice(choices)
        if all(kind is not before for kind, before in zip(kinds, planned[-1], strict=True)):
            planned.append(kinds)
    return planned


def mine(days: int) -> dict[tuple[int, Level], Challenge]:
    """Every day's challenges, by the day's index.

    The coach's games take most of the time, so one game may serve each level. The levels are
    filled at one pace from places a third of the table apart, which keeps a deal's uses apart.
    """
    kinds = plan(days)
    shifts = {level: index * days // len(Level) for index, level in enumerate(Level)}
    unfilled = {level: list(range(days)) for level in Level}  # Counted from the level's shift.
    table: dict[tuple[int, Level], Challenge] = {}
    deals = count(_FIRST_DEAL)
    for turn in count():
        waiting = [level for level in Level if unfilled[level]]
        if not waiting:
            break
        behind = min(waiting, key=lambda level: unfilled[level][0])
        horizon = unfilled[behind][0] + _LEAD
        trial = _Trial(_next_deal(deals, behind, 3 if turn % _DRAW_ONE_EVERY else 1))
        for level in waiting:
            wanted: dict[GoalKind, int] = {}  # Each kind's first unfilled place.
            for place in takewhile(horizon.__gt__, unfilled[level]):
                day = (place + shifts[level]) % days
                wanted.setdefault(kinds[day][list(Level).index(level)], place)
            if found := trial.challenge(level, wanted):
                place = wanted[type(found.goal)]
                unfilled[level].remove(place)
                table[(place + shifts[level]) % days, level] = found
    return table


def _next_deal(deals: Iterator[int], level: Level, draw: int) -> Game:
    """The next deal that can be won and is likely to suit the level."""
    fewest, most = RECIPES[level].casual_cards
    return next(
        start
        for start in (Game.new(deal, Options(draw)) for deal in deals)
        if fewest <= mean(casual_results(start.position)) <= most
        and decide(start.position, nodes=_PROOF_NODES).verdict is Verdict.WINNABLE
    )


class _Trial:
    """One deal, with the games that have been played on it. Its number seeds every choice."""

    def __init__(self, start: Game) -> None:
        assert isinstance(start.number, int)
        self._deal, self._draw = start.number, start.options.draw
        self._random = Random(start.number)
        self._tries = OrdinaryTries(start.position, self._random, _TRIES)
        self._coach = CoachsGame(start)

    def challenge(self, level: Level, kinds: Iterable[GoalKind]) -> Challenge | None:
        """The first goal that suits the level and that the coach reaches."""
        recipe = RECIPES[level]
        for kind in kinds:
            for goal in _goals(kind, level, self._draw, self._random):
                if not _suits(recipe, self._tries.successes(goal)):
                    continue
                line = self._coach.line_to(goal, recipe.coach_moves[-1])
                if line and len(line) in recipe.coach_moves and _limit_suits(goal, len(line)):
                    return Challenge(self._deal, self._draw, goal, packed(line))
        return None


def _limit_suits(goal: Goal, coach_moves: int) -> bool:
    limit = goal.moves if isinstance(goal, Win) else None
    return limit is None or limit - coach_moves in _SPARE_MOVES


def _suits(recipe: Recipe, successes: list[int]) -> bool:
    return len(successes) in recipe.successes and (
        recipe.ordinary_moves is None or int(median(successes)) in recipe.ordinary_moves
    )


def _goals(kind: GoalKind, level: Level, draw: int, random: Random) -> list[Goal]:
    """The goals of a kind, in the order in which to try them."""
    recipe = RECIPES[level]
    goals: list[Goal] = []
    if kind is Home:
        # One card, a colour's two or all four are equally likely.
        groups = [*[tuple(Suit)] * 4, *_PAIRS * 2, *((suit,) for suit in Suit)]
        goals += [
            Home(tuple(Card.of(rank, suit) for suit in suits))
            for rank, suits in product(recipe.ranks, groups)
            if 3 <= rank * len(suits) <= 36  # Less is over at once, and more is a win in effect.
        ]
    elif kind is Hidden:
        goals += map(Hidden, recipe.hidden)
    elif kind is Score and draw == 3:  # In draw one, a look through the stock costs 100 points.
        goals += map(Score, recipe.points)
    elif kind is Win:
        goals += [Win(), *map(Win, _MOVE_LIMITS if level is Level.HARD else ())]
    random.shuffle(goals)
    return list(dict.fromkeys(goals))


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m klondike_qt.tasks.mining.challenges", description=__doc__
    )
    parser.add_argument("days", type=int, nargs="?", default=_DAYS, help="how many days to fill")
    days = parser.parse_args(argv).days
    if days < 1:
        parser.error("the number of days is 1 or more")
    table = mine(days)
    print("# Deal, draw, goal and solution. Three rows are a day: easy, medium and hard.")
    for day, level in product(range(days), Level):
        print(format_row(table[day, level]))


if __name__ == "__main__":
    main()
