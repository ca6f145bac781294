"""The review's judgement, on the coach's own losses and on games with a planted blunder.

Run with `python -m tests.benchmarks.coach_review [--deals N]`. It exits with 1 if a target is
missed.
"""

import argparse
import sys
import time
from collections import Counter
from random import Random
from statistics import median

from klondike_qt.engine import DRAWS, Game, Options
from klondike_qt.solver.coach import follow_coach
from klondike_qt.solver.outcomes import Outcome
from klondike_qt.solver.review import review_game
from tests.benchmarks.coach import FIRST_DEAL
from tests.benchmarks.solver import missed, report
from tests.solver.blunders import planted_blunders

SECONDS = 2


def measure(options, deals):
    print(f"Draw {options.draw}, {len(deals)} deals")
    own, planted, times, misplaced = Counter(), {}, [], 0

    def timed_review(game):
        started = time.process_time()
        review = review_game(game, SECONDS)
        times.append((time.process_time() - started) * 1000)
        return review

    for number in deals:
        game = follow_coach(Game.new(number, options))
        if not game.position.won:
            own[timed_review(game).outcome] += 1
            continue
        for blunder in planted_blunders(game, Random(number)):
            review = timed_review(blunder.game)
            planted.setdefault(blunder.kind, Counter())[review.outcome] += 1
            decided = review.outcome is not Outcome.UNDECIDED
            misplaced += decided and review.move_number != blunder.move_number

    for name, outcomes in {"the coach's losses": own, **planted}.items():
        print(f"  {name}: " + ", ".join(f"{count} {each}" for each, count in outcomes.items()))
    report("the coach's losses called mistakes", own[Outcome.MISTAKE], most=0)
    report("blunders found at the wrong move", misplaced, most=0)
    report("median review", median(times), " ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="how many to play in each draw")
    deals = range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals)
    for draw in DRAWS:
        measure(Options(draw), deals)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
