"""How often following the coach wins, and how long its hints take.

Run with `python -m tests.benchmarks.coach [--plain] [--deals N] [RULES...]`, where rules are
draw/passes, such as `3/unlimited` or `1/3`. With no rules it plays all six, and then times hints
in careless games. Times are CPU time. It exits with 1 if a target is missed.
"""

import argparse
import sys
import time
from math import sqrt
from random import Random
from statistics import median

from klondike_qt.engine import DRAWS, PASSES, Game, Options, is_take_back
from tests.benchmarks.solver import missed, percent, report
from tests.games import EVERY_RULE_SET, wander
from tests.solver.builds import use_plain_build

FIRST_DEAL = 500_001  # No deal from here to 10,000,000 was used for fitting or tuning.
TIMED_GAMES = 100  # The rest are played without working out the reasons, which is quicker.
RULES = {f"{d}/{p or 'unlimited'}": Options(d, p) for p in PASSES for d in DRAWS}
WIN_TARGETS = {"3/unlimited": 56, "1/unlimited": 78}
MANNERS_TARGETS = {"3/unlimited": (150, 2)}  # The median win, and the % with three take-backs.


def follow(adviser, game, times):
    """The game at the end of following an adviser. Each hint's milliseconds go into `times`."""
    while True:
        started = time.process_time()
        hint = adviser(game)
        times.append((time.process_time() - started) * 1000)
        if hint is None:
            return game
        game = game.play(hint.move)


def measure(name, deals):
    # The solver is imported here, once `--plain` has chosen the build.
    from klondike_qt.solver.coach import coach_hint, follow_coach
    from klondike_qt.solver.fair import fair_hint
    from klondike_qt.solver.solve import COMPILED

    print(f"Rules {name}, {len(deals)} deals, {'compiled' if COMPILED else 'plain Python'}")
    games, times = [Game.new(number, RULES[name]) for number in deals], []
    ends = [follow(coach_hint, game, times).step for game in games[:TIMED_GAMES]]
    report_times(times)
    for game in games[TIMED_GAMES:]:
        if len(ends) % TIMED_GAMES == 0:
            print(f"  so far, of {len(ends)}: {summary(ends)}", flush=True)
        ends.append(follow_coach(game).step)
    won = percent(end.position.won for end in ends)
    by_rules = percent(follow(fair_hint, game, []).position.won for game in games)
    report("won by the rules alone", by_rules, "%")
    report("won by the coach", won, "%", least=(COMPILED and WIN_TARGETS.get(name)) or by_rules)
    report("  95% confidence, plus or minus", 1.96 * sqrt(won * (100 - won) / len(deals)), "%")
    if wins := [end for end in ends if end.position.won]:
        length, take_backs = (COMPILED and MANNERS_TARGETS.get(name)) or (None, None)
        report("median win", median(end.move_count for end in wins), " moves", most=length)
        fussy = percent(count_take_backs(end) >= 3 for end in wins)
        report("wins with three or more take-backs", fussy, "%", most=take_backs)


def summary(ends):
    wins = [end for end in ends if end.position.won]
    length = median([end.move_count for end in wins] or [0])
    fussy = sum(count_take_backs(end) >= 3 for end in wins)
    return f"{len(wins)} won, in {length} moves at the median; {fussy} with three take-backs"


def count_take_backs(step):
    count = 0
    while step.previous:
        count += is_take_back(step.previous.position, step.moves[0])
        step = step.previous
    return count


def off_plan(games=100):
    """Hints for a player who ignores them. Each is worked out afresh, which is the slowest case."""
    from klondike_qt.solver.coach import choice, coach_hint
    from klondike_qt.solver.fair import fair_hint

    print(f"Hints in {games} careless games under every rule set")
    random, times = Random(1), []
    for _ in range(games):
        game = Game.new(random.getrandbits(32), random.choice(EVERY_RULE_SET))
        for _ in range(100):
            hint = fair_hint(game) if random.random() < 0.85 else None
            game = game.play(hint.move) if hint else wander(game, random, 2)
            if random.random() < 0.05:
                choice.choice_at.cache_clear()
                started = time.process_time()
                coach_hint(game)
                times.append((time.process_time() - started) * 1000)
    report_times(times)


def report_times(times):
    from klondike_qt.solver.solve import COMPILED

    times.sort()
    report("median hint", median(times), " ms", most=50 if COMPILED else None)
    report("99th percentile", times[len(times) * 99 // 100], " ms", most=500 if COMPILED else None)
    report("slowest hint", times[-1], " ms", most=1000)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help="do not use the compiled build")
    parser.add_argument("--deals", type=int, default=2000, help="how many to play")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal's number")
    parser.add_argument("rules", nargs="*", metavar="RULES", help=", ".join(RULES))
    args = parser.parse_args()
    if unknown := set(args.rules) - set(RULES):
        parser.error(f"no such rules: {', '.join(unknown)}")
    if args.plain:
        use_plain_build()
    for name in args.rules or RULES:
        measure(name, range(args.first, args.first + args.deals))
    if not args.rules:
        off_plan()
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
