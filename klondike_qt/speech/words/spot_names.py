"""Accessible names. Each starts with what a voice-control user would say."""

from klondike_qt.engine import Card, Pile, Position, turned_up
from klondike_qt.play import events as ev
from klondike_qt.play.cursor import Spot
from klondike_qt.text import Text, translate

from .wording import Wording, capitalised

_FOUNDATIONS = (
    Text("Name", "Clubs foundation", "Name of a pile"),
    Text("Name", "Diamonds foundation", "Name of a pile"),
    Text("Name", "Hearts foundation", "Name of a pile"),
    Text("Name", "Spades foundation", "Name of a pile"),
)


def pile_name(pile: Pile) -> str:
    if pile.is_column:
        return translate("Name", "Column {column}", "Name of a pile").format(column=int(pile))
    if pile.is_foundation:
        return str(_FOUNDATIONS[pile.suit])
    if pile is Pile.STOCK:
        return translate("Name", "Stock", "Name of the face-down pile that cards are turned from")
    return translate("Name", "Waste", "Name of the pile that turned cards lie on")


def spot_name(words: Wording, position: Position, spot: Spot, brief: bool = False) -> str:
    pile, card = spot
    if card is None:
        # The stock's name has no count: it would be spoken again at every turn.
        if pile is Pile.STOCK or position.face_up(pile):
            return pile_name(pile)
        return translate("Name", "{pile}, empty", "A pile's name").format(pile=pile_name(pile))
    if pile.is_column:
        return capitalised(_column_card(words, position, pile, card, brief or words.brief))
    if pile.is_foundation:
        name = translate("Name", "{card}, foundation", "The top card of a foundation")
    elif card == position.top(pile):
        name = translate("Name", "{card}, waste", "The top card of the waste")
    else:
        name = translate("Name", "{card}, waste, covered", "A waste card under the top one")
    return capitalised(name.format(card=words.card(card)))


def arrival_name(words: Wording, position: Position, spot: Spot, events: list[ev.Event]) -> str:
    """The name of a card that the focus lands on. After a move, the message tells the rest."""
    if not ev.changes_board(events):
        return spot_name(words, position, spot)
    starts = (event.before for event in events if isinstance(event, ev.Moved | ev.SentUp))
    before = next(starts, position)
    if spot.pile.is_column and spot.card and spot.card in turned_up(before, position):
        name = translate("Name", "{card}, turned up", "A card that has just become face up")
        return capitalised(name.format(card=words.card(spot.card)))
    return spot_name(words, position, spot, brief=True)


def _column_card(words: Wording, position: Position, pile: Pile, card: Card, brief: bool) -> str:
    down, up = position.columns[pile - 1]
    on_it = len(up) - 1 - up.index(card)
    hidden = len(down) if not brief and (card == up[0] or not on_it) else 0
    in_run = not brief and len(up) > 1
    if words.short:
        if hidden:
            name = translate("Name", "{card} c{column} %ndn", "Braille: column, face down", hidden)
        else:
            name = translate("Name", "{card} c{column}", "Braille: c is short for column")
    elif in_run and on_it and hidden:
        name = translate(
            "Name",
            "{card}, column {column}, starts the run, %n face down",
            "A column's deepest face-up card; n cards lie face down under it",
            hidden,
        )
    elif in_run and not on_it and hidden:
        name = translate(
            "Name",
            "{card}, column {column}, run from {other}, %n face down",
            "A column's last card; other is its deepest face-up card",
            hidden,
        )
    elif in_run and not on_it:
        name = translate(
            "Name",
            "{card}, column {column}, run from {other}",
            "A column's last card; other is its deepest card",
        )
    elif hidden:
        name = translate(
            "Name", "{card}, column {column}, %n face down", "n cards lie under it", hidden
        )
    else:
        name = translate("Name", "{card}, column {column}", "A card and where it is")
    return name.format(card=words.card(card), column=int(pile), other=words.card(up[0]))
