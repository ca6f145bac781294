"""The numbers that `puzzle` takes, and what it prints."""

import re
from collections.abc import Iterable

from klondike_qt.engine import FOUNDATIONS, Card, format_moves
from klondike_qt.engine.formats.plain_text import plain_characters
from klondike_qt.tasks.goals import TurnUp, goal_data
from klondike_qt.tasks.puzzles import NoSuchPuzzleError, parse_puzzle_number, puzzle

from .inputs import InputError
from .reports import Report


def puzzle_numbers(arguments: Iterable[str]) -> list[int]:
    """Each argument is a number or a range. All are checked before any is printed."""
    numbers: list[int] = []
    for text in arguments:
        match = re.fullmatch(r"([^-]+)-([^-]+)", plain_characters(text))
        first, last = map(_number, match.groups() if match else (text, text))
        if last < first:
            raise InputError(f"the range {text[:40]!r} runs backwards: put the lower number first")
        numbers += range(first, last + 1)
    return numbers


def _number(text: str) -> int:
    try:
        return parse_puzzle_number(text)
    except NoSuchPuzzleError as error:
        raise InputError(str(error)) from None


def puzzle_report(number: int) -> Report:
    """The text sets the puzzle, and only the JSON gives its solution."""
    found = puzzle(number)
    game = found.start()
    position, goal = game.position, found.goal
    task = f"turn up a card in {goal.moves} card moves" if isinstance(goal, TurnUp) else "win"
    turns = [position.stock[n : n + found.draw] for n in range(0, len(position.stock), found.draw)]
    lines = [
        f"Puzzle {number}, draw {found.draw}, rating {found.rating}: {task}",
        f"Stock, turn by turn: {', '.join(map(_codes, turns)) or 'empty'}",
        f"Foundations: {_codes(filter(None, map(position.top, FOUNDATIONS))) or 'empty'}",
    ]
    for column, (down, up) in enumerate(position.columns, 1):
        hidden = len(down) if isinstance(goal, TurnUp) else _codes(down)
        cards = f"{hidden} face down, {_codes(up)}" if down else _codes(up)
        lines.append(f"Column {column}: {cards or 'empty'}")
    data: dict[str, object] = {
        "number": number,
        "deal": found.deal,
        "draw": found.draw,
        "start": format_moves(game.moves()).split(),
        "goal": goal_data(goal),
        "solution": format_moves(found.solution()).split(),
        "rating": found.rating,
        "theme": found.theme,
    }
    return Report("\n".join(lines), data)


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
