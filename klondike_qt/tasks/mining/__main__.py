"""Prints rows for the table of puzzles, mined from a range of deals."""

import argparse

from klondike_qt.engine import MAX_DEAL
from klondike_qt.tasks.puzzles import format_row

from .games import puzzles_in
from .selection import select


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m klondike_qt.tasks.mining", description=__doc__)
    parser.add_argument("first", type=int, help="the first deal")
    parser.add_argument("last", type=int, help="the last deal")
    args = parser.parse_args(argv)
    if not 0 <= args.first <= args.last <= MAX_DEAL:
        parser.error(f"deals go from 0 to {MAX_DEAL}, and the lower number comes first")
    deals = range(args.first, args.last + 1)
    for each in select(found for deal in deals for found in puzzles_in(deal)):
        print(format_row(each))


if __name__ == "__main__":
    main()
