"""From what a player types to the cards that they mean, in the language of the moment."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from klondike_qt.engine import DECK, RANK_CODES, Card

from .card_names import COLOURS, NAMES, RANKS, SUITS
from .wording import Wording, kind_name

_LONGEST_ENDING = 3  # Of a plural or an adjective, such as the German "Damen" for "Dame".


class Match(NamedTuple):
    """A card, or a group of cards such as the red sevens, under its name."""

    name: str
    cards: tuple[Card, ...]


def search(words: Wording, text: str) -> list[Match]:
    """The best match first: a short name such as QH, a whole name, then groups before cards."""
    code = re.sub(r"[\s-]", "", text).casefold()
    # The local short name wins: in Spanish, C is hearts.
    coded = [
        card for name in (words.short_name, str) for card in DECK if name(card).lower() == code
    ]
    typed = _words(re.sub(r"(?<=\d)['’]?s\b", "", text, flags=re.IGNORECASE))  # "red 7s"
    entries = list(_entries())

    def matching(matches: Callable[[str, str], bool]) -> list[Match]:
        return [
            entry
            for entry in entries
            if all(any(matches(part, word) for word in _terms(entry)) for part in typed)
        ]

    found = matching(_begins) or matching(_is_inflected)
    found.sort(key=lambda entry: _words(entry.name) != typed)
    return list(dict.fromkeys([*map(_single, coded), *found]))


def _single(card: Card) -> Match:
    return Match(str(NAMES[card]), (card,))


def _entries() -> Iterator[Match]:
    for rank, name in enumerate(RANKS, 1):
        yield Match(str(name), tuple(card for card in DECK if card.rank == rank))
    for red, name in enumerate(COLOURS):
        yield Match(str(name), tuple(card for card in DECK if card.is_red == red))
    for suit, name in enumerate(SUITS):
        yield Match(str(name), tuple(card for card in DECK if card.suit == suit))
    for red in (True, False):
        for rank in range(1, len(RANKS) + 1):
            cards = tuple(card for card in DECK if (card.rank, card.is_red) == (rank, red))
            yield Match(kind_name(rank, red), cards)
    yield from map(_single, DECK)


def _terms(entry: Match) -> list[str]:
    """The words of its name, and any one rank also as a letter or digit and as a plural."""
    terms, ranks = _words(entry.name), {card.rank for card in entry.cards}
    if len(ranks) == 1:
        index = ranks.pop() - 1
        terms += [RANK_CODES[index].lower(), *_words(str(RANKS[index]))]
    return terms


def _words(text: str) -> list[str]:
    """Without case or accents. Digits and Latin letters part from other scripts: ハートのQ."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    plain = "".join(character for character in plain if not unicodedata.combining(character))
    return re.findall(r"\d+|[a-z]+|[^\W\da-z]+", plain)


def _begins(typed: str, word: str) -> bool:
    if typed.isdecimal():
        return word.isdecimal() and int(word) == int(typed[:9])
    return word.startswith(typed) or (not typed.isascii() and len(typed) > 1 and typed in word)


def _is_inflected(typed: str, word: str) -> bool:
    """Whether the two differ only in their endings."""
    stem = word[: max(_LONGEST_ENDING, len(word) - _LONGEST_ENDING + 1)]
    same_stem = len(stem) >= _LONGEST_ENDING and typed.startswith(stem)
    return _begins(typed, word) or (same_stem and len(typed) <= len(word) + _LONGEST_ENDING)
