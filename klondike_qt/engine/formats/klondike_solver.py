"""Reads Klondike-Solver's 156 digits: for each card two of rank and one of suit, in our order."""

import re
from collections.abc import Iterator

from klondike_qt.engine.cards import ACE, DECK, KING, Card, Suit
from klondike_qt.engine.deal_ids import NUMBER_RANGES, DealId, numbered_deal
from klondike_qt.engine.deals import cards_of

from .errors import NotationError, Problem
from .layouts import deal_of_cards

_DIGITS = 3 * len(DECK)
_FEWEST_DIGITS = 60  # Fewer than these are not taken for a deal at all.
_SHORTEST_LINE = 20
_RUN = re.compile(r"[0-9?]++(?:[\s,>]++[0-9?]++)*+")
_GAME_LINE = re.compile(r"(?m)^Game: *+([0-9]{1,20}) *+$")


def read(text: str) -> DealId | None:
    """The deal of the digits in the text, if it has any."""
    found: set[str] = set()
    for run in _RUN.findall(text):
        if "?" not in run.rstrip("?"):
            run = run.rstrip("?")  # It ends a question, and is no unknown card.
        found.update(_deals_in(re.findall("[0-9?]+", run)))
    if len(found) > 1:
        raise NotationError(Problem.SEVERAL_DEALS)
    return _read_digits(found.pop()) if found else None


def names_another_deal(text: str, board: DealId) -> bool:
    """In its lists a line such as `Game: 6330` is a deal too, unless it is the board's number."""
    cards = cards_of(board)

    def is_the_board(number: int) -> bool:
        sources = (source for source, (low, high) in NUMBER_RANGES.items() if low <= number <= high)
        return any(cards_of(numbered_deal(source, number)) == cards for source in sources)

    return not all(map(is_the_board, set(map(int, _GAME_LINE.findall(text)))))


def _deals_in(pieces: list[str]) -> Iterator[str]:
    """Mail may have broken a deal into pieces, and other numbers may stand beside them."""
    first_line = next((i for i, piece in enumerate(pieces) if len(piece) >= _SHORTEST_LINE), 0)
    digits = ""
    for piece in pieces[first_line:]:
        digits += piece
        if len(digits) == _DIGITS and _is_mostly_cards(digits):
            yield digits
            digits = ""
    if len(digits) >= _FEWEST_DIGITS and _is_mostly_cards(digits):
        yield digits


def _is_mostly_cards(digits: str) -> bool:
    """Whether it starts like a deal, unlike a table of figures."""
    start = re.findall("...", digits[:_FEWEST_DIGITS])
    return sum(_card(code) is not None for code in start) >= (3 if _card(start[0]) else 10)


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
