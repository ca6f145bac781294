"""How the ordinary player fares in the daily challenges, with seeds that mining did not use."""

import argparse
from datetime import timedelta
from random import Random
from statistics import median

from klondike_qt.tasks.challenges import FIRST_DAY, Level, challenge
from klondike_qt.tasks.mining.trials import OrdinaryTries


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=1100)
    days = [FIRST_DAY + timedelta(index) for index in range(parser.parse_args().days)]
    for level in Level:
        found = [challenge(day, level) for day in days]
        successes = []
        for each in found:
            random = Random(f"{level} {each.deal}")
            successes += OrdinaryTries(each.start().position, random, 1).successes(each.goal)
        print(
            f"{level}: {len(successes) / len(found):.0%} reached, "
            f"in a median of {median(successes or [0]):.0f} moves; "
            f"the coach takes {median(len(each.solution()) for each in found):.0f}"
        )


if __name__ == "__main__":
    main()
