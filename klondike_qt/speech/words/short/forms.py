"""What short lines are made from."""

from collections.abc import Sequence

from klondike_qt.engine import Card, Pile
from klondike_qt.play.planning import Kind
from klondike_qt.text import translate

from ..wording import Wording, indices, sentence

BRAILLE_CELLS = 40  # The commonest length of a braille display.


def place(pile: Pile) -> str:
    if pile.is_column:
        return translate("Braille", "c{column}", "Short for a column").format(column=int(pile))
    if pile.is_foundation:
        return translate("Braille", "home", "The foundations, in at most four letters")
    return translate("Braille", "w", "Short for the waste")


def kind(words: Wording, wanted: Kind) -> str:
    if wanted.is_red:
        text = translate("Braille", "r{rank}", "Short for a red card of this rank: r7")
    else:
        text = translate("Braille", "b{rank}", "Short for a black card of this rank: bQ")
    return text.format(rank=indices(words.preferences)[wanted.rank - 1])


def top(words: Wording, pile: Pile, card: Card | None) -> str:
    """Such as "w 9D" or "c3 empty"."""
    if card:
        return f"{place(pile)} {words.card(card)}"
    return translate("Braille", "{pile} empty", "pile is short: c3 or w").format(pile=place(pile))


def fits(places: Sequence[Pile]) -> str:
    text = translate("Braille", "fits {places}", "places is a list such as 'home c3'")
    return text.format(places=" ".join(map(place, places))) if places else ""


def turns(count: int) -> str:
    return translate("Braille", "%n turn(s)", "Clause: of the stock", count)


def held(words: Wording, card: Card) -> str:
    text = translate("Braille", "{card} held", "Clause: the player has picked it up")
    return text.format(card=words.card(card))


def line(first: str, *extras: str) -> str:
    """A sentence with as many of the extra clauses as the display has room for."""
    clauses = [first]
    for extra in extras:
        if len(sentence(*clauses, extra)) <= BRAILLE_CELLS:
            clauses.append(extra)
    return sentence(*clauses)
