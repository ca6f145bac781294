"""The solver on deals 1 to 1000 beside lonelybot, then fair hints, deal levels and memory.

Run with `python -m tests.benchmarks.solver [--plain] [PART...]`. Times are CPU time. It exits
with 1 if a target is missed.
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from itertools import accumulate, islice
from random import Random
from statistics import mean, median

import psutil

from klondike_qt.engine import DRAWS, PASSES, Game, Options, deal, legal_moves, play
from tests.games import EVERY_RULE_SET
from tests.solver.builds import use_plain_build
from tests.solver.positions import LONELYBOT, late_position

# The solver is imported inside each part, once `--plain` has chosen the build.
DEALS = range(1, 1001)
missed = []


def report(name, value, unit="", *, least=None, most=None):
    met = (least is None or value >= least) and (most is None or value <= most)
    target = "" if least is None and most is None else f" (target {least or most or 0}{unit})"
    print(f"  {name}: {value:.4g}{unit}{target}{'' if met else ' MISSED'}", flush=True)
    if not met:
        missed.append(name)


def percent(truths):
    truths = list(truths)
    return round(100 * sum(truths) / len(truths), 2)


def speed():
    from klondike_qt.solver.solve import COMPILED, solve

    targets = {(3, 100): 97, (1, 100): 99.5, (3, 1000): 99, (1, 1000): 99.9}
    targets = targets if COMPILED else {(3, 1000): 93, (1, 1000): 98}
    for draw in DRAWS:
        print(f"Draw {draw}, {'compiled' if COMPILED else 'plain Python'}")
        started, decided, solutions = time.process_time(), [], []
        for number in DEALS:
            # The limit is CPU time too, so that a busy machine gives the same figures.
            limit = time.process_time() + 1
            solution = solve(
                deal(number, Options(draw)), cancelled=lambda t=limit: time.process_time() > t
            )
            solutions.append(solution)
            if solution.verdict != "unknown":
                assert solution.verdict == LONELYBOT[number, draw]["verdict"], number
                decided.append(solution.ms)
        searching = sum(solution.ms for solution in solutions)
        for ms in (100, 1000):
            share = round(100 * sum(each <= ms for each in decided) / len(DEALS), 2)
            report(f"decided within {ms} ms", share, "%", least=targets.get((draw, ms)))
            theirs = percent(float(LONELYBOT[n, draw]["ms"]) <= ms for n in DEALS)
            report("  lonelybot, as recorded", theirs, "%")
        lengths = [len(solution.moves) for solution in solutions if solution.moves]
        report("median line", median(lengths), " moves", most=130)
        report("median search", median(solution.ms for solution in solutions), " ms")
        rest = (time.process_time() - started) * 1000 - searching
        report("mean time to shorten and replay a line", rest / len(lengths), " ms")
        report("million nodes a second", sum(each.nodes for each in solutions) / searching / 1000)


def passes():
    from klondike_qt.solver.solve import decide

    print("Limited passes, deals 1 to 200, within a million nodes")
    for options in (Options(draw, passes) for draw in DRAWS for passes in (3, 1)):
        verdicts = [decide(deal(n, options), nodes=1_000_000).verdict for n in DEALS[:200]]
        decided = percent(verdict != "unknown" for verdict in verdicts)
        report(f"draw {options.draw}, passes {options.passes}: decided", decided, "%")


def follow_fair_hints(number, options, times):
    from klondike_qt.solver.fair import fair_hint

    game = Game.new(number, options)
    while True:
        started = time.process_time()
        hint = fair_hint(game)
        times.append((time.process_time() - started) * 1000)
        if hint is None:
            return game.position.won
        game = game.play(hint.move)


def fair():
    print("Following fair hints, no undo")
    times = []
    for draw, goal in ((3, 20), (1, 40)):
        won = percent(follow_fair_hints(number, Options(draw), times) for number in DEALS)
        report(f"draw {draw}: won", won, "%", least=goal)
    report("median hint", median(times), " ms")
    report("slowest hint in a thousand", sorted(times)[-len(times) // 1000], " ms")


def levels():
    from klondike_qt.solver.deals import Level
    from klondike_qt.solver.grading import casual_results, find_deal

    for options in (Options(draw, passes) for draw in DRAWS for passes in PASSES):
        print(f"Levels: draw {options.draw}, passes {options.passes or 'unlimited'}, 100 deals")
        for level in Level.WINNABLE, Level.EASY, Level.MEDIUM, Level.HARD:
            started = time.process_time()
            numbers = [find_deal(options, level, seed) for seed in range(100)]
            ms = (time.process_time() - started) * 10
            casual = [cards for n in numbers for cards in casual_results(deal(n, options))]
            fair_wins = percent(follow_fair_hints(number, options, []) for number in numbers)
            print(
                f"  {level}: found in {ms:.1f} ms; casual play gets {mean(casual):.1f} cards up"
                f" and wins {percent(cards == 52 for cards in casual):.0f}%;"
                f" fair hints win {fair_wins:.0f}%"
            )


def memory():
    from klondike_qt.solver.protocol import Solve, encode
    from klondike_qt.solver.solve import COMPILED

    print("The solver process on deal 1, whose search fills the table")
    code = "" if COMPILED else "from tests.solver.builds import *; use_plain_build(); "
    code += "from klondike_qt.solver.worker import main; main()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as worker:
        worker.stdin.write(encode(Solve(1, deal(1), 3600)))
        worker.stdin.flush()
        process, peak = psutil.Process(worker.pid), 0
        while True:  # Until the search is over and its table freed.
            now = sum(each.memory_info().rss for each in (process, *process.children())) / 2**20
            peak = max(peak, now)
            if now < peak - 100:
                break
            time.sleep(0.002)
    report("peak memory", peak, " MB", most=256)


def sampled_positions(random):
    """Made-up endings, and positions a few random moves off a winning line, mostly late in it."""
    from klondike_qt.solver.solve import solve

    while True:
        options = random.choice(EVERY_RULE_SET)
        yield from (late_position(random, options, random.randint(8, 22)) for _ in range(10))
        start = deal(random.getrandbits(32), options)
        line = list(accumulate(solve(start, nodes=1000).moves, play, initial=start))[:-1]
        for _ in range(60 if line else 0):
            position = line[int(len(line) * random.random() ** 0.3)]
            for _ in range(random.randint(1, 4)):
                if moves := legal_moves(position):
                    position = play(position, random.choice(moves))
            yield position


def sampled(count=1_000_000):
    from klondike_qt.solver.solve import solve

    print(f"{count:,} sampled positions under every rule set; the engine replays each line")
    verdicts, faults = Counter(), 0
    for done, position in enumerate(islice(sampled_positions(Random(1)), count), 1):
        try:
            verdicts[solve(position, nodes=2000).verdict] += 1
        except ValueError as error:
            faults += 1
            print(f"  {error}: {position}")
        if done % 100_000 == 0:
            print(f"  {done:,} so far, {faults} faults", flush=True)
    print("  " + ", ".join(f"{number:,} {verdict}" for verdict, number in verdicts.items()))
    report("faults", faults, most=0)


def main():
    parts = {part.__name__: part for part in (speed, passes, fair, levels, memory)}
    usual = list(parts)
    parts["sampled"] = sampled  # It takes about half an hour, so it runs only when named.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help="do not use the compiled build")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    if args.plain:
        use_plain_build()
    for name in args.parts or usual:
        parts[name]()
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
