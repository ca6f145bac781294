"""Names of the piles, in the forms that sentences need, and what is said of stock and waste."""

from collections.abc import Sequence

from klondike_qt.engine import KING, Card, Pile, Position
from klondike_qt.grammar import Name
from klondike_qt.text import Text, translate

from .wording import Wording, kind_name, one_of

_FOUNDATIONS = (
    Text("Name", "Clubs foundation", "Name of a pile; may have forms"),
    Text("Name", "Diamonds foundation", "Name of a pile; may have forms"),
    Text("Name", "Hearts foundation", "Name of a pile; may have forms"),
    Text("Name", "Spades foundation", "Name of a pile; may have forms"),
)


def pile_name(pile: Pile) -> Name:
    """The pile's name as a label, with any other forms that the language gives it."""
    return Name.parse(_pile_entry(pile))


def _pile_entry(pile: Pile) -> str:
    if pile.is_column:
        text = translate("Name", "Column {column}", "Name of a pile; may have forms")
        return text.format(column=int(pile))
    if pile.is_foundation:
        return str(_FOUNDATIONS[pile.suit])
    if pile is Pile.STOCK:
        return translate("Name", "Stock", "The pile that cards are turned from; may have forms")
    return translate("Name", "Waste", "The pile that turned cards lie on; may have forms")


def origin(pile: Pile) -> str:
    """Where a card comes from. The preposition is part of it, as it may merge with an article."""
    if pile.is_column:
        text = translate("Pile", "from column {column}", "Fills {origin}: where a card comes from")
    elif pile.is_foundation:
        text = translate("Pile", "from the foundation", "Fills {origin}: where a card comes from")
    else:
        text = translate("Pile", "from the waste", "Fills {origin}: where a card comes from")
    return text.format(column=int(pile))


def destination(pile: Pile) -> str:
    if pile.is_column:
        text = translate("Pile", "to column {column}", "Fills {destination}: where a card goes")
    elif pile.is_foundation:
        text = translate("Pile", "to the foundation", "Fills {destination}: 'auf den Zielstapel'")
    else:
        text = translate("Pile", "to the waste", "Fills {destination}: where a card goes")
    return text.format(column=int(pile))


def fits(places: Sequence[Pile], by_number: bool) -> str:
    """The clause "fits the foundation or column 5", or nothing if there is no place."""
    if not places:
        return ""
    names = (_place(pile, by_number) for pile in places)
    text = translate("Pile", "fits {places}", "Clause about a card; it must suit either gender")
    return text.format(places=one_of(names))


def _place(pile: Pile, by_number: bool) -> str:
    if pile.is_foundation:
        return translate("Pile", "the foundation", "Fills 'fits {places}'; add any preposition")
    if not by_number:
        text = translate("Pile", "column {column}", "Fills 'fits {places}'; add any preposition")
    else:
        text = translate("Pile", "{column}", "Fills 'fits {places}': a column by its number alone")
    return text.format(column=int(pile))


def face_down_count(count: int) -> str:
    """A clause, or nothing for none."""
    text = translate("Pile", "%n hidden", "Clause: n cards lie face down in this column", count)
    return text if count else ""


def run_from(words: Wording, card: Card) -> str:
    text = translate("Pile", "run from {other}", "Clause; other is the deepest face-up card")
    return text.format(other=words.card(card))


def run_from_kind(card: Card) -> str:
    """Such as "red jack's run". A king's colour does not decide where it can go."""
    if card.rank == KING:
        return translate("Pile", "king's run", "Clause: the deepest face-up card is a king")
    text = translate("Pile", "{kind}'s run", "Clause: a run that starts at kind; not its length")
    return text.format(kind=kind_name(card.rank, card.is_red))


def empty_column(words: Wording, pile: Pile) -> str:
    if words.short:
        text = translate("Braille", "c{column} empty.", "For braille; c is short for column")
    else:
        text = translate("Move", "Column {column} empty.", "It has no cards")
    return text.format(column=int(pile))


def waste_top(words: Wording, position: Position) -> str:
    if card := position.top(Pile.WASTE):
        return translate("Move", "Waste: {card}.", "Its top card").format(card=words.card(card))
    return translate("Move", "Waste empty.", "It has no cards")


def has_seen_the_stock(position: Position) -> bool:
    """Once all of it has been turned, the covered waste cards are no news."""
    return position.pass_number > 1 or not position.stock


def under_the_top(words: Wording, position: Position, whole_waste: bool = False) -> str:
    under = (position.waste if whole_waste else position.fan)[:-1][::-1]
    text = translate("Move", "Under it {cards}.", "The waste cards that show under the top one")
    return text.format(cards=words.cards(under)) if under else ""


def over(names: str) -> str:
    """The clause that follows the waste's top card, or nothing if it lies alone."""
    text = translate("Pile", "over {cards}", "Clause: it covers these cards now; not where it fits")
    return text.format(cards=names) if names else ""


def stock_count(position: Position) -> str:
    if position.stock:
        return translate("Ask", "Stock: %n card(s).", "Cards left in it", len(position.stock))
    return translate("Ask", "The stock is empty.", "It has no cards")


def passes_left(position: Position) -> str:
    """Nothing if the passes are unlimited."""
    left = position.recycles_left
    if left is None:
        return ""
    if left == 0:
        return translate("Move", "Last pass.", "The stock cannot be refilled again")
    return translate("Move", "%n pass(es) left after this one.", "Through the stock", left)
