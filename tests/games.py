"""Games and positions that many tests share."""

import csv
from pathlib import Path
from typing import NamedTuple

from klondike_qt.engine import (
    Column,
    Game,
    Options,
    Position,
    legal_moves,
    parse_card,
    parse_game,
    parse_moves,
)

DATA = Path(__file__).parent / "data"
CASES = DATA / "cases"
EVERY_RULE_SET = [
    Options(draw, passes, take_back)
    for draw in (3, 1)
    for passes in (None, 3, 1)
    for take_back in (True, False)
]


class Win(NamedTuple):
    deal: int
    draw: int
    score: int
    moves: list

    def after(self, count):
        return Game.replay(self.deal, Options(self.draw), self.moves[:count])


with (DATA / "wins.tsv").open(encoding="utf-8") as file:
    WINS = [
        Win(int(row["deal"]), int(row["draw"]), int(row["score"]), parse_moves(row["moves"]))
        for row in csv.DictReader(file, delimiter="\t")
    ]
SHORTEST_WIN = min(WINS, key=lambda win: len(win.moves))


def cards(text):
    return tuple(map(parse_card, text.split()))


def table(*columns, stock="", waste="", foundations=(0, 0, 0, 0), **options):
    """A position from columns written "face down / face up". It need not hold 52 cards."""
    parts = [text.rpartition("/") for text in (*columns, *[""] * (7 - len(columns)))]
    built = tuple(Column(cards(down), cards(up)) for down, _, up in parts)
    return Position(Options(**options), built, cards(stock), cards(waste), foundations)


def wander(game, random, count):
    """The game after up to `count` random legal moves."""
    for _ in range(count):
        if moves := legal_moves(game.position):
            game = game.play(random.choice(moves))
    return game


def stored_game(name):
    return parse_game((CASES / f"{name}.klondike").read_text(encoding="utf-8"))
