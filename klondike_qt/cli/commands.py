"""What each command does. The solver is loaded only by those that use it."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable

from klondike_qt.engine import Game
from klondike_qt.storage.daily_deals import deal_of_the_day, utc_today

from . import advice, reports
from .inputs import Batch, one_game, parse_day, parse_seconds
from .reports import Report


def show(args: Namespace) -> None:
    _print(reports.board(one_game(args)), args)


def daily(args: Namespace) -> None:
    print(deal_of_the_day(utc_today() if args.day is None else parse_day(args.day)).number)


def challenges(args: Namespace) -> None:
    from klondike_qt.tasks.challenges import Level

    from .challenges import challenge_report

    day = utc_today() if args.day is None else parse_day(args.day)
    for level in Level:
        _print(challenge_report(day, level), args)


def puzzle(args: Namespace) -> None:
    from .puzzles import puzzle_numbers, puzzle_report

    for number in puzzle_numbers(args.numbers):
        _print(puzzle_report(number), args)


def hint(args: Namespace) -> None:
    from klondike_qt.solver.coach import coach_hint

    game = one_game(args)
    _print(advice.hint_report(game, coach_hint(game)), args)


def review(args: Namespace) -> None:
    from klondike_qt.solver.review.accuracy import judge_game
    from klondike_qt.solver.review.comparison import compare_win
    from klondike_qt.solver.review.losing_move import review_game

    game = one_game(args)
    found = review_game(game, parse_seconds(args.seconds))
    comparison = compare_win(game) if game.position.won and not args.json else None
    _print(advice.review_report(game, found, judge_game(game), comparison), args)


def play(args: Namespace) -> None:
    from klondike_qt.solver.coach import follow_coach

    _work_through(args, "Playing", lambda game: reports.played(game, follow_coach(game)))


def solve(args: Namespace) -> None:
    from klondike_qt.solver.solve import solve

    seconds = parse_seconds(args.seconds)
    _work_through(
        args, "Solving", lambda game: reports.solved(game, solve(game.position, seconds=seconds))
    )


def _work_through(args: Namespace, doing: str, work: Callable[[Game], Report]) -> None:
    batch = Batch(args)
    for count, game in enumerate(batch, 1):
        progress = f"{doing} {reports.deal_phrase(game.number)} ({count} of {batch.total})"
        _show_progress(progress)
        try:
            report = work(game)
        finally:
            _show_progress(" " * len(progress))
        _print(report, args)


def _show_progress(text: str) -> None:
    if sys.stderr is not None and sys.stderr.isatty():
        print(text, end="\r", file=sys.stderr, flush=True)


def _print(report: Report, args: Namespace) -> None:
    print(json.dumps(report.data) if args.json else report.text, flush=True)
