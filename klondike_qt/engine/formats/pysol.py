"""Reads a PySolFC board: a `Talon:` line, then seven columns with face-down cards in `<>`."""

import re
from itertools import accumulate, pairwise

from klondike_qt.engine.deal_ids import DealId

from .errors import NotationError, Problem
from .layouts import (
    COLUMN_SIZES,
    STOCK_SIZE,
    deal_of_cards,
    deal_of_piles,
    leading_cards,
    read_card,
)
from .notation import CARD_PATTERN
from .plain_text import without_wrapping

_TALON = re.compile(
    rf"\b(?i:talon)\s*+:(?=[\s=>]*+(?:<?{CARD_PATTERN}|<?\?|\w{{2,3}} {CARD_PATTERN}))"
)
_CARDS_HOME = re.compile(r"\b(?i:foundations):(?: ++[CDHS]-0){0,3} ++[CDHS]-[1-9ATJQK]")
# A save is a row of pickles, the first of them the program's name after its length.
_SAVE = re.compile(r"(?s).{1,16}\x07\0*PySolFC")
_FACE_DOWN = [row < size - 1 for size in COLUMN_SIZES for row in range(size)]


def read(text: str) -> DealId | None:
    """The deal of the board in the text, if it has one."""
    if _SAVE.match(text):
        raise NotationError(Problem.PYSOL_SAVE)
    # Some solvers put arrows around the talon. A lone > is left of a quoted line.
    boards = _TALON.split(re.sub(r"==>|<==|(?<!\S)>", " ", without_wrapping(text)))[1:]
    if boards and _CARDS_HOME.search(text):
        raise NotationError(Problem.NOT_AN_OPENING)
    deals = set(map(_read_board, boards))
    if len(deals) > 1:
        raise NotationError(Problem.SEVERAL_DEALS)
    return deals.pop() if deals else None


def _read_board(text: str) -> DealId:
    words, rest = leading_cards(text)
    cards = list(map(read_card, words))
    deal_of_cards(cards)
    # Mail may have moved the line breaks, so the brackets tell the columns where there are any.
    face_down = [word.startswith("<") for word in words[STOCK_SIZE:]]
    lines = text[: len(text) - len(rest)].split("\n")
    sizes = [len(re.findall(CARD_PATTERN, line)) for line in lines]
    sizes = list(filter(None, sizes))[-len(COLUMN_SIZES) :]
    # Column 1 has no bracket, so only its line shows that stock cards have been played on it.
    goes_by_brackets = any(face_down) and sizes[1:] != COLUMN_SIZES[1:]
    in_shape = goes_by_brackets or sizes == COLUMN_SIZES
    if not in_shape or (any(face_down) and face_down != _FACE_DOWN):
        raise NotationError(Problem.NOT_AN_OPENING)
    bounds = pairwise(accumulate(COLUMN_SIZES, initial=STOCK_SIZE))
    return deal_of_piles([cards[start:end] for start, end in bounds], cards[:STOCK_SIZE])
