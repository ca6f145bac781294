"""The reason for the first move of a plan, and the tempting move that the plan passes over."""

from collections.abc import Iterator
from itertools import takewhile

from klondike_qt.engine import (
    COLUMNS,
    DECK,
    KING,
    TURN,
    Card,
    Move,
    Pile,
    Position,
    column_takes,
    goes_up,
    is_safe,
    is_take_back,
    legal_moves,
    play,
    reachable_cards,
    refusal,
    turned_up,
)
from klondike_qt.solver.hints import Caution, Hint, Reason, Restraint, explain

# A nearer reason is better than these, and the plan's goal is better than none.
_VAGUE = (Reason.KEEPS_WIN, Reason.FROM_STOCK, Reason.BUILDS_FOUNDATION, Reason.EMPTIES_COLUMN)


def teach(position: Position, moves: list[Move], previous: Position | None = None) -> Hint:
    """The hint for the first of a plan's moves. It speaks of nothing after a card is turned up.

    `previous` is the position one step earlier, of which only the face-up cards are used.
    """
    moves, goal = _up_to_new_card(position, moves)
    hint = explain(position, moves)
    if hint.reason in _VAGUE:
        if purpose := _purpose_of_take_back(position, moves):
            hint = purpose
        elif shifted := _brought_in_reach(position, moves):
            hint = hint._replace(reason=Reason.SHIFTS_STOCK, card=shifted)
        elif goal and goal != moves[0].card:
            hint = hint._replace(reason=Reason.LEADS_TO_UNCOVER, card=goal)
    return hint._replace(caution=next(_cautions(position, moves, goal, previous), None))


def _up_to_new_card(position: Position, moves: list[Move]) -> tuple[list[Move], Card | None]:
    """The moves up to the first that turns up a card, and the card that it moves."""
    for count, move in enumerate(moves, 1):
        if not any(column.down for column in position.columns):
            break
        before, position = position, play(position, move)
        if turned_up(before, position):
            return moves[:count], move.card
    return moves, None


def _purpose_of_take_back(position: Position, moves: list[Move]) -> Hint | None:
    """A take-back looks wrong, so its reason is sought in the whole plan."""
    move, *later = moves
    if move.card is None or not is_take_back(position, move):
        return None
    for card, target in takewhile(lambda each: each.card != move.card, later):
        if card and target is move.target and card.fits_on(move.card):
            return Hint(move, Reason.MAKES_PLACE, card)
        if card and card.suit == move.card.suit and card.rank < move.card.rank:
            return Hint(move, Reason.CLEARS_FOUNDATION, card)
    return None


def _stock_cards(position: Position, moves: list[Move]) -> list[Card]:
    """The cards that the moves take from the stock and waste, in order."""
    stock = {*position.stock, *position.waste}
    return list(dict.fromkeys(card for card, _ in moves if card is not None and card in stock))


def _brought_in_reach(position: Position, moves: list[Move]) -> Card | None:
    """A card of the plan that turning reaches only once the first move has taken a waste card."""
    if position.options.draw == 1 or moves[0].card != position.top(Pile.WASTE):
        return None
    gained = reachable_cards(play(position, moves[0])).keys() - reachable_cards(position).keys()
    return next((card for card in _stock_cards(position, moves) if card in gained), None)


def _cautions(
    position: Position, moves: list[Move], goal: Card | None, previous: Position | None
) -> Iterator[Caution]:
    """A caution is given when the temptation is new, so that it is not repeated in every hint."""
    top = position.top(Pile.WASTE)
    if top and moves[0] == TURN:
        if all(card != top for card, _ in moves) and (rival := _rival(position, top)):
            yield Caution(Restraint.SAVE_PLACE, top, rival)
        if missed := _put_out_of_reach(position, top, moves):
            yield Caution(Restraint.KEEP_TRIPLES, top, missed)
    for card in filter(None, map(position.top, COLUMNS)):
        is_new = previous is None or refusal(previous, Move.up(card)) is not None
        if is_new and (needer := _needer(position, card, moves)):
            yield Caution(Restraint.KEEP_DOWN, card, needer)
    if goal and moves[0].card != goal and (tempting := _uncovering_cards(position)):
        were_tempting = _uncovering_cards(previous) if previous else []
        card = tempting[0]
        if card not in were_tempting and goal not in tempting:
            yield Caution(Restraint.UNCOVER_OTHER, card, goal)


def _uncovering_cards(position: Position) -> list[Card]:
    """The cards that can move off a face-down card at once."""
    movable = {move.card for move in legal_moves(position)}
    return [up[0] for down, up in position.columns if down and up[0] in movable]


def _is_waiting(position: Position, card: Card) -> bool:
    """Whether a card has yet to find a place: it is face down, or on a face-down card."""
    return any(down and card in (*down, up[0]) for down, up in position.columns)


def _rival(position: Position, card: Card) -> Card | None:
    """A card in the columns that could use the only place that this one fits."""
    if sum(column_takes(column, card) for column in position.columns) != 1:
        return None
    rivals = (
        other
        for other in DECK
        if other != card
        and other.rank == card.rank
        and (card.rank == KING or other.is_red == card.is_red)
    )
    return next((other for other in rivals if _is_waiting(position, other)), None)


def _put_out_of_reach(position: Position, top: Card, moves: list[Move]) -> Card | None:
    """The plan's next stock card, if playing the waste card first would shift it out of reach."""
    wanted = next(iter(_stock_cards(position, moves)), None)
    tempting = next((move for move in legal_moves(position) if move.card == top), None)
    if wanted is None or wanted == top or tempting is None:
        return None
    return None if wanted in reachable_cards(play(position, tempting)) else wanted


def _needer(position: Position, card: Card, moves: list[Move]) -> Card | None:
    """If a card could go up but the plan keeps it down, a card that needs it to lie on."""
    sent_up_now = Move.up(card) in moves[:2]
    if not goes_up(position, card) or is_safe(position, card) or sent_up_now:
        return None
    pile = position.pile_of(card)
    for move in takewhile(lambda move: move.card != card, moves):
        if move.card and move.target is pile and move.card.fits_on(card):
            return None if is_take_back(position, move) else move.card
    if Move.up(card) in moves:
        return None
    stock = (*position.stock, *position.waste)
    needers = [
        other
        for other in DECK
        if other.fits_on(card) and (_is_waiting(position, other) or other in stock)
    ]
    twin_is_free = any(
        top and top != card and (top.rank, top.is_red) == (card.rank, card.is_red)
        for top in map(position.top, COLUMNS)
    )
    return needers[0] if len(needers) > twin_is_free else None
