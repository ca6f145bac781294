"""Deal numbers and the daily deal. What these return must never change."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import islice
from typing import NamedTuple

from .cards import DECK, Card
from .position import Column, Options, Position

MAX_DEAL = 2**32 - 1
_MASK = 2**64 - 1


def splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ mixed >> 31


def deal(number: int, options: Options | None = None) -> Position:
    if not 0 <= number <= MAX_DEAL:
        raise ValueError(f"a deal number is from 0 to {MAX_DEAL}, not {number}")
    deck = list(DECK)
    for i, random in zip(range(51, 0, -1), splitmix64(number), strict=False):
        j = random % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    cards = iter(deck)
    dealt: list[list[Card]] = [[] for _ in range(7)]
    for row in range(7):
        for column in dealt[row:]:
            column.append(next(cards))
    columns = tuple(Column(tuple(column[:-1]), (column[-1],)) for column in dealt)
    return Position(options or Options(), columns, tuple(cards))


class DailyDeal(NamedTuple):
    number: int
    winnable: bool  # Known to be; outside the table's years nobody has checked.


def daily_deal(day: date, table: Mapping[int, str]) -> DailyDeal:
    """`table` holds, for each year, one hexadecimal digit a day: which candidate to take."""
    digits = table.get(day.year)
    index = int(digits[day.timetuple().tm_yday - 1], 16) if digits else 0
    candidates = splitmix64(2**32 + day.year * 10000 + day.month * 100 + day.day)
    return DailyDeal(next(islice(candidates, index, None)) >> 32, digits is not None)
