"""Sentences about moves: made, undone, refused and suggested.

`heard` is the spot whose name a screen reader has just spoken, because the focus landed on it.
What that name told is left out.
"""

from collections.abc import Iterator

from klondike_qt.engine import Card, Move, Pile, Position, Refusal, play, turned_up
from klondike_qt.play import commands
from klondike_qt.play import events as ev
from klondike_qt.play.cursor import Spot
from klondike_qt.text import Text, translate

from .wording import Wording, kind_name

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
                               "It can only lie on such a card; kind is e.g. 'black 10'"),
}
# fmt: on


def refusal(words: Wording, move: Move, reason: Refusal, position: Position | None) -> str:
    fields: dict[str, object] = {"key": words.key(commands.NEW)}
    if card := move.card:
        fields["card"] = words.card(card)
        if reason is Refusal.DOES_NOT_FIT:
            fields["kind"] = kind_name(card.rank + 1, not card.is_red)
        if reason is Refusal.NOT_NEXT_ON_FOUNDATION:
            if position is None:
                return translate("Refusal", "Its foundation is not ready for it.", "About a card")
            fields["other"] = words.card(Card.of(position.foundations[card.suit] + 1, card.suit))
    return str(_REFUSALS[reason]).format(**fields)


def proposal(words: Wording, position: Position, move: Move) -> str:
    """A move that could be made."""
    card, target = move
    source = position.pile_of(card) if card else None
    if card is None or source is None:
        if position.stock:
            return translate("Move", "Turn the stock.", "A possible move: draw cards")
        return translate("Move", "Refill the stock.", "A possible move: turn the waste over")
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
    return text.format(card=words.card(card), source=int(source), column=int(target))


def moved(words: Wording, event: ev.Moved, heard: Spot | None) -> Iterator[str]:
    before, (card, target), instead_of = event.before, event.move, event.instead_of
    after = play(before, event.move)
    if card is None:
        yield from _turned(words, before, after, heard)
        return
    under = before.top(target)
    if heard and heard.card == card:
        if target.is_column and under:
            text = translate("Move", "On {target}.", "Follows the name of the card that was moved")
        else:
            text = translate("Move", "Moved.", "Follows the name of the card and its new place")
    elif target.is_foundation:
        text = translate("Move", "{card} to foundation.", "A move that was made")
    elif under is None:
        text = translate("Move", "{card} to column {column}.", "A move that was made")
    elif words.brief:
        text = translate("Move", "{card} on {target}.", "A card was moved onto another")
    else:
        text = translate("Move", "{card} on {target}, column {column}.", "Moved onto another card")
    yield text.format(
        card=words.card(card), target=words.card(under) if under else "", column=int(target)
    )
    if instead_of:
        yield translate("Move", "It fits; the held card did not.", "Another card moved instead")
    yield from _uncovered(words, before, after, before.pile_of(card), heard)


def _uncovered(
    words: Wording, before: Position, after: Position, source: Pile | None, heard: Spot | None
) -> Iterator[str]:
    if source is None or source.is_foundation:
        return
    top = after.top(source)
    if heard and (heard.card == top if top else heard.pile is source):
        return
    if source is Pile.WASTE:
        yield waste_top(words, after)
    elif top is None:
        yield empty_column(source)
    elif turned_up(before, after):
        yield _turned_up(words, top)
    elif not words.brief:
        text = translate("Move", "Uncovered {card}.", "A face-up card is now its column's last")
        yield text.format(card=words.card(top))


def _turned_up(words: Wording, card: Card) -> str:
    text = translate("Move", "Turned up {card}.", "A face-down card has become face up")
    return text.format(card=words.card(card))


def empty_column(pile: Pile) -> str:
    return translate("Move", "Column {column} is empty.", "It has no cards").format(
        column=int(pile)
    )


def waste_top(words: Wording, position: Position) -> str:
    if card := position.top(Pile.WASTE):
        return translate("Move", "Waste: {card}.", "Its top card").format(card=words.card(card))
    return translate("Move", "The waste is empty.", "It has no cards")


def under_the_top(words: Wording, position: Position) -> str:
    under = position.fan[-2::-1] if len(position.fan) > 1 else ()
    text = translate("Move", "Under it {cards}.", "The waste cards that show under the top one")
    return text.format(cards=words.cards(under)) if under else ""


def passes_left(position: Position) -> str:
    left = position.recycles_left
    if left is None:
        return ""
    if left == 0:
        return translate("Move", "Last pass.", "The stock cannot be refilled again")
    return translate("Move", "%n pass(es) left after this one.", "Through the stock", left)


def _turned(words: Wording, before: Position, after: Position, heard: Spot | None) -> Iterator[str]:
    if not before.stock:
        yield translate("Move", "Stock refilled.", "The waste has become the stock again")
        yield passes_left(after)
        return
    if not (heard and heard.pile is Pile.WASTE):
        text = translate("Move", "{card}.", "The card turned from the stock")
        yield text.format(card=words.card(after.waste[-1]))
    if not words.brief:
        yield under_the_top(words, after)
    if not after.stock:
        yield translate("Move", "End of stock.", "Its last card has been turned")


def sent_up(words: Wording, event: ev.SentUp, heard: Spot | None) -> Iterator[str]:
    cards = [move.card for move in event.moves if move.card]
    if event.finishing:
        yield translate("Move", "%n card(s) sent up.", "To the foundations", len(cards))
        return
    after = event.before
    for move in event.moves:
        after = play(after, move)
    text = translate("Move", "Sent up {cards}.", "To the foundations; cards is a list of names")
    yield text.format(cards=words.cards(cards))
    for source in dict.fromkeys(filter(None, map(event.before.pile_of, cards))):
        top = after.top(source)
        if top and top in turned_up(event.before, after):
            if not (heard and heard.card == top):
                yield _turned_up(words, top)
        elif top is None or source is Pile.WASTE:
            yield from _uncovered(words, event.before, after, source, heard)


def undid(words: Wording, event: ev.Undid, now: Position, heard: Spot | None) -> Iterator[str]:
    card = event.moves[0].card
    pile = now.pile_of(card) if card else None
    if len(event.moves) > 1:
        yield translate("Move", "Undone: %n move(s).", "After undo", len(event.moves))
    elif card is None or pile is None:
        yield translate("Move", "Undone: stock turn.", "After undo")
        if not (heard and heard.pile is Pile.WASTE):
            yield waste_top(words, now)
    elif heard and heard.card == card:
        yield translate("Move", "Undone.", "Follows the name of the card that came back")
    else:
        if pile.is_column:
            text = translate("Move", "Undone: {card} back to column {column}.", "After undo")
        elif pile.is_foundation:
            text = translate("Move", "Undone: {card} back to the foundation.", "After undo")
        else:
            text = translate("Move", "Undone: {card} back to the waste.", "After undo")
        yield text.format(card=words.card(card), column=int(pile))
