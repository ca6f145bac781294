"""The coach's next move."""

from collections.abc import Callable, Iterator

from klondike_qt.engine import TURN, Game, Move, useful_moves
from klondike_qt.solver import bits, pruning
from klondike_qt.solver.bitboard import bitboard_of
from klondike_qt.solver.fair import fair_hint
from klondike_qt.solver.hints import Hint, Reason
from klondike_qt.solver.lines import moves_of
from klondike_qt.solver.solve import stop_if

from .choice import View
from .following import current_plan
from .plans import LOOK
from .teaching import teach


def coach_hint(game: Game, cancelled: Callable[[], bool] | None = None) -> Hint | None:
    """The next move, or None if the game is won or no move helps.

    It depends only on the cards seen and the moves made. It may raise `CancelledError` once
    `cancelled` returns true.
    """
    if game.position.won:
        return None
    view = View.of(game)
    if moves := list(planned_moves(game, view, cancelled or (lambda: False))):
        previous = game.step.previous
        return teach(view.position, moves, previous.position if previous else None)
    if must_look_first(view):
        can_move = any(move.card for move in useful_moves(view.position))
        return Hint(TURN, Reason.LOOK_FIRST if can_move else Reason.TURN_TO_SEE)
    return fair_hint(game)  # No card can be turned up, but some may still score.


def follow_coach(
    game: Game,
    cancelled: Callable[[], bool] = lambda: False,
    until: Callable[[Game], bool] = lambda _: False,
) -> Game:
    """The game after following the coach to the end, or `until` that holds, one step a move."""
    while not game.position.won and not until(game):
        stop_if(cancelled)
        # Working out the reasons would take longer than choosing the moves.
        move = next(planned_moves(game, View.of(game), cancelled), None)
        if move is None:
            hint = coach_hint(game, cancelled)
            if hint is None:
                break
            move = hint.move
        game = game.play(move)
    return game


def must_look_first(view: View) -> bool:
    """With unlimited passes, seeing the whole stock before choosing costs nothing."""
    return view.position.options.passes is None and not view.stock_is_seen


def planned_moves(game: Game, view: View, cancelled: Callable[[], bool]) -> Iterator[Move]:
    """The moves that the coach has in mind, none of which depends on an unseen card."""
    if not view.is_complete and (card := _safe_card(view)):
        yield from moves_of(view.position, [bits.transfer(card, True)])
    elif not must_look_first(view):
        plan = current_plan(game, cancelled)
        yield from moves_of(view.position, [transfer for transfer in plan if transfer != LOOK])
        if LOOK in plan:
            yield TURN


def _safe_card(view: View) -> int:
    """A card that can go up without a turn and do no harm, or 0."""
    board = bitboard_of(view.position)
    card = pruning.forced_card(board, board.free_places(), False)
    if card & board.stock and board.givens.open_stock:  # Any safe card will do: try the top one.
        card = board.card_at(board.turned) & board.ready() & board.safe
    return 0 if card & view.unseen or board.turns_to(card) else card
