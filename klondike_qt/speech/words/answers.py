"""Answers to the "Ask" commands. None tells of a card that has not been seen."""

from collections.abc import Iterator

from klondike_qt.engine import COLUMNS, FOUNDATIONS, Card, Game, Pile, Position, reachable_cards
from klondike_qt.play.choices import distinct_moves
from klondike_qt.play.cursor import Spot
from klondike_qt.play.session import Session
from klondike_qt.text import translate

from . import moves
from .spot_names import pile_name
from .wording import Wording, duration, utterance


def board_summary(words: Wording, position: Position) -> Iterator[str]:
    for pile, (down, up) in zip(COLUMNS, position.columns, strict=True):
        if not up:
            yield moves.empty_column(pile)
            continue
        if len(up) > 1 and down:
            text = translate(
                "Ask",
                "{column}: {other} to {card}, %n down.",
                "Column number; its run's first and last card; n face-down cards",
                len(down),
            )
        elif len(up) > 1:
            text = translate("Ask", "{column}: {other} to {card}.", "Column number and its run")
        elif down:
            text = translate("Ask", "{column}: {card}, %n down.", "n face-down cards", len(down))
        else:
            text = translate("Ask", "{column}: {card}.", "Column number and its only card")
        yield text.format(column=int(pile), card=words.card(up[-1]), other=words.card(up[0]))
    yield moves.waste_top(words, position)
    yield stock_count(position)
    yield foundations(words, position)


def board_text(words: Wording, position: Position) -> str:
    """One line a pile."""
    lines = [utterance(whole_pile(words, position, pile)) for pile in (Pile.STOCK, Pile.WASTE)]
    lines.append(foundations(words, position))
    return "\n".join(lines + [utterance(whole_pile(words, position, pile)) for pile in COLUMNS])


def whole_pile(words: Wording, position: Position, pile: Pile) -> Iterator[str]:
    up, down = position.face_up(pile), position.face_down(pile)
    if pile is Pile.STOCK:
        yield stock_count(position)
        yield moves.passes_left(position)
    elif pile is Pile.WASTE:
        yield moves.waste_top(words, position)
        yield moves.under_the_top(words, position)
    elif not up:
        yield translate("Ask", "{pile}: empty.", "A pile's name").format(pile=pile_name(pile))
    else:
        if pile.is_foundation:
            text = translate("Ask", "{pile}: up to {card}.", "A foundation's name and top card")
        elif down:
            text = translate(
                "Ask", "{pile}: %n face down, then {cards}.", "A column's cards", len(down)
            )
        else:
            text = translate("Ask", "{pile}: {cards}.", "A column's name and cards")
        yield text.format(pile=pile_name(pile), card=words.card(up[-1]), cards=words.cards(up))


def foundations(words: Wording, position: Position) -> str:
    if tops := [card for card in map(position.top, FOUNDATIONS) if card]:
        text = translate("Ask", "Foundations: {cards}.", "Their top cards")
        return text.format(cards=words.cards(tops))
    return translate("Ask", "The foundations are empty.", "They have no cards")


def stock_count(position: Position) -> str:
    if position.stock:
        return translate("Ask", "Stock: %n card(s).", "Cards left in it", len(position.stock))
    return translate("Ask", "The stock is empty.", "It has no cards")


def stock_and_waste(position: Position) -> Iterator[str]:
    yield stock_count(position)
    yield translate("Ask", "Waste: %n card(s).", "Cards in it", len(position.waste))
    yield moves.passes_left(position) or translate("Ask", "Unlimited passes.", "Through the stock")


def reachable(words: Wording, game: Game) -> Iterator[str]:
    cards = reachable_cards(game.position)
    if seen := [card for card in cards if card in game.seen]:
        text = translate("Ask", "Turning reaches {cards}.", "Stock cards that can come on top")
        yield text.format(cards=words.cards(seen))
    if unseen := len(cards) - len(seen):
        yield translate("Ask", "%n unseen card(s) in reach.", "In the stock", unseen)
    if not cards:
        yield translate("Ask", "Turning reaches no card.", "The stock is used up")


def useful(words: Wording, position: Position) -> Iterator[str]:
    found = distinct_moves(position)
    card_moves = [move for move in found if move.card]
    if not card_moves:
        yield translate("Ask", "No card has a useful move.", "Answer to 'useful moves'")
    for move in card_moves or found:
        yield moves.proposal(words, position, move)


def whereabouts(words: Wording, game: Game, card: Card, heard: Spot | None) -> str:
    position = game.position
    pile = position.pile_of(card)
    column = next((pile for pile in COLUMNS if card in position.face_down(pile)), pile)
    turns = reachable_cards(position).get(card)
    if heard and heard.card == card:
        return ""
    if card not in game.seen:
        text = translate("Ask", "{card} has not been seen.", "It has never been face up")
    elif pile and pile.is_column:
        text = translate("Ask", "{card} is in column {column}.", "Where a card is")
    elif pile and pile.is_foundation:
        text = translate("Ask", "{card} is on the foundation.", "Where a card is")
    elif column and column.is_column:
        text = translate("Ask", "{card} is face down in column {column}.", "Where a card is")
    elif turns is None:
        text = translate("Ask", "{card} is in the stock or waste, out of reach.", "Where a card is")
    elif turns:
        text = translate("Ask", "{card} is %n turn(s) of the stock away.", "Where it is", turns)
    else:
        text = translate("Ask", "{card} is on top of the waste.", "Where a card is")
    return text.format(card=words.card(card), column=int(column or 0))


def deal_number(game: Game) -> str:
    return translate("Ask", "Deal {number}.", "The number of a shuffle").format(number=game.number)


def draw(game: Game) -> str:
    if game.options.draw == 1:
        return translate("Ask", "Draw one.", "The rule in use: one card is turned at once")
    return translate("Ask", "Draw three.", "The rule in use: three cards are turned at once")


def progress(session: Session, clock: bool = True, score: bool = True) -> Iterator[str]:
    if clock:
        text = translate("Ask", "Time: {time}.", "Playing time, e.g. '3 minutes, 5 seconds'")
        yield text.format(time=duration(session.clock.read()))
    yield translate("Ask", "%n move(s).", "Made so far", session.game.step.move_count)
    if score and (points := session.game.position.score) is not None:
        yield translate("Ask", "Score {score}.", "Points so far").format(score=points)
