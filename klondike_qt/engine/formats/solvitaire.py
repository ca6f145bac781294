"""Reads the JSON of Solvitaire. Each of its lists has the buried card first, the stock too."""

import json
import re
from itertools import accumulate

from klondike_qt.engine.cards import Card
from klondike_qt.engine.deal_ids import DealId

from .errors import NotationError, Problem
from .layouts import deal_of_piles, read_card

MAX_DEPTH = 8
_PROGRAM = "Solvitaire"
_COLUMNS_KEY = re.compile(r'"tableau\s++piles"', re.IGNORECASE)
_EMPTY_AT_THE_START = ("waste", "foundation", "foundations", "cells", "reserve")


def read(text: str) -> DealId | None:
    """The deal of the board in the text, if it has one."""
    keys = _COLUMNS_KEY.findall(text)
    if not keys:
        return None
    if len(keys) > 1:
        raise NotationError(Problem.SEVERAL_DEALS)
    board = _load(text)
    columns = board.get("tableau piles")
    if not isinstance(columns, list):
        raise _damaged()
    for name in _EMPTY_AT_THE_START:
        piles = board.get(name)
        if isinstance(piles, list) and any(piles):
            raise NotationError(Problem.NOT_AN_OPENING)
    return deal_of_piles(list(map(_cards, columns)), _cards(board.get("stock", []))[::-1])


def _load(text: str) -> dict[str, object]:
    """The first object in the text. A line break counts as a space, as mail may have added it."""
    start = re.search(r'\{\s*+"', text)
    if start is None:
        raise _damaged()
    source = " ".join(text[start.start() :].lower().split())
    source = re.sub(r", ?(?=[]}])", "", source)  # People leave a comma after a list's last card.
    brackets = re.findall(r"[][{}]", source)
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets)) > MAX_DEPTH:
        raise NotationError(Problem.TOO_DEEP, number=MAX_DEPTH, program=_PROGRAM)
    try:
        board: dict[str, object] = json.JSONDecoder(object_pairs_hook=_object).raw_decode(source)[0]
    except (ValueError, RecursionError):  # Brackets inside strings can hide the true depth.
        raise _damaged() from None
    return board


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is there twice")
    return dict(pairs)


def _cards(pile: object) -> list[Card]:
    if not isinstance(pile, list) or not all(isinstance(word, str) for word in pile):
        raise _damaged()
    return [read_card(word.upper()) for word in pile]


def _damaged() -> NotationError:
    return NotationError(Problem.DAMAGED, program=_PROGRAM)
