"""Checks a review's cause with the engine and the solver's verdict, and none of its own code."""

from dataclasses import replace
from functools import reduce
from itertools import accumulate

from klondike_qt.engine import KING, Game, Pile, column_takes, legal_moves, play, reachable_cards
from klondike_qt.solver.outcomes import CauseKind, StockSlip
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import decide

NODES = 20_000
POSITIONS_TRIED = 200
PATIENCE = 60  # Seconds for a review, so that a busy machine gives the same answer.


def check_cause(game, review):
    """Raises `AssertionError` if the cause claims anything that is not so."""
    moves = game.moves()[: review.move_number - 1]
    before = Game.replay(game.number, game.options, moves).position
    after, cause = play(before, review.move), review.cause
    assert reduce(play, review.line, before).won
    assert decide(after, nodes=NODES).verdict is not Verdict.WINNABLE
    if cause.kind is CauseKind.OTHER:
        assert not cause.cards
        if cause.covered:
            assert after.under(review.move.card) == cause.covered
            assert any(move.card == cause.covered for move in review.line)
        return
    assert cause.moved == review.move.card
    played = list(zip(accumulate(review.line, play, initial=before), review.line, strict=False))
    bases = [
        position.top(move.target)
        for position, move in played
        if move.card == cause.needed and move.target.is_column
    ]
    if cause.kind is CauseKind.PLACE_TAKEN:
        place = before.top(review.move.target)
        assert place in bases
        assert place or cause.needed.rank == KING
        assert not any(column_takes(column, cause.needed) for column in after.columns)
    elif cause.kind is CauseKind.SENT_HOME:
        assert cause.moved in bases
        assert after.pile_of(cause.moved).is_foundation
    else:
        check_stock_order(before, after, cause, played)


def check_stock_order(before, after, cause, played):
    taken = [
        move.card
        for position, move in played
        if move.card and position.pile_of(move.card) is Pile.WASTE
    ]
    assert cause.needed in taken
    if cause.slip is StockSlip.CARD_TAKEN:
        assert cause.moved == before.top(Pile.WASTE)
        assert cause.needed in out_of_reach(after, [card for card in taken if card != cause.moved])
        any_order = after._replace(options=replace(after.options, draw=1, passes=None))
        assert decide(any_order, nodes=NODES).verdict is not Verdict.UNWINNABLE
    else:
        assert cause.needed == taken[0] == before.top(Pile.WASTE) != after.top(Pile.WASTE)
        assert (cause.slip is StockSlip.PASS_SPENT) == (after.pass_number > before.pass_number)
    if cause.for_good:
        assert all(cause.needed not in reachable_cards(each) for each in some_sequels(after))


def out_of_reach(position, cards):
    """Take the cards from the stock in order, and list those that turning would not reach."""
    for card in cards:
        turns = reachable_cards(position).get(card)
        if turns is None:
            yield card
        order = position.waste + position.stock
        place = order.index(card)
        new_pass = turns != 0 and (turns is None or turns > -(-len(position.stock) // 3))
        last_pass = position.options.passes or 0
        position = position._replace(
            waste=order[:place],
            stock=order[place + 1 :],
            pass_number=min(position.pass_number + new_pass, last_pass) or 1,
        )


def some_sequels(start):
    found, pending = set(), [start]
    while pending and len(found) < POSITIONS_TRIED:
        position = pending.pop()
        if (key := position[1:4]) not in found:
            found.add(key)
            yield position
            pending += [play(position, move) for move in reversed(legal_moves(position))]
