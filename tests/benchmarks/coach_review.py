"""The review: its causes, its accuracy, its speed, and its judgement of planted blunders.

Run with `python -m tests.benchmarks.coach_review [--deals N] [PART...]`. The parts are `causes`,
`accuracy` and `blunders`. Times are CPU time. It exits with 1 if a target is missed.
"""

import argparse
import sys
import time
from collections import Counter
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import mean, median, stdev

from klondike_qt.engine import DRAWS, Game, Options, useful_moves
from klondike_qt.solver.coach import choice, follow_coach
from klondike_qt.solver.fair import fair_hint
from klondike_qt.solver.ordinary import play_ordinarily
from klondike_qt.solver.outcomes import CauseKind, Outcome
from klondike_qt.solver.review.accuracy import judge_game
from klondike_qt.solver.review.comparison import compare_win
from klondike_qt.solver.review.losing_move import review_game
from tests.benchmarks.coach import FIRST_DEAL, RULES, follow
from tests.benchmarks.solver import missed, percent, report
from tests.solver.blunders import planted_blunders
from tests.solver.review.causes import check_cause

SECONDS = 2
RANDOM_MOVES = 200


def play_at_random(game, random):
    for _ in range(RANDOM_MOVES):
        if moves := useful_moves(game.position):
            game = game.play(random.choice(moves))
    return game


PLAYERS = {
    "the coach": lambda game, random: follow_coach(game),
    "the rules alone": lambda game, random: follow(fair_hint, game, []),
    "the ordinary player": play_ordinarily,
    "a random player": play_at_random,
}


def causes(deals):
    for name in "3/unlimited", "1/unlimited", "3/3", "1/3":
        print(f"Causes of the ordinary player's losses: rules {name}, {len(deals)} deals")
        kinds, undecided = [], 0
        for number in deals:
            game = play_ordinarily(Game.new(number, RULES[name]), Random(number))
            review = review_game(game, SECONDS / 4)
            undecided += review.outcome is Outcome.UNDECIDED
            if review.line:
                check_cause(game, review)
            if review.cause:
                kinds.append(review.cause.kind)
        counts = ", ".join(f"{count} {kind}" for kind, count in Counter(kinds).most_common())
        print(f"  {len(kinds)} losing moves: {counts}; {undecided} games undecided")
        report(
            "with a cause", percent(each is not CauseKind.OTHER for each in kinds), "%", least=90
        )


def accuracy(deals):
    deals = deals[: len(deals) // 4]
    for draw in DRAWS:
        print(f"Accuracy: draw {draw}, {len(deals)} deals")
        means = []
        for name, player in PLAYERS.items():
            games = [player(Game.new(number, Options(draw)), Random(number)) for number in deals]
            if player is play_ordinarily:
                report("median whole review", median(map(seconds_to_review, games)), " s", most=2)
            judged = [each for each in map(judge_game, games) if each.decisions]
            means.append(mean(each.accuracy for each in judged))
            report(name, means[-1], "%")
            report("  95% margin", 1.96 * stdev(e.accuracy for e in judged) / sqrt(len(judged)))
            report("  mistakes in a game", mean(len(each.mistakes) for each in judged))
        report("players out of order", sum(a <= b for a, b in pairwise(means)), most=0)


def seconds_to_review(game):
    choice.choice_at.cache_clear()
    started = time.process_time()
    review_game(game, 2 * SECONDS)
    judge_game(game)
    if game.position.won:
        compare_win(game)
    return time.process_time() - started


def blunders(deals):
    for draw in DRAWS:
        print(f"The coach's losses, and blunders planted in its wins: draw {draw}")
        own, planted, misplaced = Counter(), {}, 0
        for number in deals:
            game = follow_coach(Game.new(number, Options(draw)))
            if not game.position.won:
                own[review_game(game, SECONDS).outcome] += 1
                continue
            for blunder in planted_blunders(game, Random(number)):
                review = review_game(blunder.game, SECONDS)
                planted.setdefault(blunder.kind, Counter())[review.outcome] += 1
                decided = review.outcome is not Outcome.UNDECIDED
                misplaced += decided and review.move_number != blunder.move_number
        for name, outcomes in {"the coach's losses": own, **planted}.items():
            print(f"  {name}: " + ", ".join(f"{count} {each}" for each, count in outcomes.items()))
        report("the coach's losses called mistakes", own[Outcome.MISTAKE], most=0)
        report("blunders found at the wrong move", misplaced, most=0)


PARTS = {part.__name__: part for part in (causes, accuracy, blunders)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="accuracy uses a quarter of them")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in args.parts or PARTS:
        PARTS[name](range(FIRST_DEAL, FIRST_DEAL + args.deals))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
