"""Reads the name of a deal: a number of ours, another program's number or address, or a layout."""

import re
from typing import Any, NamedTuple

from klondike_qt.engine.deal_ids import DealId, DealSource, numbered_deal

from .errors import NotationError, Problem
from .layouts import deal_of_cards, leading_cards, read_card
from .notation import parse_number_of
from .plain_text import plain_characters

PROGRAM_PATTERNS = {
    DealSource.KPATIENCE: r"kpat(?:ience)?",
    DealSource.PYSOL: r"pysol(?: ?fc)?",
    DealSource.GREEN_FELT: r"green[ -]?felt",
}
LAYOUT_PREFIX = rf"(?i:{DealSource.LAYOUT})\s*+:"
PROGRAM_PREFIX = rf"(?i:{'|'.join(PROGRAM_PATTERNS.values())})\s*+:"
GREEN_FELT_ADDRESS = (
    r"(?i:(?:https?://)?(?:www\.)?greenfelt\.net/([\w-]{0,40})/?[?#]"
    r"(?:[^\s&]{1,80}&){0,9}?game=([\w-]*+)[^\s)>]*+)"
)
_GREEN_FELT_DRAWS = {"klondike": 1, "klondike3": 3}


class GreenFeltPage(NamedTuple):
    """What the address of a game on Green Felt says. The page is never fetched."""

    deal: DealId
    draw: int


def parse_deal(text: str, source: DealSource = DealSource.OWN) -> DealId:
    """Read any name of a deal. A number with no prefix is taken as one of `source`."""
    name = plain_characters(text).strip()
    if address := re.fullmatch(GREEN_FELT_ADDRESS, name):
        return read_address(address).deal
    if prefix := re.match(LAYOUT_PREFIX, name):
        deal, rest = read_layout(name[prefix.end() :])
        if extra := rest.strip(" \t\r\n,;.").split():
            raise NotationError(Problem.CARD, extra[0])
        return deal
    if prefix := re.match(PROGRAM_PREFIX, name):
        source, text = program_named(prefix[0]), name[prefix.end() :]
    return numbered_deal(source, parse_number_of(source, text))


def rules_named(text: str) -> dict[str, Any]:
    """The options that the name of a deal gives: a Green Felt address has its draw."""
    address = re.match(GREEN_FELT_ADDRESS, plain_characters(text).strip())
    return {"draw": read_address(address).draw} if address else {}


def program_named(text: str) -> DealSource:
    """The program whose name the text starts with."""
    return next(s for s, name in PROGRAM_PATTERNS.items() if re.match(name, text, re.IGNORECASE))


def read_layout(text: str) -> tuple[DealId, str]:
    """The deal whose cards the text starts with, and the text after them."""
    # Mail breaks a long word anywhere, even inside a card.
    words, rest = leading_cards(re.sub(r",(\w{1,2}) *+\n *+(\w{1,2})(?=,)", r",\1\2", text))
    return deal_of_cards(list(map(read_card, words))), rest


def read_address(match: re.Match[str]) -> GreenFeltPage:
    """Read a match of `GREEN_FELT_ADDRESS`."""
    game, number = match.groups()
    if game.lower() not in _GREEN_FELT_DRAWS:
        raise NotationError(Problem.OTHER_GAME if game else Problem.NOT_A_GAME, game)
    source = DealSource.GREEN_FELT
    deal = numbered_deal(source, parse_number_of(source, number))
    return GreenFeltPage(deal, _GREEN_FELT_DRAWS[game.lower()])
