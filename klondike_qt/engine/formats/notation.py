"""Cards, moves and deal numbers as text."""

import re
from collections.abc import Iterable
from enum import Enum

from klondike_qt.engine.cards import DECK, TURN, Card, Move, Pile
from klondike_qt.engine.deal_ids import MAX_DEAL

_CARDS = {str(card): card for card in DECK}
_TARGETS = {"F": Pile.CLUBS} | {str(number): Pile(number) for number in range(1, 8)}
# Direction marks and zero-width characters come along when text is copied out of a sentence.
INVISIBLE = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_NUMBER = re.compile(r"[#＃]?\s*(\d+|\d{1,3}([,.'’，．٬\s])(?:\d{3}\2)*\d{3})")


class Problem(Enum):
    """Why a text cannot be read. The values are the command line's words."""

    DEAL_NUMBER = f"{{text}} is not a deal number: use a whole number from 0 to {MAX_DEAL}"
    CARD = "{text} is not a card: write one like 9D or AS"
    MOVE = "move {number} ({text}) is not a move: write D, or one like 9D-2 or AS-F"
    TOO_LARGE = "the file is over 1 MB, too large for a game file"
    NOT_A_GAME = "this is not a game file: it must be text that starts with 'klondike-qt game 1'"
    NEWER_VERSION = "this game file is from a newer version of Klondike Qt"
    NO_DEAL = "the game file has no 'deal' line"
    LINE = "line {number} ({text}) is not understood"
    REPEATED = "line {number} ({text}) repeats an earlier line"


class NotationError(ValueError):
    def __init__(self, problem: Problem, text: str = "", number: int = 0) -> None:
        shown = "".join(c if c.isprintable() else " " for c in text.strip()[:41])
        self.text = shown if len(shown) <= 40 else shown[:40] + "…"
        self.problem, self.number = problem, number
        super().__init__(problem.value.format(text=f"'{self.text}'", number=number))


def parse_card(text: str) -> Card:
    if card := _CARDS.get(text.strip().upper()):
        return card
    raise NotationError(Problem.CARD, text)


def parse_moves(text: str) -> list[Move]:
    moves = []
    for number, word in enumerate(text.split(), 1):
        card, _, target = word.upper().partition("-")
        if word in ("D", "d"):
            moves.append(TURN)
        elif card in _CARDS and target in _TARGETS:
            moves.append(Move.to(_CARDS[card], _TARGETS[target]))
        else:
            raise NotationError(Problem.MOVE, word, number)
    return moves


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def parse_deal_number(text: str) -> int:
    """Read a number as people write it: with #, in groups of three, in any script's digits."""
    match = _NUMBER.fullmatch(re.sub(r"\s", " ", INVISIBLE.sub("", text)).strip())
    digits = re.sub(r"\D", "", match[1]) if match else ""
    if not 0 < len(digits) <= 40 or int(digits) > MAX_DEAL:
        raise NotationError(Problem.DEAL_NUMBER, text)
    return int(digits)
