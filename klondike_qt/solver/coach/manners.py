"""Among plans that do about as well, the coach takes the short, natural one."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from klondike_qt.engine import Move, Position, auto_finish, is_take_back, play
from klondike_qt.solver import bits
from klondike_qt.solver.bitboard import Bitboard

from .plans import LOOK
from .weights import shares

# Like the weights of traits: at the deal, and with one card face down. Late in a game most plans
# win, and the traits say little about which is better.
_MOVE_PRICE = (900, 2400)
_TAKE_BACK_PRICE = 80_000
_TAKE_BACK_MOVES = 4  # In a winning line, a take-back is avoided for so many more moves.


def move_price(face_down: int, ease: float) -> int:
    """What a spare move costs a plan's rating.

    `ease` is the share of guesses won. In a hard position, winning is nearly all that counts.
    """
    early, late = shares(face_down)
    return round((early * _MOVE_PRICE[0] + late * _MOVE_PRICE[1]) * ease**4)


def price_of(start: Bitboard, plan: Sequence[int], per_move: int) -> int:
    """What a plan's rating loses for its take-backs, and for the moves it adds to the game."""
    board, moves, take_backs = start.copy(), 0.0, 0
    # In the other rules, the order of a plan is still open, or the traits count its turns.
    counts_turns = board.recycles < 0 and not board.givens.open_stock
    for transfer in plan:
        if transfer == LOOK:
            break
        card = bits.card_of(transfer)
        moves += card == transfer  # Every card has to go up once in any case.
        take_backs += card & board.home != 0
        if counts_turns and card & board.stock:
            # A card taken now need not be turned to later, and shortens every pass to come.
            moves += board.turns_to(card) - (1 + board.stock_size / 10)
        board.make(transfer)
    return round((moves + take_backs) * per_move) + take_backs * _TAKE_BACK_PRICE


def neatest(position: Position, lines: Iterable[Sequence[Move]]) -> Sequence[Move]:
    """The winning line with the fewest moves and take-backs; empty if there is none."""

    def length(line: Sequence[Move]) -> int:
        take_backs = sum(map(is_take_back, accumulate(line, play, initial=position), line))
        return len(line) + _TAKE_BACK_MOVES * take_backs

    return min((_plainly_finished(position, line) for line in lines), key=length, default=())


def _plainly_finished(position: Position, line: Sequence[Move]) -> Sequence[Move]:
    """The search moves runs about at the end, where sending up the lowest card would do."""
    for count, move in enumerate(line):
        if move.card and (finish := auto_finish(position)) and count + len(finish) <= len(line):
            return (*line[:count], *finish)
        position = play(position, move)
    return line
