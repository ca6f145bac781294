"""Keeping to a plan while the player does.

The coach remembers nothing between hints. It looks back through the game for the earliest
position whose plan the player is still following, and gives the rest of that plan. Such a
position stays the earliest for as long as the hints are followed.

So following the coach always ends. A plan is given up only after a move that cannot be taken
back, there are few of those, and every plan ends with one.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from klondike_qt.engine import Game, Move, Pile, Position, is_safe, is_take_back, play
from klondike_qt.solver import bits
from klondike_qt.solver.bitboard import Bitboard, bitboard_of
from klondike_qt.solver.lines import transfer_of

from .choice import Choice, Plan, View, choice_at
from .plans import LOOK

_LONGEST_PLAN = 300  # In moves, turns included.
_LOOK_BACK = 2  # Card moves. A plan that the player began in mid-play is kept for more than this.


class _Made(NamedTuple):
    """A card move of the player's."""

    transfer: int
    safe: bool  # It sent up a safe card, which does not count as leaving a plan.
    from_waste: bool
    take_back: bool
    after: Position


def current_plan(game: Game, cancelled: Callable[[], bool]) -> Plan:
    """What is left of the plan, in the order to play it; empty if there is none."""
    view = View.of(game)
    board = bitboard_of(view.position)
    for start, made in _starts(game):
        if rest := _rest_of(choice_at(View.of(game, start)), made, board, cancelled):
            return rest
    return _rest_of(choice_at(_with_stock_reset(view, board)), [], board, cancelled)


def _with_stock_reset(view: View, board: Bitboard) -> View:
    """Positions between which the player can turn at will must all have the same plan."""
    position = view.position
    if not board.is_aligned():
        return view
    reset = position._replace(stock=position.waste + position.stock, waste=(), pass_number=1)
    return view._replace(position=reset)


def _starts(game: Game) -> Iterator[tuple[Position, list[_Made]]]:
    """Where a plan may have begun, earliest first, with the card moves made since.

    That is where the last new card was seen, or after one of the last few card moves.
    """
    first, made = game.position, []
    for before, move, after in islice(_moves_backwards(game), _LONGEST_PLAN):
        if _shows_new_card(before, move, after):
            break
        first = before
        if each := _as_made(before, move, after):
            made.append(each)
    made.reverse()
    yield first, made
    # Moves that can be undone might lead in a circle, unless the plan that made them is kept.
    may_circle = any(each.take_back for each in made)
    counted = [index for index, each in enumerate(made) if each.from_waste or not may_circle]
    oldest = counted[-_LOOK_BACK - 1] if len(counted) > _LOOK_BACK else 0
    for index in range(oldest, len(made)):
        yield made[index].after, made[index + 1 :]


def _moves_backwards(game: Game) -> Iterator[tuple[Position, Move, Position]]:
    """Each move with the positions before and after it. A very long step ends the list."""
    step = game.step
    while step.previous is not None and len(step.moves) <= _LONGEST_PLAN:
        positions = [step.previous.position]
        for move in step.moves[:-1]:
            positions.append(play(positions[-1], move))
        afters = [*positions[1:], step.position]
        yield from reversed(list(zip(positions, step.moves, afters, strict=True)))
        step = step.previous


def _shows_new_card(before: Position, move: Move, after: Position) -> bool:
    if move.card is None:
        return after.pass_number == 1
    return any(old.down != new.down for old, new in zip(before.columns, after.columns, strict=True))


def _as_made(before: Position, move: Move, after: Position) -> _Made | None:
    transfer = transfer_of(before, move)
    if transfer is None or move.card is None:
        return None
    safe = move.target.is_foundation and is_safe(before, move.card)
    from_waste = before.pile_of(move.card) is Pile.WASTE
    return _Made(transfer, safe, from_waste, is_take_back(before, move), after)


def _rest_of(
    choice: Choice, made: Sequence[_Made], now: Bitboard, cancelled: Callable[[], bool]
) -> Plan:
    """The rest of a position's plan, if the moves made since have kept to it; else empty."""

    def rest(plan: Plan) -> Plan:
        left = _without(plan, made)
        if not left:
            return ()
        return _nearest_first(now, left, _stock_after(choice.board, plan[:-1]))

    if line := choice.winning_line(cancelled):
        left = _without(line, made)
        return left if _stock_after(now, left) is not None else ()
    # Choosing is costly, and needless if the player has left every plan on the shortlist.
    if any(map(rest, choice.shortlist())):
        return rest(choice.best_plan(cancelled))
    return ()


def _without(plan: Plan, made: Sequence[_Made]) -> Plan:
    """The plan less the moves made; empty if one of them was not in it."""
    left = list(plan)
    for each in made:
        if each.safe and bits.card_of(each.transfer) in left[: _place_of(each.transfer, left)]:
            return ()  # The plan wanted that card in a column first.
        if each.transfer in left:
            left.remove(each.transfer)
        elif not each.safe:
            return ()
    return tuple(left)


def _place_of(transfer: int, plan: list[int]) -> int:
    return plan.index(transfer) if transfer in plan else len(plan)


def _stock_after(start: Bitboard, transfers: Plan, last: int = LOOK) -> tuple[int, ...] | None:
    """All that matters of the stock after some transfers; None if they or `last` are illegal."""
    board = start.copy()
    for transfer in transfers:
        if board.turns_to(bits.card_of(transfer)) < 0 or not board.allows(transfer):
            return None
        board.make(transfer)
    if last != LOOK and not board.allows(last):
        return None
    if board.givens.open_stock:
        return ()
    return board.stock, board.recycles, 0 if board.is_aligned() else board.turned


def _nearest_first(start: Bitboard, plan: Plan, stock: tuple[int, ...] | None) -> Plan:
    """The plan in an order that wastes no turns and leaves the stock so; empty if there is none."""
    board, ordered = start.copy(), []
    *left, last = plan
    while left:
        turns = [board.turns_to(bits.card_of(transfer)) for transfer in left]
        for index in sorted(range(len(left)), key=turns.__getitem__):
            if _stock_after(board, (left[index], *left[:index], *left[index + 1 :]), last) == stock:
                break
        else:
            return ()
        ordered.append(left.pop(index))
        board.make(ordered[-1])
    return (*ordered, last) if _stock_after(board, (), last) == stock else ()
