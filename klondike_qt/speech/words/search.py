"""From what a player types to the cards that they mean, in the language of the moment.

Every word of a card's, a kind's or a group's name stands for a set of cards: "red" for 26 and
"queen" for four. What is typed means the cards that all its words have in common.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from klondike_qt.engine import DECK, RANK_CODES, Card
from klondike_qt.grammar import Name

from .card_names import COLOURS, COURT_LETTERS, RANKS, SUITS
from .wording import Wording, card_name, kind_name

Cards = frozenset[Card]

_LONGEST_TEXT = 60
_LONGEST_ENDING = 3  # Of a plural or an adjective, such as the German "Damen" for "Dame".
_SHORTEST_STEM = 3
# Unicode counts these as letters of their own, but people type them without their marks.
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ı": "i", "đ": "d", "ł": "l"})


class Match(NamedTuple):
    """A card, or a group of cards such as the red sevens, under its name."""

    name: Name
    cards: tuple[Card, ...]


class Finder:
    """Knows the words of the language that was in use when it was made."""

    def __init__(self, words: Wording) -> None:
        self._entries = list(_entries())
        self._vocabulary = _vocabulary(self._entries)
        singles = list(map(_single, DECK))
        self._short = {_run(words.short_name(one.cards[0])): one for one in singles}
        self._english = {_run(str(one.cards[0])): one for one in singles}
        self._named = {
            _run(text): entry for entry in reversed(self._entries) for text in entry.name.spellings
        }

    def search(self, text: str) -> list[Match]:
        """The best match first: a short name such as QH, a whole name, then groups before cards."""
        if len(text) > _LONGEST_TEXT:
            return []
        meanings = [frozenset(DECK)]
        for word in _words(re.sub(r"(?<=\d)['’]?s\b", "", text, flags=re.IGNORECASE)):  # "red 7s"
            meanings = _common(meanings, _meanings(word, self._vocabulary))
        meant = [one for cards in meanings for one in self._entries if cards == set(one.cards)]
        within = [one for one in self._entries if any(m.issuperset(one.cards) for m in meanings)]
        typed = _run(re.split("['’]s$", text)[0])  # "8's" are the eights, and "8s" is a spade.
        # A word of the language wins over an English short name: "as" is French for ace.
        as_a_word = meant[0] if meant and typed in self._vocabulary else None
        exact = self._short.get(typed), self._named.get(typed), as_a_word, self._english.get(typed)
        return list(dict.fromkeys([*filter(None, exact), *meant, *within]))


def _single(card: Card) -> Match:
    return Match(card_name(card), (card,))


def _entries() -> Iterator[Match]:
    for rank, name in enumerate(RANKS, 1):
        yield Match(Name.parse(name), tuple(card for card in DECK if card.rank == rank))
    for red, name in enumerate(COLOURS):
        yield Match(Name.parse(name), tuple(card for card in DECK if card.is_red == red))
    for suit, name in enumerate(SUITS):
        yield Match(Name.parse(name), tuple(card for card in DECK if card.suit == suit))
    for red in (True, False):
        for rank in range(1, len(RANKS) + 1):
            cards = tuple(card for card in DECK if (card.rank, card.is_red) == (rank, red))
            yield Match(kind_name(rank, red), cards)
    yield from map(_single, DECK)


def _vocabulary(entries: list[Match]) -> dict[str, Cards]:
    """Each word means the smallest group that holds every card whose names have that word."""
    users: dict[str, set[Card]] = defaultdict(set)
    for entry in entries:
        for word in _words(" ".join(entry.name.spellings)):
            users[word].update(entry.cards)
    groups = sorted((frozenset(entry.cards) for entry in entries), key=len)
    vocabulary = {
        word: next((group for group in groups if group >= cards), frozenset(DECK))
        for word, cards in users.items()
    }
    # The local corner letters come last, so that they win over the English ones.
    for rank, letter in (*enumerate(RANK_CODES, 1), *COURT_LETTERS.items()):
        vocabulary[_run(str(letter))] = frozenset(entries[rank - 1].cards)
    return vocabulary


def _meanings(word: str, vocabulary: dict[str, Cards]) -> list[Cards]:
    """As a whole word or its beginning; else as words run together; else with another ending."""
    whole = [vocabulary[word]] if word in vocabulary else []
    if word.isdecimal():
        return whole
    begun = [cards for known, cards in vocabulary.items() if known.startswith(word)]
    return (
        list(dict.fromkeys(whole + begun))
        or _run_together(word, vocabulary)
        or [cards for known, cards in vocabulary.items() if _is_inflected(word, known)]
    )


def _run_together(word: str, vocabulary: dict[str, Cards]) -> list[Cards]:
    """Such as "Herzdame", or any name in a script without spaces. The longest first word wins."""
    for length in range(len(word) - 1, 0, -1):
        head, rest = word[:length], word[length:]
        # In such a script one character is a word, and a particle such as の may follow it.
        unspaced = unicodedata.east_asian_width(head[0]) == "W"
        if head in vocabulary and (unspaced or min(length, len(rest)) > 1):
            others = _meanings(rest, vocabulary)
            if unspaced and not others:
                others = _meanings(rest[1:], vocabulary) if rest[1:] else [frozenset(DECK)]
            if found := _common([vocabulary[head]], others):
                return found
    return []


def _common(these: list[Cards], those: list[Cards]) -> list[Cards]:
    return list(dict.fromkeys(one & other for one in these for other in those if one & other))


def _is_inflected(typed: str, word: str) -> bool:
    """Whether the two differ only in their endings."""
    stem = word[: max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING + 1)]
    same_stem = len(stem) >= _SHORTEST_STEM and typed.startswith(stem)
    return same_stem and len(typed) <= len(word) + _LONGEST_ENDING


def _run(text: str) -> str:
    return "".join(_words(text))


def _words(text: str) -> list[str]:
    """Without case or accents. Digits and Latin letters part from other scripts: ハートのQ."""
    plain = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return re.findall(r"\d+|[a-z]+|[^ \da-z]+", "".join(map(_plain_character, plain)))


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if unicodedata.combining(character):
        return ""
    # The vowel signs of Hindi and Thai are marks, and belong to their word.
    return character if unicodedata.category(character)[0] in "LM" else " "
