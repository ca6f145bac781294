"""The opening position of a deal, and the daily deal. What these return must never change."""

from collections.abc import Mapping
from datetime import date
from itertools import islice
from string import ascii_letters
from typing import NamedTuple

from .cards import CARDS_BY_CODE, DECK, Card
from .deal_ids import NUMBER_RANGES, DealId, split_deal
from .position import Column, Options, Position
from .shuffles import SHUFFLES
from .shuffles import splitmix64 as splitmix64


def deal(number: DealId, options: Options | None = None) -> Position:
    """The opening position. Raises `ValueError` if there is no such deal."""
    cards = iter(cards_of(number))
    dealt: list[list[Card]] = [[] for _ in range(7)]
    for row in range(7):
        for column in dealt[row:]:
            column.append(next(cards))
    columns = tuple(Column(tuple(column[:-1]), (column[-1],)) for column in dealt)
    return Position(options or Options(), columns, tuple(cards))


def cards_of(deal_id: DealId) -> list[Card]:
    """A deal's 52 cards in dealing order: the columns row by row, then the stock."""
    source, number = split_deal(deal_id)
    if number is None:
        codes = str(deal_id).partition(":")[2].split(",")
        if len(codes) != len(DECK) or set(codes) != CARDS_BY_CODE.keys():
            raise ValueError("a layout has each of the 52 cards once")
        return [CARDS_BY_CODE[code] for code in codes]
    lowest, highest = NUMBER_RANGES[source]
    if not lowest <= number <= highest:
        raise ValueError(f"a deal number is from {lowest} to {highest}, not {number}")
    return SHUFFLES[source](number)


def layout_key(deal_id: DealId) -> str:
    """52 letters that are equal for deals with the same cards, however those are named."""
    return "".join([ascii_letters[card] for card in cards_of(deal_id)])


class DailyDeal(NamedTuple):
    """The deal that everyone gets on one date."""

    number: int
    winnable: bool  # Whether a solver has won it. Dates outside the table were not checked.


def daily_deal(day: date, table: Mapping[int, str]) -> DailyDeal:
    """`table` holds, for each year, one hexadecimal digit a day: which candidate to take."""
    digits = table.get(day.year)
    index = int(digits[day.timetuple().tm_yday - 1], 16) if digits else 0
    candidates = splitmix64(2**32 + day.year * 10000 + day.month * 100 + day.day)
    return DailyDeal(next(islice(candidates, index, None)) >> 32, digits is not None)
