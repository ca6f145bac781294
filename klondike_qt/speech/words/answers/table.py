"""Answers about what lies where. With `open_cards` they also name the face-down cards."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from klondike_qt.engine import COLUMNS, FOUNDATIONS, Card, Pile, Position
from klondike_qt.grammar import Name
from klondike_qt.text import Text, translate

from .. import piles
from ..piles import pile_name
from ..wording import Wording, listed, sentence, utterance
from .game import passes

_PILE_AND_CARDS = Text("Ask", "{pile}: {cards}.", "A column's name and cards")
_EMPTY_PILE = Text("Ask", "{pile}: empty.", "A pile's name")
_BARE_COLUMN = Text(
    "Ask", "{column}", "Labels a column in the board's summary; add a word if numbers would meet"
)


def summary(words: Wording, position: Position, open_cards: bool) -> Iterator[str]:
    """Brief leaves out the counts of face-down cards. The word "column" is said once."""
    for pile in COLUMNS:
        yield column_in_short(words, position, pile, by_number=pile is not COLUMNS[0])
        if open_cards:
            yield _face_down_cards(words, position, pile)
    yield piles.waste_top(words, position)
    if open_cards:
        yield piles.under_the_top(words, position, whole_waste=True)
        yield piles.stock_count(position)
        yield _face_down_cards(words, position, Pile.STOCK)
    elif not words.brief:
        yield piles.stock_count(position)
    if position.cards_home or words.learning:
        yield foundations(words, position)


def column_in_short(words: Wording, position: Position, pile: Pile, by_number: bool = False) -> str:
    down, up = position.columns[pile - 1]
    if words.short:
        return _face_up_cards(words, position, pile)
    label: str = pile_name(pile)
    if by_number and words.bare_numbers:
        label = str(_BARE_COLUMN).format(column=int(pile))
    if not up:
        return str(_EMPTY_PILE).format(pile=label)
    run = piles.run_from(words, up[0]) if len(up) > 1 else ""
    hidden = "" if words.brief else piles.face_down_count(len(down))
    details = listed(filter(None, (words.card(up[-1]), run, hidden)))
    return str(_PILE_AND_CARDS).format(pile=label, cards=details)


def whole_pile(words: Wording, position: Position, pile: Pile, open_cards: bool) -> Iterator[str]:
    if pile is Pile.STOCK:
        yield piles.stock_count(position)
        yield piles.passes_left(position)
        yield _face_down_cards(words, position, Pile.STOCK) if open_cards else ""
    elif pile is Pile.WASTE:
        yield piles.waste_top(words, position)
        yield piles.under_the_top(words, position, whole_waste=open_cards)
    else:
        yield _face_up_cards(words, position, pile)
        yield _face_down_cards(words, position, pile) if open_cards else ""


def _face_up_cards(words: Wording, position: Position, pile: Pile) -> str:
    up, hidden = position.face_up(pile), len(position.face_down(pile))
    if not up and pile.is_column:
        return piles.empty_column(words, pile)
    if not up:
        return str(_EMPTY_PILE).format(pile=pile_name(pile))
    if pile.is_column and words.short:
        return _braille_column(words, position, pile)
    if pile.is_foundation:
        text = translate("Ask", "{pile}: up to {card}.", "A foundation's name and top card")
    elif hidden:
        text = translate("Ask", "{pile}: %n hidden, then {cards}.", "n lie face down", hidden)
    else:
        text = str(_PILE_AND_CARDS)
    return text.format(pile=pile_name(pile), card=words.card(up[-1]), cards=words.cards(up))


def _braille_column(words: Wording, position: Position, pile: Pile) -> str:
    down, up = position.columns[pile - 1]
    if down:
        text = translate(
            "Braille", "c{column} %ndn {cards}.", "For braille: column, n face down", len(down)
        )
    else:
        text = translate("Braille", "c{column} {cards}.", "For braille; c is short for column")
    return text.format(column=int(pile), cards=words.cards(up))


def _face_down_cards(words: Wording, position: Position, pile: Pile) -> str:
    text = translate(
        "Ask", "Face down, next first: {cards}.", "Open cards: in the order that they will turn up"
    )
    cards = position.stock if pile is Pile.STOCK else position.face_down(pile)[::-1]
    if cards and pile is Pile.STOCK and position.options.draw > 1:
        text = translate(
            "Ask", "Turn by turn, top card last: {turns}", "The stock's cards, three to a sentence"
        )
        return text.format(turns=_in_turns(words, cards, position.options.draw))
    return text.format(cards=words.cards(cards)) if cards else ""


def _in_turns(words: Wording, cards: Sequence[Card], draw: int) -> str:
    """A sentence for each turn, so that the ear gets a pause and stepping gets an item."""
    turns = (cards[start : start + draw] for start in range(0, len(cards), draw))
    return utterance((sentence(words.cards(turn)) for turn in turns), capitals=not words.short)


def stock_and_waste(words: Wording, position: Position, open_cards: bool) -> Iterator[str]:
    yield piles.stock_count(position)
    yield _face_down_cards(words, position, Pile.STOCK) if open_cards else ""
    yield translate("Ask", "Waste: %n card(s).", "Cards in it", len(position.waste))
    if open_cards and position.waste:
        text = translate("Ask", "From the top: {cards}.", "Open cards: all of the waste")
        yield text.format(cards=words.cards(position.waste[::-1]))
    yield passes(position)


def foundations(words: Wording, position: Position) -> str:
    if tops := [card for card in map(position.top, FOUNDATIONS) if card]:
        text = translate("Ask", "Foundations: {cards}.", "Their top cards")
        return text.format(cards=words.all_cards(tops))
    return translate("Ask", "The foundations are empty.", "They have no cards")


def playable(words: Wording, position: Position) -> Iterator[str]:
    """The player has asked for the columns, so they need no heading."""
    yield column_ends(words, position) if words.learning else sentence(_ends(words, position))
    yield piles.waste_top(words, position)


def playable_items(words: Wording, position: Position) -> Iterator[str]:
    """One at a time, each card needs its column's number."""
    for pile in COLUMNS:
        if card := position.top(pile):
            yield str(_PILE_AND_CARDS).format(pile=pile_name(pile), cards=words.card(card))
        else:
            yield piles.empty_column(words, pile)
    yield piles.waste_top(words, position)


def pile_items(words: Wording, position: Position, pile: Pile) -> Iterator[str]:
    """A column's cards, from the deepest."""
    yield sentence(pile_name(pile), piles.face_down_count(len(position.face_down(pile))))
    yield from (sentence(words.card(card)) for card in position.face_up(pile))


def column_ends(words: Wording, position: Position) -> str:
    text = translate("Speech", "Columns: {cards}.", "The seven face-up cards of a new deal")
    return text.format(cards=_ends(words, position))


def _ends(words: Wording, position: Position) -> Name:
    """Empty columns keep their place in the list, so that a listener can count along."""
    names = []
    for card, row in groupby(map(position.top, COLUMNS)):
        empty = translate("Ask", "empty", "Stands for an empty column in a list of cards")
        if (count := len(list(row))) > 1:
            empty = translate("Ask", "%n empty", "In a list of cards: n columns in a row", count)
        names.append(words.card(card) if card else Name(empty))
    return Name.joined(names, listed)


def holding(words: Wording, position: Position, held: Card | None) -> str:
    """Short lines have their own ending for this."""
    text = translate("Ask", "Holding {card}.", "The player has picked it up and not put it down")
    return text.format(card=words.run(position.run_from(held))) if held and not words.short else ""
