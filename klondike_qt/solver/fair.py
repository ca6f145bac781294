"""Hints that use only the cards the player has seen.

The advice is to work towards the nearest face-down card, and to take from the stock only what
that needs, for as long as there is such a plan.

Following it always ends. Most moves can never be undone by another hint. The rest (hops, cards
going up and coming back) start a shortest plan, so the next hint finds a plan that is shorter.
Turning either shows new cards or heads for a card that is then played: the choice of card does
not change once the stock has been round.
"""

from collections.abc import Callable, Iterator

from klondike_qt.engine import DECK, TURN, Card, Game, Position, can_turn

from . import bits, pruning
from .bitboard import Bitboard, bitboard_of
from .givens import mask_of
from .hints import Hint, Reason, explain
from .lines import moves_of

_PLAN_BOARDS = 60  # Past this many, no longer plans are tried: a hint takes milliseconds.


def fair_hint(game: Game) -> Hint | None:
    """None when nothing useful is left."""
    position = disguised(game.position, game.seen)
    board = bitboard_of(position)
    known = mask_of(game.seen)
    more_to_see = bool(board.stock & ~known) and can_turn(position)
    plan = _obvious_transfer(board, known) or _plan(board, known, more_to_see)
    if plan:
        return explain(position, list(moves_of(position, plan)))
    return Hint(TURN, Reason.TURN_TO_SEE) if more_to_see else None


def disguised(position: Position, seen: frozenset[Card]) -> Position:
    """The position with its unseen cards dealt again in order, so that they can tell nothing."""
    unseen = (card for card in DECK if card not in seen)

    def disguise(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(card if card in seen else next(unseen) for card in cards)

    columns = tuple(column._replace(down=disguise(column.down)) for column in position.columns)
    return position._replace(columns=columns, stock=disguise(position.stock))


def each_card(cards: int) -> Iterator[int]:
    while cards:
        card = bits.lowest(cards)
        cards ^= card
        yield card


def _obvious_transfer(board: Bitboard, known: int) -> list[int]:
    """Send up a safe card that is to hand, else turn up a card."""
    card = pruning.forced_card(board, board.free_places(), False)
    if card & known and board.turns_to(card) == 0:
        return [bits.transfer(card, True)]
    return [transfer] if (transfer := _uncovering_transfer(board)) else []


def _uncovering_transfer(board: Bitboard) -> int:
    """The transfer that turns up a card in the deepest column, or 0."""
    free = board.free_places()
    covering = board.covers()
    ups, downs = covering & free & board.ready(), covering & board.fitting(free)
    if not ups | downs:
        return 0
    card = max(each_card(ups | downs), key=board.depth)
    return bits.transfer(card, bool(card & ups & (board.safe | ~downs)))


def _plan(board: Bitboard, known: int, more_to_see: bool) -> list[int]:
    to_hand = sum(card for card in each_card(known) if board.turns_to(card) == 0)
    if board.recycles >= 0:
        # With passes counted, a card turned past may not come round again: play what fits.
        plan = _way_to_uncover(board, to_hand) or _way_to_progress(board, to_hand)
        return plan if plan or more_to_see else _way_to_progress(board, known) or _last_up(board)
    if more_to_see:  # Looking costs nothing, so only a sure gain comes before it.
        return _way_to_uncover(board, to_hand)
    return _way_to_uncover(board, known) or _way_to_progress(board, known) or _last_up(board)


def _transfers(board: Bitboard, known: int) -> list[int]:
    free, reachable = board.free_places(), board.reachable() & known
    going_up = pruning.next_up(board)
    ups = board.ready() & (board.face_up & free | reachable)
    downs = board.fitting(free) & (board.heads | reachable | board.foundation_tops())
    if downs:
        downs &= pruning.worth_placing(board, free, reachable, going_up)
    return [bits.transfer(card, True) for card in each_card(ups)] + list(each_card(downs))


def _after(board: Bitboard, transfer: int) -> Bitboard:
    child = board.copy()
    child.make(transfer)
    return child


def _shortest_plans(
    start: Bitboard, known: int, ending: Callable[[Bitboard], int]
) -> list[list[int]]:
    """The shortest ways to a board for which `ending` names a transfer, each ending in it.

    Plans of one length are tried all or not at all, so the rest of a plan is always found again.
    """
    visited = {start.key()}
    level: list[tuple[Bitboard, list[int]]] = [(start, [])]
    while level:
        if plans := [[*plan, transfer] for board, plan in level if (transfer := ending(board))]:
            return plans
        if len(visited) > _PLAN_BOARDS:
            break
        parents, level = level, []
        for board, plan in parents:
            for transfer in _transfers(board, known):
                child = _after(board, transfer)
                if child.key() not in visited:
                    visited.add(child.key())
                    level.append((child, [*plan, transfer]))
    return []


def _way_to_uncover(start: Bitboard, known: int) -> list[int]:
    """The fewest transfers that turn up a card; among equals, in the deepest column."""
    plans = _shortest_plans(start, known, _uncovering_transfer)
    return max(plans, key=lambda plan: start.depth(bits.card_of(plan[-1])), default=[])


def _way_to_progress(start: Bitboard, known: int) -> list[int]:
    """With no card to turn up in sight, any transfer that cannot be undone may open the way."""

    def lasting_transfer(board: Bitboard) -> int:
        def order(transfer: int) -> tuple[bool, int]:
            can_wait = board.recycles < 0 and not bits.is_up(transfer)
            return can_wait, board.turns_to(bits.card_of(transfer))

        transfers = _transfers(board, known)
        if board.givens.take_back:
            transfers = [
                transfer
                for transfer in transfers
                if transfer & (board.heads | board.stock | board.safe)
            ]
        return min(transfers, key=order, default=0)

    return next(iter(_shortest_plans(start, known, lasting_transfer)), [])


def _last_up(board: Bitboard) -> list[int]:
    """A card that leads nowhere still scores on its foundation."""
    cards = board.ready() & board.face_up & board.free_places()
    return [bits.transfer(bits.lowest(cards), True)] if cards else []
