"""Which deal belongs to a day, by the table that ships with the game."""

from datetime import UTC, date, datetime
from functools import cache

from klondike_qt.engine import DailyDeal, daily_deal
from klondike_qt.paths import RESOURCES


@cache
def _daily_table() -> dict[int, str]:
    lines = (RESOURCES / "daily.txt").read_text(encoding="ascii").splitlines()
    return {int(year): digits for year, digits in map(str.split, lines)}


def deal_of_the_day(day: date) -> DailyDeal:
    return daily_deal(day, _daily_table())


def utc_today() -> date:
    return datetime.now(UTC).date()
