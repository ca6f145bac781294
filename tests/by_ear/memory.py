"""A listener's picture of the table, built from English sentences and the rules of the game."""

import re

from klondike_qt.engine.cards import CARDS_BY_CODE, DECK
from klondike_qt.speech.words.card_names import NAMES

_CODES = {NAMES[card].source: str(card) for card in DECK}
_NAME = re.compile(rf"\b({'|'.join(_CODES)})(?: \((?:red|black)\))?")
CARD = r"(?:10|[2-9AJQK])[CDHS]"
_RUN = rf"({CARD})(?: and \d+ more)?"
_END = rf"(?:{CARD}|(?:\d )?empty)"
_PILE = r"(column \d|the foundation|the waste)"


def sentences(heard):
    """In lower case, with each card's name as its code."""
    coded = _NAME.sub(lambda found: _CODES[found[1]], heard.lower())
    return [part.strip() for part in re.split(r"[.!|]", coded) if part.strip()]


def cards_in(text):
    return [CARDS_BY_CODE[code] for code in re.findall(CARD, text)]


def visible(position):
    """What a sighted player sees, in the form of `Memory.picture`."""
    columns = [(len(down), list(up)) for down, up in position.columns]
    return columns, list(position.foundations), list(position.fan), len(position.stock)


class Memory:
    """None stands for a card that the listener has not been told."""

    def __init__(self, draw):
        self.draw = draw
        self.hidden, self.up = list(range(7)), [[None] for _ in range(7)]
        self.home = [0, 0, 0, 0]
        self.pack, self.turned = [None] * 24, 0  # The waste from the bottom, then the stock.
        self.lost_track = False
        self._stock_count = 0
        self._source = None  # The column that the last card left.

    @property
    def fan(self):
        return self.pack[: self.turned][-self.draw :]

    @property
    def picture(self):
        columns = list(zip(self.hidden, self.up, strict=True))
        return columns, self.home, self.fan, len(self.pack) - self.turned

    def column_of(self, card):
        return next((index for index, up in enumerate(self.up) if card in up), None)

    def hear(self, heard):
        parts = sentences(heard)
        if ", after " in heard:  # A refill is then one of the turns that are counted.
            parts = [part for part in parts if part != "stock refilled"]
        for part in parts:
            for pattern, understand in self._meanings().items():
                if found := re.fullmatch(pattern, part.removeprefix("undone: ")):
                    understand(*found.groups())
                    break

    def _meanings(self):
        return {
            rf"({CARD}) (home)": self._move,
            rf"({CARD}) on ({CARD})(?:, column \d)?": self._move,
            rf"{_RUN} (?:from (?:column \d|the \w+) )?(?:back )?to {_PILE}": self._move,
            rf"({CARD}) is hidden again": self._hide,
            rf"revealed ({CARD})(?:, column (\d))?": self._reveal,
            r"sent up (.*)": self._send_up,
            r"\d+ cards? sent up": self._finish,
            r"stock refilled": self._turn,
            rf"({CARD})(?:, after (\d+) turns?)?(?:, over (.*))?": self._turn_to,
            r"under it (.*)": self._learn_under,
            r"new on the way: (.*)": self._learn_passed,
            rf"waste(?:: ({CARD})| empty)": self._learn_top,
            r"\d+ turns?": self._forget_turns,
            r"\d+ moves": self._lose_track,
            r"column (\d) empty": self._learn_empty,
            r"columns: (.*)": self._learn_ends,
            rf"({_END}(?:, {_END})+)": self._learn_ends,
            r"column (\d): (?:(\d) hidden, then )?(.*)": self._learn_column,
            r"(?:foundations: (.*)|the foundations are empty)": self._learn_home,
            r"(?:stock: (\d+) cards?|the stock is empty)": self._learn_stock,
            r"waste: (\d+) cards?": self._learn_waste,
        }

    # Moves

    def _move(self, code, place):
        card, onto = CARDS_BY_CODE[code], cards_in(place)
        run = self._take(card)
        if onto or place.startswith("column"):
            self.up[self.column_of(onto[0]) if onto else int(place[-1]) - 1] += run
        elif place == "the waste":
            self.pack.insert(self.turned, card)
            self.turned += 1
        else:
            self.home[card.suit] += 1

    def _take(self, card):
        self._source = column = self.column_of(card)
        if column is not None:
            start = self.up[column].index(card)
            run, self.up[column] = self.up[column][start:], self.up[column][:start]
            if not start and self.hidden[column]:
                self.hidden[column] -= 1
                self.up[column] = [None]
            return run
        if card.rank == self.home[card.suit]:
            self.home[card.suit] -= 1
        else:
            self.turned -= 1
            assert self.pack.pop(self.turned) in (card, None)
        return [card]

    def _reveal(self, code, column):
        self.up[int(column) - 1 if column else self._source] = [CARDS_BY_CODE[code]]

    def _hide(self, code):
        column = self.column_of(CARDS_BY_CODE[code])
        self.up[column].pop(0)
        self.hidden[column] += 1

    def _send_up(self, names):
        for code, column in re.findall(rf"({CARD})(?: from column (\d))?", names):
            if column:
                self._reveal(code, column)
            self._move(code, "home")

    def _finish(self):
        self.up, self.home, self.pack, self.turned = [[] for _ in range(7)], [13] * 4, [], 0

    # The stock

    def _turn(self):
        size = len(self.pack)
        self.turned = 0 if self.turned == size else min(self.turned + self.draw, size)

    def _turn_to(self, code, turns, under):
        for _ in range(int(turns or 1)):
            self._turn()
        self._learn_top(code)
        self._learn_under(under or "")

    def _forget_turns(self):
        self.turned = None  # Until the waste's top card is named.

    def _learn_top(self, code):
        card = CARDS_BY_CODE.get(code)
        if self.turned is None:
            self.turned = self.pack.index(card) + 1 if card else 0
        elif card:
            self.pack[self.turned - 1] = card

    def _learn_under(self, names):
        for depth, card in enumerate(cards_in(names), 2):
            self.pack[self.turned - depth] = card

    def _learn_passed(self, names):
        gaps = [index for index, card in enumerate(self.pack) if card is None]
        for index, card in zip(gaps, cards_in(names), strict=False):
            self.pack[index] = card

    # Answers to questions

    def _lose_track(self):
        self.lost_track = True

    def _learn_ends(self, names):
        names = re.sub(r"(\d) empty", lambda row: ", ".join(["empty"] * int(row[1])), names)
        for up, name in zip(self.up, names.split(", "), strict=True):
            up[-1:] = cards_in(name)

    def _learn_column(self, number, hidden, names):
        self.hidden[int(number) - 1], self.up[int(number) - 1] = int(hidden or 0), cards_in(names)

    def _learn_empty(self, number):
        if self.lost_track:
            self._learn_column(number, 0, "")

    def _learn_home(self, names):
        ranks = {card.suit: card.rank for card in cards_in(names or "")}
        self.home = [ranks.get(suit, 0) for suit in range(4)]

    def _learn_stock(self, count):
        self._stock_count = int(count or 0)

    def _learn_waste(self, count):
        """Cards that have come back to the waste lie on top of it."""
        back = int(count) + self._stock_count - len(self.pack)
        self.pack[self.turned : self.turned] = [None] * back
        self.turned = int(count)
