"""Cards, moves and deal numbers as text."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from klondike_qt.engine.cards import CARDS_BY_CODE, TURN, Card, Move, Pile
from klondike_qt.engine.deal_ids import NUMBER_RANGES, DealSource

from .errors import NotationError, Problem
from .plain_text import plain_characters

_SUIT_SYMBOLS = "♣♧♦♢♥♡❤♠♤"
_SUIT_LETTERS = str.maketrans(_SUIT_SYMBOLS, "CCDDHHHSS")
_TARGETS = {"F": Pile.CLUBS} | {str(number): Pile(number) for number in range(1, 8)}
CARD_PATTERN = f"(?i:10|[2-9ATJQK])[CDHScdhs{_SUIT_SYMBOLS}]"
# Any dash or arrow, with spaces or a line break around it. Japanese keyboards type ー for a dash.
# A line break alone will do, because a > at the start of a line is dropped as a quoting mark.
DASH_PATTERN = r"(?:\s*+(?:[-ー]|=*+>)| *+\n)[->\s]*+"
_LOOSE_MOVE = rf"(?<![^\s,;])({CARD_PATTERN}){DASH_PATTERN}(?=[0-9Ff](?!\w))"
_NUMBER = r"#?\s*(\d+|\d{1,3}([,.' ])(?:\d{3}\2)*\d{3})"


def card_named(word: str) -> Card | None:
    """The card that a word such as 10D, td or 10♦ names."""
    code = word.upper().translate(_SUIT_LETTERS)
    return CARDS_BY_CODE.get("10" + code[1:] if code.startswith("T") else code)


@lru_cache(maxsize=1024)
def move_named(word: str) -> Move | None:
    """The move that a word such as D, 9D-2 or as-f names."""
    if word in ("D", "d"):
        return TURN
    name, _, target = word.upper().partition("-")
    card = card_named(name)
    return Move.to(card, _TARGETS[target]) if card and target in _TARGETS else None


def tidy_moves(text: str) -> str:
    """The text with each move as one word, and with only white space between the words."""
    if all(map(move_named, set(text.split()))):
        return text
    text = re.sub(_LOOSE_MOVE, r"\1-", text.replace("&gt;", ">"))
    return re.sub(r"[,;]|(?<![.!?])[.!?]++(?!\S)|>(?<!\S>)(?!\S)", " ", text)


def parse_card(text: str) -> Card:
    if card := card_named(plain_characters(text).strip()):
        return card
    raise NotationError(Problem.CARD, text)


def parse_moves(text: str) -> list[Move]:
    """Read moves as people write them. Every word must be a move."""
    words = tidy_moves(plain_characters(text)).split()
    moves = list(map(move_named, words))
    if not all(moves):
        index = moves.index(None)
        raise NotationError(Problem.MOVE, words[index], index + 1)
    return list(filter(None, moves))


@cache
def _move_text(move: Move) -> str:
    return str(move)


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(_move_text, moves))


def parse_deal_number(text: str) -> int:
    """Read a number as people write it: with #, in groups of three, in any script's digits."""
    return parse_number_of(DealSource.OWN, text)


def parse_number_of(source: DealSource, text: str) -> int:
    """Read a deal number, and check it against the range of the program that it belongs to."""
    match = re.fullmatch(_NUMBER, re.sub(r"\s", " ", plain_characters(text)).strip())
    digits = re.sub(r"\D", "", match[1]) if match else ""
    lowest, highest = NUMBER_RANGES[source]
    if 0 < len(digits) <= 40 and lowest <= int(digits) <= highest:
        return int(digits)
    problem = Problem.DEAL_NUMBER if source is DealSource.OWN else Problem.PROGRAM_NUMBER
    raise NotationError(problem, text, source=source)
