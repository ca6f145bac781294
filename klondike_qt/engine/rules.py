"""Which moves are legal, what they do and what they score."""

from enum import Enum

from .cards import COLUMNS, FOUNDATIONS, KING, TURN, Card, Move, Pile
from .position import Column, Position

FIRST_COSTLY_PASS = 4  # In draw three, the recycle that starts this pass or a later one costs.


class Refusal(Enum):
    """Why a move is not legal. The values are the command line's words."""

    GAME_WON = "the game is won"
    NOTHING_TO_TURN = "the stock and the waste are empty"
    NO_PASS_LEFT = "no pass through the stock is left"
    FACE_DOWN = "that card is not face up"
    COVERED = "another card lies on it"
    ALREADY_THERE = "it is already there"
    NO_TAKE_BACK = "cards may not come back off a foundation in this game"
    NOT_A_TARGET = "cards cannot be put on the stock or the waste"
    NOT_NEXT_ON_FOUNDATION = "its foundation is not ready for it"
    SPACE_NEEDS_KING = "an empty column takes only a king"
    KING_NEEDS_SPACE = "a king needs an empty column"
    DOES_NOT_FIT = "it needs a card one rank higher and of the other colour"


class IllegalMoveError(ValueError):
    """A move that the rules refuse. `number` is its place in a list of moves, counted from 1."""

    def __init__(self, move: Move, reason: Refusal, number: int | None = None) -> None:
        where = f"move {number} ({move})" if number else str(move)
        super().__init__(f"{where} is not legal: {reason.value}")
        self.move, self.reason, self.number = move, reason, number


def goes_up(position: Position, card: Card) -> bool:
    """Whether its foundation is ready for the card."""
    return position.foundations[card.suit] + 1 == card.rank


def column_takes(column: Column, card: Card) -> bool:
    return card.fits_on(column.up[-1]) if column.up else card.rank == KING


def can_turn(position: Position) -> bool:
    return bool(position.stock or (position.waste and position.recycles_left != 0))


def pick_up_refusal(position: Position, card: Card) -> Refusal | None:
    """Why a card cannot move at all, wherever it is aimed."""
    source = position.pile_of(card)
    if position.won:
        return Refusal.GAME_WON
    if source is None:
        return Refusal.FACE_DOWN
    if not source.is_column and card != position.top(source):
        return Refusal.COVERED
    if source.is_foundation and not position.options.take_back:
        return Refusal.NO_TAKE_BACK
    return None


def refusal(position: Position, move: Move) -> Refusal | None:
    """Why the move is not legal, or None if it is."""
    card, target = move
    if position.won:
        return Refusal.GAME_WON
    if card is None:
        if can_turn(position):
            return None
        return Refusal.NO_PASS_LEFT if position.waste else Refusal.NOTHING_TO_TURN
    if reason := pick_up_refusal(position, card):
        return reason
    if position.pile_of(card) is Move.to(card, target).target:
        return Refusal.ALREADY_THERE
    if target.is_foundation:
        if not goes_up(position, card):
            return Refusal.NOT_NEXT_ON_FOUNDATION
        return Refusal.COVERED if len(position.run_from(card)) > 1 else None
    if not target.is_column:
        return Refusal.NOT_A_TARGET
    column = position.columns[target - 1]
    if column_takes(column, card):
        return None
    if not column.up:
        return Refusal.SPACE_NEEDS_KING
    return Refusal.KING_NEEDS_SPACE if card.rank == KING else Refusal.DOES_NOT_FIT


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, pointless ones too."""
    if position.won:
        return []
    exposed = [*position.waste[-1:], *(card for _, up in position.columns for card in up[-1:])]
    movable = [*position.waste[-1:], *(card for _, up in position.columns for card in up)]
    if position.options.take_back:
        movable += filter(None, map(position.top, FOUNDATIONS))
    moves = [Move.up(card) for card in exposed if goes_up(position, card)]
    moves += [
        Move(card, pile)
        for card in movable
        for pile, column in zip(COLUMNS, position.columns, strict=True)
        if column_takes(column, card)
    ]
    return [*moves, TURN] if can_turn(position) else moves


def play(position: Position, move: Move) -> Position:
    """The position after a move. Raises `IllegalMoveError` with the reason."""
    if reason := refusal(position, move):
        raise IllegalMoveError(move, reason)
    return _turn(position) if move.card is None else _move(position, move.card, move.target)


def _turn(position: Position) -> Position:
    draw = position.options.draw
    if position.stock:
        return position._replace(
            stock=position.stock[draw:], waste=position.waste + position.stock[:draw]
        )
    pass_number = position.pass_number + 1
    cost = 100 if draw == 1 else 20 if pass_number >= FIRST_COSTLY_PASS else 0
    points = max(0, position.points - cost)
    return position._replace(stock=position.waste, waste=(), pass_number=pass_number, points=points)


def _move(position: Position, card: Card, target: Pile) -> Position:
    source, run = position.pile_of(card), position.run_from(card)
    assert source is not None
    columns, heights, waste = list(position.columns), list(position.foundations), position.waste
    gain = 0
    if source is Pile.WASTE:
        waste = waste[:-1]
        gain += 5 if target.is_column else 0
    elif source.is_foundation:
        heights[card.suit] -= 1
        gain -= 15
    else:
        down, up = columns[source - 1]
        up = up[: -len(run)]
        if down and not up:
            down, up = down[:-1], down[-1:]
            gain += 5
        columns[source - 1] = Column(down, up)
    if target.is_foundation:
        heights[card.suit] += 1
        gain += 10
    else:
        down, up = columns[target - 1]
        columns[target - 1] = Column(down, up + run)
    return position._replace(
        columns=tuple(columns),
        waste=waste,
        foundations=tuple(heights),
        points=max(0, position.points + gain),
    )


def turned_up(before: Position, after: Position) -> list[Card]:
    """The column cards that were face down before and are not now."""
    return [
        card
        for old, new in zip(before.columns, after.columns, strict=True)
        for card in reversed(old.down[len(new.down) :])
    ]
