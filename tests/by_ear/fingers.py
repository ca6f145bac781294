"""A player that knows only the cells of a braille display, with short names on."""

import re
from itertools import islice

from klondike_qt.engine import (
    DECK,
    TURN,
    Column,
    Options,
    Pile,
    Position,
    auto_finish,
    useful_moves,
)
from klondike_qt.engine.cards import CARDS_BY_CODE
from tests.player import shortest_keys

from .memory import Memory

CARD = r"\b(?:10|[2-9AJQK])-?[CDHS]\b"
_PLACE = r"c\d|w|home"
_MOST_MOVES = 300


def cards_in(text):
    return [CARDS_BY_CODE[name.replace("-", "")] for name in re.findall(CARD, text)]


class Fingers(Memory):
    """The picture of the table that the cells give. It never asks the game."""

    def read(self, cells):
        """Take in what lies under the fingers after a key. The last word may be cut off."""
        for clause in re.split(r"[.,] ?", cells):
            plain = clause.replace("-", "")
            for pattern, understand in self._short_meanings().items():
                if found := re.match(pattern, plain):
                    understand(*found.groups())
                    break

    def read_ends(self, cells):
        self.up = [[card] for card in cards_in(cells)[:7]]

    def _short_meanings(self):
        return {
            rf"({CARD}) (?:to |back )?(home)": self._move_to,
            rf"({CARD}) (?:to|back) ({_PLACE})": self._move_to,
            rf"({CARD}) down": self._hide,
            rf"new ({CARD})": lambda code: self._reveal(code, None),
            rf"w ({CARD})": self._learn_top,
            r"Stock refilled": self._turn,
            rf"({CARD})(?: over (.*))?$": lambda code, under: self._turn_to(code, None, under),
        }

    def _move_to(self, code, place):
        self._move(code, {"w": "the waste", "home": "home"}.get(place, f"column {place[-1]}"))

    def position(self):
        """The picture as a position, with cards that have not been seen in place of the unknown."""
        named = {*self.pack, *(card for up in self.up for card in up)}
        unseen = (card for card in DECK if card not in named and card.rank > self.home[card.suit])
        columns = tuple(
            Column(tuple(islice(unseen, hidden)), tuple(up))
            for hidden, up in zip(self.hidden, self.up, strict=True)
        )
        pack = tuple(card or next(unseen) for card in self.pack)
        stock, waste = pack[self.turned :], pack[: self.turned]
        return Position(Options(self.draw), columns, stock, waste, tuple(self.home))


def plain_choice(position):
    """A beginner's way, which wins some deals: turn up a card, go home, play the waste, or turn."""

    def worth(move):
        source = position.pile_of(move.card)
        if source.is_column and position.face_down(source) and not position.under(move.card):
            return 3
        return 2 if move.target.is_foundation else int(source is Pile.WASTE)

    moves = [move for move in useful_moves(position) if move.card and worth(move)]
    return max(moves, key=worth, default=TURN)


def play_by_touch(draw, press, read_on, check):
    """Play a new deal to its end, and return the last cells.

    `press` gives the cells once a key has settled, and `read_on` the rest of a long line, which
    only the deal needs. `check` is given the picture after each move.
    """
    fingers, focus = Fingers(draw), Pile.STOCK
    fingers.read_ends(press("E") + read_on())
    for _ in range(_MOST_MOVES):
        position = fingers.position()
        if None not in fingers.pack and auto_finish(position):
            return press("A")
        keys, focus = shortest_keys(position, focus, plain_choice(position))
        fingers.read([press(key) for key in keys][-1])
        check(fingers.picture)
    raise AssertionError("the game does not end")
