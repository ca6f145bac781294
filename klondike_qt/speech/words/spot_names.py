"""The accessible names of cards and piles. Each starts with what a voice-control user would say."""

from klondike_qt.engine import Card, Pile, Position
from klondike_qt.play import events as ev
from klondike_qt.play.cursor import Spot
from klondike_qt.play.events.asking import Jumped
from klondike_qt.text import translate

from . import piles
from .piles import pile_name
from .short import forms
from .wording import Wording, capitalised, listed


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


def arrival_name(
    words: Wording, position: Position, spot: Spot, events: list[ev.Event], held: Card | None
) -> str:
    """The name for the spot that the focus lands on because of these events."""
    if spot.card and Jumped(spot) in events and not (words.short or words.learning):
        # The player has just pressed the pile's key, and the screen reader has echoed it.
        details = _glance(position, spot.pile) if spot.pile.is_column and not words.brief else []
        return capitalised(listed([words.card(spot.card), *details]))
    name = spot_name(words, position, spot, brief=ev.changes_board(events))
    if held and words.short:
        return listed([name, forms.held(words, held)])
    if held and held == spot.card:
        return listed([name, translate("Name", "held", "Clause: this card has been picked up")])
    return name


def _glance(position: Position, pile: Pile) -> list[str]:
    """Where a run can go depends on its first card's rank and colour, and not on the suit."""
    down, up = position.columns[pile - 1]
    run = piles.run_from_kind(up[0]) if len(up) > 1 else ""
    return [clause for clause in (run, piles.face_down_count(len(down))) if clause]


def _column_card(words: Wording, position: Position, pile: Pile, card: Card, brief: bool) -> str:
    hidden = 0 if brief else _hidden_count(position, pile, card)
    if words.short and hidden:
        name = translate("Name", "{card} c{column} %ndn", "Braille: column, face down", hidden)
    elif words.short:
        name = translate("Name", "{card} c{column}", "Braille: c is short for column")
    else:
        name = translate("Name", "{card}, column {column}", "A card and where it is")
    details = [] if words.short or brief else _details(words, position, pile, card)
    return listed([name.format(card=words.card(card), column=int(pile)), *details])


def _hidden_count(position: Position, pile: Pile, card: Card) -> int:
    """Told only at the two ends of a run, which is where the focus enters a column."""
    down, up = position.columns[pile - 1]
    return len(down) if card in (up[0], up[-1]) else 0


def _details(words: Wording, position: Position, pile: Pile, card: Card) -> list[str]:
    up, hidden, run = position.face_up(pile), _hidden_count(position, pile, card), ""
    if len(up) > 1 and card == up[-1]:
        run = piles.run_from(words, up[0])
    elif len(up) > 1 and hidden:
        run = translate("Pile", "starts the run", "Clause: this is the deepest face-up card")
    return [clause for clause in (run, piles.face_down_count(hidden)) if clause]
