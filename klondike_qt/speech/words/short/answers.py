"""Short answers to the questions that are asked most."""

from klondike_qt.engine import COLUMNS, KING, Pile, Position
from klondike_qt.play import planning
from klondike_qt.text import translate

from ..wording import Wording, indices, sentence
from . import forms


def playable(words: Wording, position: Position) -> str:
    """Such as "9D 0 6H JD 4C 0 8H, w 2D."."""
    empty = translate("Braille", "0", "Stands for an empty column in a row of cards")
    ends = (words.card(card) if card else empty for card in map(position.top, COLUMNS))
    return sentence(" ".join(ends), forms.top(words, Pile.WASTE, position.top(Pile.WASTE)))


def wanted(words: Wording, position: Position) -> str:
    """Such as "r3 b10 K, 2C 4D 3H 5-S.": the columns' kinds, then the foundations' cards."""
    kinds = [forms.kind(words, kind) for kind in planning.wanted_kinds(position)]
    if not all(map(position.top, COLUMNS)):
        kinds.append(indices(words.preferences)[KING - 1])
    aces = translate("Braille", "aces", "What the four empty foundations take")
    cards = words.cards(planning.wanted_at_home(position)) if position.cards_home else aces
    return sentence(" ".join(kinds), cards)
