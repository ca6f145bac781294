"""Answers that a plan needs. They tell only of the `known` cards."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from klondike_qt.engine import ACE, COLUMNS, TURN, Card, Move, Pile, Position
from klondike_qt.grammar import Name
from klondike_qt.play import planning
from klondike_qt.play.choices import distinct_moves
from klondike_qt.play.planning import Stop
from klondike_qt.text import translate

from .. import moves, piles
from ..wording import Wording, all_of, kind_name, utterance

_MOST_UNSEEN_BY_NAME = 2
_MOST_STOCK_CARDS = 2  # Taking a card changes what turning brings up after it.


class Line(NamedTuple):
    """A line of a list, and what choosing it does: a move, turning to a stop or finding a card."""

    text: str
    choice: Move | Stop | Card


def options(words: Wording, position: Position, known: Set[Card]) -> list[Line]:
    """The useful moves of cards, then the stock's cards that fit."""
    now = [
        move
        for move in distinct_moves(position)
        if move.card and (move.card.rank != ACE or move.target.is_foundation)
    ]
    later = planning.fitting_stops(position, known)
    return [
        *(Line(moves.option(words, position, move), move) for move in now),
        *(Line(moves.stock_option(words, position, stop), stop) for stop in later),
    ]


def left_out(position: Position, known: Set[Card]) -> int:
    """How many of the stock's cards that fit are only counted in the useful moves."""
    return max(0, len(planning.fitting_stops(position, known)) - _MOST_STOCK_CARDS)


def useful(words: Wording, position: Position, known: Set[Card]) -> Iterator[str]:
    found = options(words, position, known)
    more = left_out(position, known)
    yield from (line.text for line in found[: len(found) - more])
    if more:
        yield translate("Ask", "%n more.", "Other stock cards that fit, further away", more)
    if found:
        return
    yield translate("Ask", "No seen card has a useful move.", "Answer to 'useful moves'")
    if unseen := _unseen_in_reach(position, known):
        yield from (moves.proposal(words, position, TURN), unseen)


def no_next_fit(words: Wording, position: Position, known: Set[Card]) -> Iterator[str]:
    """Why there is no card to turn to."""
    top = position.top(Pile.WASTE)
    if top and planning.places_for(position, top):
        yield moves.stock_option(words, position, planning.stops(position)[0])
        yield translate("Ask", "No other seen card in reach fits.", "In the stock and the waste")
    else:
        yield translate("Ask", "No seen card in reach fits.", "In the stock and the waste")
    yield _unseen_in_reach(position, known)


def pass_question(words: Wording, position: Position, goal: Stop) -> Iterator[str]:
    text = translate("Plan", "To reach {card}, the stock must be refilled.", "Before a question")
    yield text.format(card=words.card(goal.card))
    if later := (position.recycles_left or 1) - 1:
        yield translate("Plan", "%n pass(es) will be left after that one.", "Of the stock", later)
    else:
        yield translate("Plan", "That will be the last pass.", "Through the stock")


def _unseen_in_reach(position: Position, known: Set[Card]) -> str:
    count = sum(stop.card not in known for stop in planning.stops(position))
    return translate("Ask", "%n unseen card(s) in reach.", "In the stock", count) if count else ""


def reachable(words: Wording, position: Position, known: Set[Card]) -> Iterator[str]:
    cards = [stop.card for stop in planning.stops(position)]
    if seen := [card for card in cards if card in known]:
        text = translate("Ask", "Turning reaches {cards}.", "Stock cards that can come on top")
        yield text.format(cards=words.cards(seen))
    yield _unseen_in_reach(position, known)
    if not cards:
        yield translate("Ask", "Turning reaches no card.", "The stock is used up")


def stock_list(words: Wording, position: Position, known: Set[Card]) -> list[Line]:
    """A line for each turn that shows a known card, with the cards buried under that one."""
    stops = [stop for stop in planning.stops(position) if stop.card in known]
    lines = []
    for stop in stops:
        under = words.cards(card for card in stop.fan[:-1][::-1] if card in known)
        text = moves.stock_option(words, position, stop, piles.over(under))
        lines.append(Line(text, stop if stop.turns else stop.card))
    named = {card for stop in stops for card in stop.fan}
    rest = [card for card in (*position.waste[::-1], *position.stock) if card in known - named]
    if rest:
        text = translate("Ask", "Out of reach: {cards}.", "Turning cannot bring them on top")
        lines.append(Line(text.format(cards=words.all_cards(rest)), rest[0]))
    if lines and (unseen := _unseen_in_reach(position, known)):
        lines.append(Line(utterance([unseen, moves.proposal(words, position, TURN)]), TURN))
    return lines


def wanted(words: Wording, position: Position) -> Iterator[str]:
    kinds = [kind_name(*kind) for kind in planning.wanted_kinds(position)]
    if not all(map(position.top, COLUMNS)):
        king = translate("Ask", "any king", "Ends 'Columns take {kinds}.'; may have forms")
        kinds.append(Name.parse(king))
    if kinds:
        text = translate("Ask", "Columns take {kinds}.", "kinds is a list such as 'red 5, black 9'")
        yield text.format(kinds=Name.joined(kinds, all_of))
    if not position.cards_home:
        yield translate("Ask", "Foundations take the aces.", "All four are still empty")
    elif cards := planning.wanted_at_home(position):
        text = translate("Ask", "Foundations take {cards}.", "The next card of each suit")
        yield text.format(cards=words.all_cards(cards))


def whereabouts(
    words: Wording, position: Position, known: Set[Card], cards: Sequence[Card], named: Card | None
) -> Iterator[str]:
    """Where each card is, the nearest first. The focus's own name has told where `named` is."""
    unseen = [card for card in cards if card not in known]
    home = [card for card in cards if card.rank <= position.foundations[card.suit]]
    stops = {stop.card: stop for stop in planning.stops(position)}
    columns = {
        card: pile for pile in COLUMNS for part in position.columns[pile - 1] for card in part
    }
    in_play = [card for card in cards if card in known and card not in home]
    for card in in_play:
        if card in columns and card != named:
            yield _in_column(words, position, card, columns[card])
    yield from (moves.stock_option(words, position, stops[c]) for c in stops if c in in_play)
    if buried := [card for card in in_play if card not in columns and card not in stops]:
        text = translate("Ask", "In the stock or waste, out of reach: {cards}.", "Where they are")
        yield text.format(cards=words.all_cards(buried))
    if home := [card for card in home if card != named]:
        text = translate("Ask", "On the foundations: {cards}.", "Where these cards are")
        yield text.format(cards=words.all_cards(home))
    if len(unseen) > _MOST_UNSEEN_BY_NAME:
        yield translate("Ask", "%n card(s) not seen.", "Of those searched for", len(unseen))
    else:
        text = translate("Ask", "{card} has not been seen.", "It has never been face up")
        yield from (text.format(card=words.card(card)) for card in unseen)


def _in_column(words: Wording, position: Position, card: Card, column: Pile) -> str:
    if card in position.face_down(column):
        text = translate("Ask", "{card} is face down in column {column}.", "Where a card is")
    else:
        text = translate("Ask", "{card} is in column {column}.", "Where a card is")
    return text.format(card=words.card(card), column=int(column))
