"""Sentences about moves that have not been made: refused ones and possible ones."""

from klondike_qt.engine import Card, Move, Pile, Position, Refusal
from klondike_qt.play import commands
from klondike_qt.play.planning import Gain, Kind, Stop, effect_of, places_for
from klondike_qt.text import Text, translate

from . import piles
from .short import moves as short
from .wording import Medium, Wording, kind_name, sentence

# fmt: off
_REFUSALS = {
    Refusal.GAME_WON: Text("Refusal", "The game is won. {key} deals again.", "key is a key's name"),
    Refusal.NOTHING_TO_TURN: Text("Refusal", "The stock and the waste are empty.", "Cannot turn"),
    Refusal.NO_PASS_LEFT: Text("Refusal", "No pass through the stock is left.", "Cannot turn"),
    Refusal.FACE_DOWN: Text("Refusal", "That card is not face up.", "Cannot move it"),
    Refusal.COVERED: Text("Refusal", "{card} is covered.", "Another card lies on it"),
    Refusal.ALREADY_THERE: Text("Refusal", "{card} is already there.", "Cannot move it there"),
    Refusal.NO_TAKE_BACK: Text("Refusal", "Cards stay on the foundations in this game.", "A rule"),
    Refusal.NOT_A_TARGET: Text("Refusal", "Cards cannot go on the stock or the waste.", "A rule"),
    Refusal.NOT_NEXT_ON_FOUNDATION: Text("Refusal", "That foundation needs {other} first.",
                                         "other is the next card for it"),
    Refusal.SPACE_NEEDS_KING: Text("Refusal", "An empty column takes only a king.", "A rule"),
    Refusal.KING_NEEDS_SPACE: Text("Refusal", "A king needs an empty column.", "A rule"),
    Refusal.DOES_NOT_FIT: Text("Refusal", "{card} needs a {kind}.",
                               "It can only lie on such a card; a form can bring the article"),
}
_GAINS = {
    Gain.TURNS_UP: Text("Plan", "turns up a card", "Clause after a possible move: what it gains"),
    Gain.EMPTIES_COLUMN: Text("Plan", "empties the column", "Clause after a possible move"),
    Gain.FREES: Text("Plan", "frees {card}", "Clause after a possible move; card can then go up"),
    Gain.MAKES_PLACE: Text("Plan", "makes a place for {card}", "Clause after a possible move"),
}
# fmt: on


def refusal(words: Wording, move: Move, reason: Refusal, position: Position | None) -> str:
    fields: dict[str, object] = {"key": words.key(commands.NEW)}
    if card := move.card:
        fields["card"] = words.card(card)
        if reason is Refusal.DOES_NOT_FIT:
            fields["kind"] = kind_name(*Kind.needed_by(card))
        if reason is Refusal.NOT_NEXT_ON_FOUNDATION:
            if position is None:
                return translate("Refusal", "Its foundation is not ready for it.", "About a card")
            fields["other"] = words.card(Card.of(position.foundations[card.suit] + 1, card.suit))
    return str(_REFUSALS[reason]).format(**fields)


def proposal(words: Wording, position: Position, move: Move) -> str:
    """A move that could be made, in full, as a hint or a switch offers it."""
    card, target = move
    source = position.pile_of(card) if card else None
    if card is None or source is None:
        if position.stock:
            return translate("Move", "Turn the stock.", "A possible move: draw cards")
        return translate("Move", "Refill the stock.", "A possible move: turn the waste over")
    if words.medium is Medium.SCREEN:
        return _by_its_cards(words, position, card, target)
    if source.is_foundation:
        text = translate("Move", "{card} from the foundation to column {column}.", "Possible move")
    elif source.is_column and target.is_column:
        text = translate("Move", "{card} from column {source} to column {column}.", "Possible move")
    elif source.is_column:
        text = translate("Move", "{card} from column {source} to the foundation.", "Possible move")
    elif target.is_column:
        text = translate("Move", "{card} from the waste to column {column}.", "Possible move")
    else:
        text = translate("Move", "{card} from the waste to the foundation.", "Possible move")
    run = words.run(position.run_from(card))
    return text.format(card=run, source=int(source), column=int(target))


def _by_its_cards(words: Wording, position: Position, card: Card, target: Pile) -> str:
    """The eye finds a card sooner than it counts columns."""
    if target.is_foundation:
        text = translate("Move", "{card} to its foundation.", "A possible move, in writing")
    elif under := position.top(target):
        text = translate("Move", "{card} onto {other}.", "A possible move; other is a card")
        return text.format(card=words.card(card), other=words.card(under))
    else:
        text = translate("Move", "{card} to an empty column.", "A possible move, in writing")
    return text.format(card=words.card(card))


def option(words: Wording, position: Position, move: Move) -> str:
    """One of several possible moves, in short and with what it gains."""
    card, target = move
    source = position.pile_of(card) if card else None
    if card is None or source is None:
        return proposal(words, position, move)
    if words.short:
        return short.option(words, position, move)
    if words.brief and words.medium is not Medium.SCREEN:
        return sentence(_short_move(words, card, target))
    if source.is_column and target.is_column and words.bare_numbers:
        text = translate(
            "Plan", "{source} to {column}", "Clause: from one column's number to another"
        )
        way = text.format(source=int(source), column=int(target))
    else:
        text = translate(
            "Plan", "{origin} {destination}", "Clause: 'from the waste' and 'to column 5'"
        )
        way = text.format(origin=piles.origin(source), destination=piles.destination(target))
    gain = ""
    if effect := effect_of(position, move):
        gain = str(_GAINS[effect.gain]).format(card=effect.card and words.card(effect.card))
    return sentence(words.card(card), way, gain)


def _short_move(words: Wording, card: Card, target: Pile) -> str:
    if target.is_foundation:
        text = translate(
            "Plan", "{card} home", "A possible move to the foundation, at its shortest"
        )
    else:
        text = translate("Plan", "{card} to {column}", "A possible move; column is a number")
    return text.format(card=words.card(card), column=int(target))


def stock_option(words: Wording, position: Position, stop: Stop, *more: str) -> str:
    """A card that turning can bring on top: "Jack of diamonds, 7 turns away, fits 5."."""
    if words.short:
        return short.stock_option(words, position, stop, _cost(stop), *more)
    fits = piles.fits(places_for(position, stop.card), by_number=words.bare_numbers)
    return sentence(words.card(stop.card), _distance(stop), fits, _cost(stop), *more)


def _distance(stop: Stop) -> str:
    if not stop.turns:
        return translate("Plan", "on top of the waste", "Clause after a card's name")
    return translate(
        "Plan",
        "%n turn(s) away",
        "Clause after a card's name: it is on top after n turns of the stock. Stands alone",
        stop.turns,
    )


def _cost(stop: Stop) -> str:
    text = translate("Plan", "uses a pass", "Clause: the stock must be refilled, which is limited")
    return text if stop.spends_pass else ""
