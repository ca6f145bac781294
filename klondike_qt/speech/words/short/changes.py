"""Short lines about moves that have been made or undone."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from klondike_qt.engine import TURN, Card, Move, Pile, Position, play, turned_up
from klondike_qt.play import events as ev
from klondike_qt.play.planning import places_for
from klondike_qt.text import translate

from ..piles import has_seen_the_stock
from ..wording import Wording, sentence
from . import forms


def moved(words: Wording, before: Position, move: Move) -> str:
    """Such as "9D to c2, new 3H c5."."""
    card, target = move
    source = before.pile_of(card) if card else None
    if card is None or source is None:
        return turned(words, before, 1)
    after = play(before, move)
    if target.is_foundation:
        went = _home(words, [card])
    else:
        text = translate("Braille", "{card} to {pile}", "A move that was made; pile is like c3")
        went = text.format(card=words.card(card), pile=forms.place(target))
    shown = after.top(source)
    is_new = source is Pile.WASTE or shown in turned_up(before, after)
    fits = forms.fits(places_for(after, shown)) if shown and is_new and words.says_fits else ""
    return forms.line(went, _left(words, before, after, source), fits)


def sent_up(words: Wording, event: ev.SentUp) -> str:
    cards = [move.card for move in event.moves if move.card]
    positions = list(accumulate(event.moves, play, initial=event.before))
    sources = dict.fromkeys(map(Position.pile_of, positions, cards))
    left = (_left(words, event.before, positions[-1], source) for source in sources if source)
    return sentence(_home(words, cards), *left)


def _home(words: Wording, cards: Sequence[Card]) -> str:
    text = translate("Braille", "{cards} home", "They went to the foundations")
    return text.format(cards=words.cards(cards))


def _left(words: Wording, before: Position, after: Position, source: Pile) -> str:
    """What a pile shows, now that cards have left it."""
    card = after.top(source)
    if source.is_foundation:
        return ""
    if card is None or source is Pile.WASTE:
        return forms.top(words, source, card)
    if card in turned_up(before, after):
        text = translate("Braille", "new {card} {pile}", "It was face down there. Three letters")
    else:
        text = translate("Braille", "end {card} {pile}", "It is now last there. Three letters")
    return text.format(card=words.card(card), pile=forms.place(source))


def turned(words: Wording, before: Position, turns: int, sought: bool = False) -> str:
    """Such as "9D over 3H 9C."."""
    *_, after = accumulate([TURN] * turns, play, initial=before)
    passes = ""
    if after.pass_number > before.pass_number and after.options.passes:
        text = translate("Braille", "pass {number} of {total}", "Clause: through the stock")
        passes = text.format(number=after.pass_number, total=after.options.passes)
    if not after.waste:
        return forms.line(translate("Braille", "Stock refilled", "From the waste"), passes)
    top, *under = after.fan[::-1]
    cards: str = words.card(top)
    # Old cards under a sought one would push its place off a short display.
    if under and not (words.brief or (sought and has_seen_the_stock(before))):
        text = translate("Braille", "{card} over {cards}", "The waste's top card, and those below")
        cards = text.format(card=cards, cards=words.cards(under))
    return forms.line(
        cards,
        forms.fits(places_for(after, top)) if sought or words.says_fits else "",
        passes,
        "" if after.stock else translate("Braille", "stock 0", "Clause: the stock is now empty"),
        forms.turns(turns) if sought else "",
    )


def undid(words: Wording, now: Position, moves: Sequence[Move]) -> Iterator[str]:
    if not any(move.card for move in moves):
        undone = translate("Braille", "Undone", "Turns of the stock; the waste's card follows")
        waste = forms.top(words, Pile.WASTE, now.top(Pile.WASTE))
        yield sentence(undone, waste, forms.turns(len(moves)) if moves[1:] else "")
    else:
        steps = list(zip(accumulate(moves, play, initial=now), moves, strict=False))
        yield from (_taken_back(words, *step) for step in reversed(steps))


def _taken_back(words: Wording, before: Position, move: Move) -> str:
    source = before.pile_of(move.card) if move.card else None
    assert move.card is not None and source is not None
    back = translate("Braille", "{card} back {pile}", "After undo; pile is like c3, w or home")
    down = translate("Braille", "{card} down", "Clause after undo: it lies face down again")
    return sentence(
        back.format(card=words.card(move.card), pile=forms.place(source)),
        *(down.format(card=words.card(card)) for card in turned_up(before, play(before, move))),
    )
