"""Fits one column of `resources/coach.tsv`: the weights by which the coach rates a plan.

Run with `python -m tests.benchmarks.coach_weights RULES [--deals N]`. It starts from the weights
in the table, and writes the new ones back.

The method is a policy gradient. A player picks plans at random, a better-rated one more often,
and plays each deal four times. The weights move towards the choices of the games that went
better than the other three, in Adam steps that shrink to nothing by the last deal.
"""

import argparse
from collections import Counter
from math import exp, sqrt
from random import Random

from klondike_qt.engine import deal
from klondike_qt.solver.bitboard import bitboard_of
from klondike_qt.solver.coach.plans import LOOK, Planner
from klondike_qt.solver.coach.traits import traits_of
from klondike_qt.solver.coach.weights import (
    UNIT,
    WEIGHTS_FILE,
    rating,
    shares,
    weight_table,
)
from klondike_qt.solver.givens import mask_of
from klondike_qt.solver.search import Search
from tests.benchmarks.coach import RULES

FIRST_DEAL = 10_000_000
TRIES, BATCH = 4, 32  # Games of each deal; deals for each step.
STEP = 30  # The most that a weight changes in the first steps.
CONSOLATION = 0.2  # The reward for turning up every card and losing. A win gets 1.


def play_once(position, weights, random):
    """The game's reward, and the gradient of the log-probability of its choices."""
    board, gradient = bitboard_of(position), Counter()
    in_columns = mask_of(card for down, _ in position.columns for card in down)
    unseen = in_columns | (board.stock if position.options.passes else 0)
    while unseen.bit_count() > 1 or unseen & board.stock:
        endings = Planner(board, unseen).find(64, 600, 3000)
        if not endings:
            return CONSOLATION * (21 - unseen.bit_count()) / 21, gradient
        early, late = shares((unseen & in_columns).bit_count())
        blend = {name: early * first + late * last for name, (first, last) in weights.items()}
        traits = [traits_of(end.board, last, len(end.transfers), unseen) for end, last in endings]
        ratings = [rating(each, blend) / UNIT for each in traits]
        top = max(ratings)
        odds = [exp(each - top) for each in ratings]
        (chosen,), total = random.choices(range(len(odds)), odds), sum(odds)
        for index, each in enumerate(traits):
            surprise = (index == chosen) - odds[index] / total
            for name, count in each.items() if abs(surprise) > 0.001 else ():
                gradient[name, 0] += surprise * count * early
                gradient[name, 1] += surprise * count * late
        end, last = endings[chosen]
        board = end.board.copy()
        if last == LOOK:
            board.turn()
        else:
            board.make(last)
        waste = sum(board.card_at(place + 1) for place in range(board.turned))
        unseen &= ~(board.face_up | waste)
    return 1 if Search(board, 16, lambda: False).run(3000, 0) else CONSOLATION, gradient


def fit(options, weights, deals):
    random, batch, momentum, scale = Random(1), Counter(), Counter(), Counter()
    wins = 0
    for done in range(1, deals + 1):
        position = deal(FIRST_DEAL + done, options)
        games = [play_once(position, weights, random) for _ in range(TRIES)]
        usual = sum(reward for reward, _ in games) / TRIES
        for reward, gradient in games:
            wins += reward == 1
            batch.update({key: (reward - usual) * slope for key, slope in gradient.items()})
        if done % BATCH == 0:
            for (name, phase), slope in batch.items():
                key = name, phase
                momentum[key] = 0.9 * momentum[key] + 0.1 * slope
                scale[key] = 0.99 * scale[key] + 0.01 * slope**2
                spread = sqrt(scale[key] / (1 - 0.99 ** (done // BATCH))) + 0.01
                weights[name][phase] += STEP * (1 - done / deals) * momentum[key] / spread
            batch.clear()
        if done % 1000 == 0:
            print(f"{done} deals: {wins / TRIES / 10:.1f}% of the last thousand won", flush=True)
            wins = 0


def write(table):
    comments = [line for line in WEIGHTS_FILE.read_text("ascii").splitlines() if line[0] == "#"]
    rows = [["trait", *table]]
    for trait in next(iter(table.values())):
        cells = (" ".join(str(round(each)) for each in column[trait]) for column in table.values())
        rows.append([trait, *cells])
    lines = [*comments, *map("\t".join, rows)]
    WEIGHTS_FILE.write_text("\n".join(lines) + "\n", "ascii", newline="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=RULES)
    parser.add_argument("--deals", type=int, default=50_000, help="how many to learn from")
    args = parser.parse_args()
    table = weight_table()
    weights = {name: list(pair) for name, pair in table[args.rules].items()}
    fit(RULES[args.rules], weights, args.deals)
    write(table | {args.rules: weights})


if __name__ == "__main__":
    main()
