"""How a deal is named: by our number, by another program's number, or by its cards."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from .cards import Card

MAX_DEAL = 2**32 - 1

# One of our own numbers, or text such as "kpat:1" or "cards:9D,JC,…" as `parse_deal` returns it.
DealId = int | str


class DealSource(StrEnum):
    """Where a deal comes from. Except for our own, the value is the prefix of the deal's id."""

    OWN = "own"
    KPATIENCE = "kpat"
    PYSOL = "pysol"
    GREEN_FELT = "greenfelt"
    LAYOUT = "cards"


# The lowest and the highest number of each source that has numbers.
NUMBER_RANGES = {
    DealSource.OWN: (0, MAX_DEAL),
    DealSource.KPATIENCE: (1, 2**31 - 1),
    DealSource.PYSOL: (0, 10**20 - 1),
    DealSource.GREEN_FELT: (1, 2**31 - 2),
}
PROGRAM_NAMES = {
    DealSource.KPATIENCE: "KPatience",
    DealSource.PYSOL: "PySolFC",
    DealSource.GREEN_FELT: "Green Felt",
}


class DealParts(NamedTuple):
    """What may be shown of a deal's id. A layout has no number, and its cards are not given."""

    source: DealSource
    number: int | None


def split_deal(deal: DealId) -> DealParts:
    if not isinstance(deal, str):
        return DealParts(DealSource.OWN, deal)
    prefix, _, rest = deal.partition(":")
    source = DealSource(prefix)
    return DealParts(source, None if source is DealSource.LAYOUT else int(rest))


def numbered_deal(source: DealSource, number: int) -> DealId:
    return number if source is DealSource.OWN else f"{source}:{number}"


def layout_deal(cards: Iterable[Card]) -> DealId:
    """The id of the deal that has these 52 cards, given in dealing order."""
    return f"{DealSource.LAYOUT}:{','.join(map(str, cards))}"
