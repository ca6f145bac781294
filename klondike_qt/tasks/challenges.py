"""The three challenges of each date. The table and the rule that picks from it never change."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from functools import cache
from re import findall
from string import ascii_letters
from typing import NamedTuple

from klondike_qt.engine import DECK, TURN, Game, Move, Options, Pile
from klondike_qt.paths import RESOURCES

from .goals import Goal, format_goal, parse_goal

CHALLENGE_FILE = RESOURCES / "challenges.tsv"
FIRST_DAY = date(2026, 1, 1)  # Its challenges are the table's first three rows.


class Level(StrEnum):
    """In the order of a day's rows. The values are the words in the JSON."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Challenge(NamedTuple):
    """A row of the table. It starts from the deal, with unlimited passes and take-backs."""

    deal: int
    draw: int
    goal: Goal
    packed_solution: str

    def start(self) -> Game:
        return Game.new(self.deal, Options(self.draw))

    def solution(self) -> list[Move]:
        """The coach's game, as far as the goal."""
        return [_unpacked(code) for code in findall(r"\D\d?", self.packed_solution)]


def challenge(day: date, level: Level) -> Challenge:
    """After its last day the table starts again, and so it also reaches back before its first."""
    rows = _rows()
    row = (day - FIRST_DAY).days * len(Level) + list(Level).index(level)
    return parse_row(rows[row % len(rows)])


@cache
def _rows() -> list[str]:
    lines = CHALLENGE_FILE.read_text(encoding="ascii").splitlines()
    return [line for line in lines if not line.startswith("#")]


def parse_row(line: str) -> Challenge:
    number, draw, goal, solution = line.split("\t")
    return Challenge(int(number), int(draw), parse_goal(goal), solution)


def format_row(row: Challenge) -> str:
    return f"{row.deal}\t{row.draw}\t{format_goal(row.goal)}\t{row.packed_solution}"


def packed(moves: Iterable[Move]) -> str:
    """A dot is a turn. A card is a letter, followed by its new column unless it goes up."""
    return "".join(
        "." if card is None else ascii_letters[card] + (f"{pile:d}" if pile.is_column else "")
        for card, pile in moves
    )


def _unpacked(code: str) -> Move:
    if code == ".":
        return TURN
    card = DECK[ascii_letters.index(code[0])]
    return Move(card, Pile(int(code[1]))) if code[1:] else Move.up(card)
