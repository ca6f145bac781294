"""Short lines about moves that have not been made: refused, possible and suggested ones."""

from klondike_qt.engine import KING, Card, Game, Move, Position, Refusal
from klondike_qt.play.events import Hinted
from klondike_qt.play.planning import Gain, Kind, Stop, effect_of, places_for
from klondike_qt.solver.hints import Reason
from klondike_qt.text import Text, translate

from ..wording import Wording, sentence
from . import forms

# fmt: off
# Each starts with its card, which may still be held, and leaves room for saying so.
_REFUSALS = {
    Refusal.NOTHING_TO_TURN: Text("Braille", "Stock and waste empty.", "Cannot turn"),
    Refusal.NO_PASS_LEFT: Text("Braille", "No pass left.", "Cannot turn the stock"),
    Refusal.NO_TAKE_BACK: Text("Braille", "{card} must stay home.", "On its foundation: a rule"),
    Refusal.NOT_A_TARGET: Text("Braille", "{card} cannot go there.", "On the stock or the waste"),
    Refusal.NOT_NEXT_ON_FOUNDATION: Text("Braille", "{card} waits for {other}.",
                                         "other must go to the foundation first"),
    Refusal.SPACE_NEEDS_KING: Text("Braille", "{card} is not a king.", "For an empty column"),
    Refusal.KING_NEEDS_SPACE: Text("Braille", "{card} needs a space.", "An empty column"),
    Refusal.DOES_NOT_FIT: Text("Braille", "{card} needs {kind}.", "kind is short, such as r7"),
}
_TURNS_UP = Text("Braille", "flips", "Clause: it turns up a card. Unlike the word for stock turns")
_EMPTIES = Text("Braille", "empties", "Clause: the move empties its column")
_GAINS = {
    Gain.TURNS_UP: _TURNS_UP,
    Gain.EMPTIES_COLUMN: _EMPTIES,
    Gain.FREES: Text("Plan", "frees {card}", "Clause after a possible move; card can then go up"),
    Gain.MAKES_PLACE: Text("Braille", "for {card}", "Clause: the move makes a place for this card"),
}
_REASONS = {
    Reason.UNCOVERS_DEEPEST: _TURNS_UP,
    Reason.UNCOVERS: _TURNS_UP,
    Reason.EMPTIES_COLUMN: _EMPTIES,
    Reason.SAFE_UP: Text("Braille", "safe", "Clause: no other card needs this one"),
}
# fmt: on


def refusal(words: Wording, move: Move, reason: Refusal, position: Position) -> str:
    """Nothing if the ordinary sentence is short enough."""
    fields: dict[str, object] = {}
    if card := move.card:
        fields["card"] = words.card(card)
        if reason is Refusal.DOES_NOT_FIT and card.rank == KING:
            reason = Refusal.KING_NEEDS_SPACE
        elif reason is Refusal.DOES_NOT_FIT:
            fields["kind"] = forms.kind(words, Kind.needed_by(card))
        elif reason is Refusal.NOT_NEXT_ON_FOUNDATION:
            fields["other"] = words.card(Card.of(position.foundations[card.suit] + 1, card.suit))
    return str(_REFUSALS.get(reason, "")).format(**fields)


def option(words: Wording, position: Position, move: Move) -> str:
    """Such as "9D c5 to c2, flips."."""
    assert move.card is not None
    gain = ""
    if not words.brief and (effect := effect_of(position, move)):
        gain = str(_GAINS[effect.gain]).format(card=effect.card and words.card(effect.card))
    return sentence(f"{words.card(move.card)} {_way(position, move)}", gain)


def stock_option(words: Wording, position: Position, stop: Stop, *more: str) -> str:
    """Such as "7H in 2 turns, fits c7."."""
    text = translate("Braille", "{card} in %n turn(s)", "It is then on the waste", stop.turns)
    if not stop.turns:
        text = translate("Braille", "{card} on top", "Of the waste")
    fits = forms.fits(places_for(position, stop.card))
    return sentence(text.format(card=words.card(stop.card)), fits, *more)


def hint(words: Wording, game: Game, hinted: Hinted) -> str:
    """Such as "Try 9D for 8C: c5 to c2.". A card that only the solver knows of is never named."""
    given = hinted.hint
    other = words.card(given.card) if given.card and given.card in game.seen else ""
    if given.move.card is None:
        cards = other or translate("Braille", "the stock", "Fills 'Try {cards}': turn it")
        way = forms.turns(given.turns or 1)
    else:
        cards, way = words.card(given.move.card), _way(game.position, given.move)
        if other and not words.brief:
            text = translate("Braille", "{card} for {other}", "card is moved for the other's sake")
            cards = text.format(card=cards, other=other)
    if hinted.winning:
        text = translate("Braille", "Play {cards}: {way}", "A winning move; way is like 'c5 to c2'")
    else:
        text = translate("Braille", "Try {cards}: {way}", "A hint; way is like 'c5 to c2'")
    reason = "" if words.brief else str(_REASONS.get(given.reason, ""))
    return forms.line(text.format(cards=cards, way=way), reason)


def _way(position: Position, move: Move) -> str:
    source = position.pile_of(move.card) if move.card else None
    assert source is not None
    text = translate("Braille", "{source} to {target}", "Each is short, like c3, w or home")
    return text.format(source=forms.place(source), target=forms.place(move.target))
