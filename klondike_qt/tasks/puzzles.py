"""The shipped puzzles. The table is read on first use, and this module does not load the search."""

from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from klondike_qt.engine import (
    TURN,
    Game,
    Move,
    NotationError,
    Options,
    Position,
    can_turn,
    deal,
    format_moves,
    parse_deal_number,
    parse_moves,
    play,
    reachable_cards,
)
from klondike_qt.paths import RESOURCES

from .goals import Goal, format_goal, parse_goal

PUZZLE_FILE = RESOURCES / "puzzles.tsv"


class Theme(StrEnum):
    """A puzzle's idea. The values are the words in the table and in the JSON."""

    KEEP_SPACE = "keep-space"
    TWINS = "twins"
    HOLD_DOWN = "hold-down"
    TAKE_BACK = "take-back"
    SPLIT_RUN = "split-run"
    MAKE_SPACE = "make-space"
    SHIFT_TRIPLES = "shift-triples"


class Puzzle(NamedTuple):
    """A row of the table. Its moves leave out the stock turns, which follow from the cards."""

    deal: int
    draw: int
    theme: Theme
    rating: int
    goal: Goal
    opening_cards: str
    solution_cards: str

    def start(self) -> Game:
        """The game after the opening, one step a move."""
        options = Options(self.draw)
        moves = opening_moves(deal(self.deal, options), parse_moves(self.opening_cards))
        return Game.replay(self.deal, options, moves)

    def solution(self) -> list[Move]:
        """Moves that reach the goal from the start, turns included."""
        return with_turns(self.start().position, parse_moves(self.solution_cards))[0]


class NoSuchPuzzleError(ValueError):
    """The number is not in the table."""


def puzzle(number: int) -> Puzzle:
    """Puzzles are numbered from 1. Raises `NoSuchPuzzleError`."""
    table = all_puzzles()
    if not 1 <= number <= len(table):
        raise NoSuchPuzzleError(f"there is no puzzle {number}: they go from 1 to {len(table)}")
    return table[number - 1]


def parse_puzzle_number(text: str) -> int:
    """A number as a player types it. Raises `NoSuchPuzzleError`."""
    count = len(all_puzzles())
    with suppress(NotationError):
        if 1 <= (number := parse_deal_number(text)) <= count:
            return number
    raise NoSuchPuzzleError(f"there is no puzzle {text.strip()[:40]!r}: they go from 1 to {count}")


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """In the order of their numbers. No game is replayed until its `start` is asked for."""
    lines = PUZZLE_FILE.read_text(encoding="ascii").splitlines()
    return tuple(parse_row(line) for line in lines if not line.startswith("#"))


def parse_row(line: str) -> Puzzle:
    number, draw, theme, rating, goal, opening, solution = line.split("\t")
    return Puzzle(
        int(number), int(draw), Theme(theme), int(rating), parse_goal(goal), opening, solution
    )


def format_row(row: Puzzle) -> str:
    return "\t".join(map(str, (*row[:4], format_goal(row.goal), *row[5:])))


def without_turns(moves: Iterable[Move]) -> str:
    return format_moves(move for move in moves if move != TURN)


def with_turns(position: Position, card_moves: Iterable[Move]) -> tuple[list[Move], Position]:
    """The moves with the fewest turns that bring each card to hand, and where they lead."""
    moves = []
    for move in card_moves:
        buried = move.card in position.stock or move.card in position.waste[:-1]
        turns = reachable_cards(position).get(move.card, 0) if move.card and buried else 0
        for each in (*[TURN] * turns, move):
            position = play(position, each)
            moves.append(each)
    return moves, position


def opening_moves(position: Position, card_moves: Iterable[Move]) -> list[Move]:
    moves, position = with_turns(position, card_moves)
    return moves + gathered(position)[0]


def gathered(position: Position) -> tuple[list[Move], Position]:
    """Turn to the end of the pass and recycle.

    A puzzle starts so. Its whole stock has then been seen, and to look through it again changes
    nothing, whereas a pass that is half made reaches cards that the next one does not.
    """
    turns: list[Move] = []
    while can_turn(position) and (position.waste or not turns):
        position = play(position, TURN)
        turns.append(TURN)
    return turns, position
