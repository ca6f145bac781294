"""Reads the name of a deal: a number of ours, another program's number, or a layout."""

from klondike_qt.engine.cards import DECK
from klondike_qt.engine.deal_ids import NUMBER_RANGES, DealId, DealSource, layout_deal

from .notation import NotationError, Problem, parse_card, parse_deal_number


def parse_deal(text: str) -> DealId:
    prefix, colon, rest = text.strip().lower().partition(":")
    if not colon or prefix not in set(DealSource) - {DealSource.OWN}:
        return parse_deal_number(text)
    source = DealSource(prefix)
    if source is DealSource.LAYOUT:
        cards = [parse_card(word) for word in rest.split(",")]
        if sorted(cards) != list(DECK):
            raise NotationError(Problem.DEAL_NUMBER, prefix)
        return layout_deal(cards)
    lowest, highest = NUMBER_RANGES[source]
    if not (rest.isdecimal() and len(rest) <= 20 and lowest <= int(rest) <= highest):
        raise NotationError(Problem.DEAL_NUMBER, text)
    return f"{source}:{int(rest)}"
