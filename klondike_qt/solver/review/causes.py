"""Why a move lost the game.

A line that wins without the move is played again after it. It must break down somewhere, and
what stands in its way there is the cause. So the card that a cause names is always one that the
winning line uses, in a way that the move has ruled out.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import accumulate, islice

from klondike_qt.engine import KING, Card, Move, Pile, Position, column_takes, play
from klondike_qt.solver import bits
from klondike_qt.solver.bitboard import Bitboard, bitboard_of
from klondike_qt.solver.fair import each_card
from klondike_qt.solver.givens import BIT_OF, mask_of
from klondike_qt.solver.lines import transfer_of
from klondike_qt.solver.outcomes import Cause, CauseKind, StockSlip
from klondike_qt.solver.protocol import Verdict
from klondike_qt.solver.solve import COMPILED, decide, winning_lines, with_open_stock

Line = tuple[Move, ...]

_LINES, _NODES, _BOARDS = (6, 200_000, 6000) if COMPILED else (2, 10_000, 1500)


def find_cause(
    position: Position, move: Move, openings: Sequence[Line], stopped: Callable[[], bool]
) -> tuple[Cause, Line]:
    """Why a move loses a winnable position, and the winning line that shows it.

    The line begins with the first of the `openings` that wins and shows a cause.
    """
    fallback: tuple[Cause, Line] | None = None
    for opening in openings:
        start = reduce(play, opening, position)
        rests = winning_lines(start, _NODES if opening else None, stopped)
        shown = []
        for rest in islice(rests, _LINES):
            line = (*opening, *rest)
            replay = _Replay(position, move, line)
            fallback = fallback or (Cause(CauseKind.OTHER, covered=replay.covered()), line)
            if cause := replay.cause():
                shown.append((replay.is_mixed, len(line), cause, line, replay))
                if not replay.is_mixed:
                    break
        if shown:
            *_, cause, line, replay = min(shown, key=lambda each: each[:2])
            return replay.strengthened(cause), line
    return fallback or (Cause(CauseKind.OTHER), ())


class _Replay:
    """A winning line, played after the losing move with every stock card to hand."""

    def __init__(self, position: Position, move: Move, line: Line) -> None:
        self._before, self._move, self._line = position, move, line
        self._after = play(position, move)
        self._missed: list[Card] = []  # Out of reach when the line wanted them.
        # The line's own position just after its first move that has no place to go.
        self._blocked: tuple[Position, Card] | None = None
        if move.card:
            self._follow(BIT_OF[move.card])

    @property
    def is_mixed(self) -> bool:
        """Whether both the stock and the columns stand in the way, so that either may be chance."""
        return bool(self._missed and self._blocked)

    def cause(self) -> Cause | None:
        moved = self._move.card
        if moved is None:
            return self._turned_past()
        if self._blocked and (cause := self._lost_place(moved, *self._blocked)):
            return cause
        if self._missed and not (self._blocked and _is_lost_in_any_order(self._after)):
            return Cause(CauseKind.STOCK_ORDER, moved, self._missed[0], StockSlip.CARD_TAKEN)
        return None

    def covered(self) -> Card | None:
        """The card that the move covered, if the line stops for want of moving it."""
        card = self._before.top(self._move.target)
        return card if self._blocked and self._blocked[1] == card else None

    def strengthened(self, cause: Cause) -> Cause:
        """Of the cards out of reach, name one that is so for good, if that can be proved."""
        if cause.kind is not CauseKind.STOCK_ORDER or cause.needed is None:
            return cause
        cards = self._missed or [cause.needed]
        never = _never_on_top(bitboard_of(self._after), mask_of(cards))
        card = next((card for card in cards if BIT_OF[card] & never), None)
        return cause._replace(needed=card, for_good=True) if card else cause

    def _follow(self, moved: int) -> None:
        board = bitboard_of(self._after)
        positions = accumulate(self._line, play, initial=self._before)
        for position, move in zip(positions, self._line, strict=False):
            transfer = transfer_of(position, move)
            if transfer is None or move.card is None:
                continue
            card = bits.card_of(transfer)
            if card == moved and not board.allows(transfer):
                continue  # The losing move has done this already, or made it needless.
            if not board.allows(transfer) and not _make_way(board, moved, transfer):
                self._blocked = play(position, move), move.card
                return
            if board.turns_to(card) < 0:
                self._missed.append(move.card)
            board.make(transfer)

    def _turned_past(self) -> Cause | None:
        """A turn can lose only if the win needs the card that was on top."""
        top = self._before.top(Pile.WASTE)
        first = next((move for move in self._line if move.card in (None, top)), None)
        if first is None or first.card is None:
            return None
        slip = StockSlip.TURNED_PAST if self._before.stock else StockSlip.PASS_SPENT
        return Cause(CauseKind.STOCK_ORDER, None, top, slip)

    def _lost_place(self, moved: Card, won: Position, stuck: Card) -> Cause | None:
        """`won` is the winning line's position after it has moved the card that is now `stuck`."""
        if self._move.target.is_foundation:
            needed = _card_on(won, moved)
            return Cause(CauseKind.SENT_HOME, moved, needed) if needed else None
        if place := self._before.top(self._move.target):
            needed = _card_on(won, place)
        else:
            needed = stuck if stuck.rank == KING and won.foundations[stuck.suit] < KING else None
        if needed in (None, moved) or any(
            column_takes(each, moved) for each in self._after.columns
        ):
            return None
        return Cause(CauseKind.PLACE_TAKEN, moved, needed)


def _is_lost_in_any_order(position: Position) -> bool:
    """Whether even having every stock card to hand would not save the game."""
    return decide(with_open_stock(position), nodes=_NODES).verdict is Verdict.UNWINNABLE


def _card_on(position: Position, card: Card) -> Card | None:
    """The card that lies on this one in a column."""
    pile = position.pile_of(card)
    return next(iter(position.run_from(card)[1:]), None) if pile and pile.is_column else None


def _make_way(board: Bitboard, moved: int, transfer: int) -> bool:
    """Send the moved card up, or take it back, if that is all that a transfer needs."""
    remedy = bits.transfer(moved, not moved & board.home)
    if not board.allows(remedy):
        return False
    trial = board.copy()
    trial.make(remedy)
    if trial.allows(transfer):
        board.copy_from(trial)
    return board.allows(transfer)


def _never_on_top(start: Bitboard, cards: int) -> int:
    """Those of the stock cards that no play brings to the top; 0 if there is too much to try."""
    visited, pending = {start.key()}, [start]
    while pending:
        board = pending.pop()
        cards &= ~board.reachable()
        if not cards or len(visited) > _BOARDS:
            return 0
        for transfer in _every_transfer(board):
            after = board.copy()
            after.make(transfer)
            if after.key() not in visited:
                visited.add(after.key())
                pending.append(after)
    return cards


def _every_transfer(board: Bitboard) -> Iterator[int]:
    free, reachable = board.free_places(), board.reachable()
    ups = board.ready() & (board.face_up & free | reachable)
    movable = board.heads | reachable | (board.foundation_tops() if board.givens.take_back else 0)
    for cards, up in ((ups, True), (board.fitting(free) & movable, False)):
        yield from (bits.transfer(card, up) for card in each_card(cards))
