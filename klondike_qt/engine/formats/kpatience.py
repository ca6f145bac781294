"""Reads a KPatience save with its moves.

A save lists states. The first lays out the deal, and each later one says which cards lie somewhere
new. It does not say which moves were made, so this finds legal moves that have the same result.
"""

import re
from contextlib import suppress
from typing import NamedTuple
from xml.parsers import expat

from klondike_qt.engine.cards import COLUMNS, TURN, Card, Move, Pile, Suit
from klondike_qt.engine.deal_ids import PROGRAM_NAMES, DealId, DealSource
from klondike_qt.engine.deals import layout_key
from klondike_qt.engine.game import Game
from klondike_qt.engine.position import DRAWS, Options, Position
from klondike_qt.engine.rules import can_turn, play, refusal

from .deal_names import parse_deal
from .errors import NotationError, Problem
from .layouts import STOCK_SIZE, deal_of_piles

_PROGRAM = PROGRAM_NAMES[DealSource.KPATIENCE]
_NESTING = ("kpat-game", "state", "move", "card")
_RANKS = "ace two three four five six seven eight nine ten jack queen king"
_CARDS = {
    (name, suit.name.lower()): Card.of(rank, suit)
    for rank, name in enumerate(_RANKS.split(), 1)
    for suit in Suit
}
# Any suit may take any of KPatience's foundations, so here all four count as one.
_PILES = {
    "talon": Pile.STOCK,
    "pile": Pile.WASTE,
    **{f"play{column - 1}": column for column in COLUMNS},
    **{f"target{index}": Pile.CLUBS for index in range(len(Suit))},
}


class _Change(NamedTuple):
    """Cards that now lie in a pile, from this place in it upwards."""

    pile: Pile
    place: int
    cards: list[Card]


class _Save:
    """The parts of the XML that matter: its root's attributes, and the states up to the current."""

    def __init__(self, xml: str) -> None:
        self.attributes: dict[str, str] = {}
        self.states: list[list[_Change]] = []
        self._current: int | None = None
        self._depth = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        try:
            parser.Parse(xml, True)
        except expat.ExpatError:
            raise _damaged() from None
        self.states = self.states[: self._current]

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if self._depth == len(_NESTING):
            raise NotationError(Problem.TOO_DEEP, number=len(_NESTING), program=_PROGRAM)
        if name != _NESTING[self._depth]:
            raise _damaged()
        self._depth += 1
        match name:
            case "kpat-game":
                self.attributes = attributes
                if (game := attributes.get("game-type", "?")) != "klondike":
                    raise NotationError(Problem.OTHER_GAME, game)
            case "state":
                self.states.append([])
                if attributes.get("current") == "true" and self._current is None:
                    self._current = len(self.states)
            case "move":
                pile, place = attributes.get("pile"), attributes.get("position", "")
                if pile not in _PILES or not re.fullmatch("[0-9]{1,2}", place):
                    raise _damaged()
                self.states[-1].append(_Change(_PILES[pile], int(place), []))
            case "card":
                words = attributes.get("rank", "?"), attributes.get("suit", "?")
                if words not in _CARDS:
                    unknown = "?" in "".join(words)
                    problem = Problem.UNKNOWN_CARD if unknown else Problem.CARD
                    raise NotationError(problem, " of ".join(words))
                self.states[-1][-1].cards.append(_CARDS[words])

    def _end(self, name: str) -> None:
        self._depth -= 1


def read(text: str) -> Game | None:
    """The game of the save in the text, if it has one."""
    text = re.sub(r"- *+\n\s*+", "-", text)  # Mail may break a line after a hyphen.
    start, end = text.find("<kpat-game"), text.rfind("</kpat-game>")
    if start < 0:
        if "<!DOCTYPE kpat>" in text:
            raise NotationError(Problem.LEGACY_SAVE)
        return None
    if text.count("<kpat-game") > 1:
        raise NotationError(Problem.SEVERAL_DEALS)
    # Only the root element is parsed. No entity can be declared inside it, so none is expanded.
    save = _Save(text[start : end + len("</kpat-game>") if end > start else None])
    draws = {str(draw): draw for draw in DRAWS}
    draw = draws.get(save.attributes.get("game-type-options", "3"))
    if draw is None or not save.states:
        raise _damaged()
    piles: dict[Pile, list[Card]] = {pile: [] for pile in _PILES.values()}
    for pile, place, cards in save.states[0]:
        piles[pile][place:place] = cards
    game = Game.new(_deal(piles, save.attributes.get("deal-number", "")), Options(draw))
    for number, changes in enumerate(save.states[1:], 1):
        if changes:
            _rearrange(piles, changes)
            game = game.play(*_moves_to(piles, changes, game.position, number))
    return game


def _deal(piles: dict[Pile, list[Card]], number: str) -> DealId:
    """The deal goes by KPatience's number for it, if that number does give these cards."""
    if piles[Pile.WASTE] or piles[Pile.CLUBS]:
        raise NotationError(Problem.NOT_AN_OPENING)
    layout = deal_of_piles([piles[column] for column in COLUMNS], piles[Pile.STOCK][::-1])
    with suppress(NotationError):
        numbered = parse_deal(f"{DealSource.KPATIENCE}:{number}")
        if layout_key(numbered) == layout_key(layout):
            return numbered
    return layout


def _rearrange(piles: dict[Pile, list[Card]], changes: list[_Change]) -> None:
    moved = {card for change in changes for card in change.cards}
    for cards in piles.values():
        cards[:] = [card for card in cards if card not in moved]
    for pile, place, cards in sorted(changes, key=lambda change: change.place):
        piles[pile][place:place] = cards


def _moves_to(
    piles: dict[Pile, list[Card]], changes: list[_Change], position: Position, number: int
) -> list[Move]:
    """Legal moves that lay the cards as in `piles`. One state can hold several."""
    wanted = dict.fromkeys(
        Move.to(card, change.pile)
        for change in changes
        if change.pile not in (Pile.STOCK, Pile.WASTE)
        for card in change.cards
    )
    moves: list[Move] = []
    turns = 0
    while not _lies_as(position, piles):
        if move := next((move for move in wanted if refusal(position, move) is None), None):
            del wanted[move]
        elif turns <= STOCK_SIZE and can_turn(position):
            move, turns = TURN, turns + 1
        else:
            raise NotationError(Problem.IMPOSSIBLE_STEP, number=number)
        moves.append(move)
        position = play(position, move)
    return moves


def _lies_as(position: Position, piles: dict[Pile, list[Card]]) -> bool:
    return (
        list(position.waste) == piles[Pile.WASTE]
        and list(position.stock) == piles[Pile.STOCK][::-1]
        and all(
            [*down, *up] == piles[pile]
            for pile, (down, up) in zip(COLUMNS, position.columns, strict=True)
        )
    )


def _damaged() -> NotationError:
    return NotationError(Problem.DAMAGED, program=_PROGRAM)
