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
from .board import Board, board_of
from .hints import Hint, Reason, explain
from .layout import mask_of
from .lines import moves_of

_PLAN_BOARDS = 60  # Past this many, no longer plans are tried: a hint takes milliseconds.


def fair_hint(game: Game) -> Hint | None:
    """None when nothing useful is left."""
    position = _disguised(game.position, game.seen)
    board = board_of(position)
    known = mask_of(game.seen)
    more_to_see = bool(board.stock & ~known) and can_turn(position)
    plan = _obvious_play(board, known) or _plan(board, known, more_to_see)
    if plan:
        return explain(position, list(moves_of(position, plan)))
    return Hint(TURN, Reason.TURN_TO_SEE) if more_to_see else None


def _disguised(position: Position, seen: frozenset[Card]) -> Position:
    """The position with its unseen cards dealt again in order, so that they can tell nothing."""
    unseen = (card for card in DECK if card not in seen)

    def disguise(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(card if card in seen else next(unseen) for card in cards)

    columns = tuple(column._replace(down=disguise(column.down)) for column in position.columns)
    return position._replace(columns=columns, stock=disguise(position.stock))


def _each(cards: int) -> Iterator[int]:
    while cards:
        card = bits.lowest(cards)
        cards ^= card
        yield card


def _obvious_play(board: Board, known: int) -> list[int]:
    """Send up a safe card that is to hand, else turn up a card."""
    card = pruning.forced_card(board, board.free_places(), False)
    if card & known and board.turns_to(card) == 0:
        return [bits.play(card, True)]
    return [play] if (play := _uncovering_play(board)) else []


def _uncovering_play(board: Board) -> int:
    """The play that turns up a card in the deepest column, or 0."""
    free = board.free_places()
    covering = board.heads & ~board.layout.bottoms
    ups, downs = covering & free & board.ready(), covering & board.fitting(free)
    if not ups | downs:
        return 0
    card = max(_each(ups | downs), key=board.depth)
    return bits.play(card, bool(card & ups & (board.safe | ~downs)))


def _plan(board: Board, known: int, more_to_see: bool) -> list[int]:
    to_hand = sum(card for card in _each(known) if board.turns_to(card) == 0)
    if board.recycles >= 0:
        # With passes counted, a card turned past may not come round again: play what fits.
        plan = _way_to_uncover(board, to_hand) or _way_to_progress(board, to_hand)
        return plan if plan or more_to_see else _way_to_progress(board, known) or _last_up(board)
    if more_to_see:  # Looking costs nothing, so only a sure gain comes before it.
        return _way_to_uncover(board, to_hand)
    return _way_to_uncover(board, known) or _way_to_progress(board, known) or _last_up(board)


def _plays(board: Board, known: int) -> list[int]:
    free, reachable = board.free_places(), board.reachable() & known
    going_up = pruning.next_up(board)
    ups = board.ready() & (board.face_up & free | reachable)
    downs = board.fitting(free) & (board.heads | reachable | board.foundation_tops())
    if downs:
        downs &= pruning.worth_placing(board, free, reachable, going_up)
    return [bits.play(card, True) for card in _each(ups)] + list(_each(downs))


def _after(board: Board, play: int) -> Board:
    child = Board(board.layout)
    child.copy_from(board)
    child.make(play)
    return child


def _shortest_plans(start: Board, known: int, ending: Callable[[Board], int]) -> list[list[int]]:
    """The shortest ways to a board for which `ending` names a play, each with that play.

    Plans of one length are tried all or not at all, so the rest of a plan is always found again.
    """
    visited = {start.key()}
    level: list[tuple[Board, list[int]]] = [(start, [])]
    while level:
        if plans := [[*plan, play] for board, plan in level if (play := ending(board))]:
            return plans
        if len(visited) > _PLAN_BOARDS:
            break
        parents, level = level, []
        for board, plan in parents:
            for play in _plays(board, known):
                child = _after(board, play)
                if child.key() not in visited:
                    visited.add(child.key())
                    level.append((child, [*plan, play]))
    return []


def _way_to_uncover(start: Board, known: int) -> list[int]:
    """The fewest plays that turn up a card; among equals, in the deepest column."""
    plans = _shortest_plans(start, known, _uncovering_play)
    return max(plans, key=lambda plan: start.depth(bits.card_of(plan[-1])), default=[])


def _way_to_progress(start: Board, known: int) -> list[int]:
    """With no card to turn up in sight, any play that cannot be undone may open the way."""

    def lasting_play(board: Board) -> int:
        def order(play: int) -> tuple[bool, int]:
            can_wait = board.recycles < 0 and not bits.is_up(play)
            return can_wait, board.turns_to(bits.card_of(play))

        plays = _plays(board, known)
        if board.layout.take_back:
            plays = [play for play in plays if play & (board.heads | board.stock | board.safe)]
        return min(plays, key=order, default=0)

    return next(iter(_shortest_plans(start, known, lasting_play)), [])


def _last_up(board: Board) -> list[int]:
    """A card that leads nowhere still scores on its foundation."""
    cards = board.ready() & board.face_up & board.free_places()
    return [bits.play(bits.lowest(cards), True)] if cards else []
