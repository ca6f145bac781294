"""Reads Klondike-Solver's 156 digits: for each card two of rank and one of suit, in our order."""

import re

from klondike_qt.engine.cards import ACE, DECK, KING, Card, Suit
from klondike_qt.engine.deal_ids import DealId

from .errors import NotationError, Problem
from .layouts import deal_of_cards

_DIGITS = 3 * len(DECK)
_FEWEST_DIGITS = 60  # Fewer than these are not taken for a deal at all.
_RUN = re.compile(r"[0-9?]++(?:[\s,>]++[0-9?]++)*+")


def read(text: str) -> DealId | None:
    """The deal of the digits in the text, if it has any."""
    found = set()
    for run in _RUN.findall(text):
        pieces = re.findall("[0-9?]+", run.rstrip("?") if "?" not in run.rstrip("?") else run)
        # Mail may have broken the digits over lines, and other numbers may stand beside them.
        whole = [piece for piece in pieces if len(piece) == _DIGITS]
        digits = "".join(pieces)
        if whole:
            found.update(whole)
        elif len(digits) >= _FEWEST_DIGITS and _is_mostly_cards(digits):
            found.add(digits)
    if len(found) > 1:
        raise NotationError(Problem.SEVERAL_DEALS)
    return _read_digits(found.pop()) if found else None


def _is_mostly_cards(digits: str) -> bool:
    """Whether it starts like a deal, unlike a table of figures."""
    start = re.findall("...", digits[:_FEWEST_DIGITS])
    return _card(start[0]) is not None or sum(_card(code) is not None for code in start) > 10


def _read_digits(digits: str) -> DealId:
    if len(digits) % 3:
        raise NotationError(Problem.DIGIT_COUNT, number=len(digits))
    cards = []
    for code in re.findall("...", digits):
        card = _card(code)
        if card is None:
            unknown = "?" in code or code == "000"
            raise NotationError(Problem.UNKNOWN_CARD if unknown else Problem.CARD, code)
        cards.append(card)
    return deal_of_cards(cards)


def _card(code: str) -> Card | None:
    if not code.isdigit():
        return None
    rank, suit = divmod(int(code), 10)
    return Card.of(rank, suit - 1) if ACE <= rank <= KING and 1 <= suit <= len(Suit) else None
