"""Checks the 52 cards of an opening layout, for every reader that is given one."""

import re
from collections import Counter
from collections.abc import Sequence

from klondike_qt.engine.cards import COLUMNS, DECK, Card
from klondike_qt.engine.deal_ids import DealId, layout_deal
from klondike_qt.engine.shuffles import dealing_order

from .errors import NotationError, Problem
from .notation import card_named

COLUMN_SIZES = [int(column) for column in COLUMNS]
STOCK_SIZE = len(DECK) - sum(COLUMN_SIZES)
_NEAR = 80  # Characters.
_WORD = r"[^\s,;:.]+"


def read_card(word: str) -> Card:
    """A card of a layout, where angle brackets may mark it as face down."""
    if card := card_named(word.strip("<> ")):
        return card
    raise NotationError(Problem.UNKNOWN_CARD if "?" in word else Problem.CARD, word.strip("<>"))


def leading_cards(text: str) -> tuple[list[str], str]:
    """The words of the cards that a text starts with, and the text after them.

    The list ends at a word that is no card. If cards are lacking then, and the word could be a
    mistyped card or has one soon after it, it is refused.
    """
    words: list[str] = []
    end = 0
    for match in re.finditer(_WORD, text):
        complete = len(words) >= len(DECK)
        if complete and text.count("\n", end, match.start()) > 1:
            break  # A signature may start with a word that is also a card: "As ever".
        if card_named(match[0].strip("<>")) is None:
            following = re.findall(_WORD, text[match.end() : match.end() + _NEAR])
            card_follows = any(card_named(word.strip("<>")) for word in following)
            if not complete and (card_follows or re.fullmatch(r"<.*>|[\w?]{1,3}", match[0])):
                read_card(match[0])
            break
        words.append(match[0])
        end = match.end()
    return words, text[end:]


def deal_of_cards(cards: Sequence[Card]) -> DealId:
    """The deal that has these cards in dealing order. Each of the 52 must be there once."""
    counts = Counter(cards)
    doubled = next((card for card in cards if counts[card] > 1), None)
    missing = next((card for card in DECK if card not in counts), None)
    if doubled and missing:
        raise NotationError(Problem.SWAPPED_CARD, doubled=doubled, missing=missing)
    if doubled:
        raise NotationError(Problem.DOUBLED_CARD, doubled=doubled)
    if missing:
        raise NotationError(Problem.MISSING_CARD, missing=missing)
    return layout_deal(cards)


def deal_of_piles(columns: Sequence[Sequence[Card]], stock: Sequence[Card]) -> DealId:
    """Each column lists its buried card first, and the stock its next card first."""
    deal_of_cards([*(card for column in columns for card in column), *stock])
    if list(map(len, columns)) != COLUMN_SIZES:
        raise NotationError(Problem.NOT_AN_OPENING)
    return layout_deal(dealing_order(columns, stock))
