"""Judgements about legal moves that need no search: useful, best, safe, auto-finish."""

from collections.abc import Container

from .cards import COLUMNS, KING, TURN, Card, Move, Pile, Suit
from .position import Position
from .rules import can_turn, goes_up, legal_moves, play


def is_take_back(position: Position, move: Move) -> bool:
    return move.card is not None and move.card.rank <= position.foundations[move.card.suit]


def still_taken_down(taken_down: frozenset[Card], before: Position, move: Move) -> frozenset[Card]:
    """The cards that have come off a foundation and are not yet put to use, after this move."""
    if move.card is None:
        return taken_down
    if is_take_back(before, move):
        return taken_down | {move.card}
    return taken_down - {move.card, before.top(move.target)} if taken_down else taken_down


def _changes_nothing(position: Position, move: Move) -> bool:
    card = move.card
    source = position.pile_of(card) if card else None
    if card is None or source is None or not source.is_column or move.target.is_foundation:
        return False
    if under := position.under(card):
        return not goes_up(position, under)
    return card.rank == KING and not position.face_down(source)


def _lets_another_move(position: Position, take_back: Move) -> bool:
    after = play(position, take_back)
    return any(
        move.target is take_back.target
        and not is_take_back(after, move)
        and not _changes_nothing(after, move)
        for move in legal_moves(after)
    )


def useful_moves(position: Position) -> list[Move]:
    """The legal moves that change something that matters; take-backs last."""
    moves = [move for move in legal_moves(position) if not _changes_nothing(position, move)]
    take_backs = [move for move in moves if is_take_back(position, move)]
    return [move for move in moves if move not in take_backs] + [
        move for move in take_backs if _lets_another_move(position, move)
    ]


def best_move(position: Position, card: Card) -> Move | None:
    """To its foundation, else the leftmost column; failing both, the best move of its run."""
    # Moves are listed foundations first, then by column.
    if own := next((move for move in legal_moves(position) if move.card == card), None):
        return own
    pile = position.pile_of(card)
    if pile is None or not pile.is_column:
        return None
    useful = useful_moves(position)
    return next((move for up in position.face_up(pile) for move in useful if move.card == up), None)


def is_safe(position: Position, card: Card) -> bool:
    """Whether no card still in play could need this one to lie on."""
    heights = position.foundations
    other_colour = min(heights[suit] for suit in Suit if suit.is_red != card.is_red)
    if not position.options.take_back:
        return card.rank <= 2 or card.rank <= other_colour + 1
    return card.rank <= other_colour + 2 and card.rank <= heights[3 - card.suit] + 3


def _ready_to_go_up(position: Position, piles: tuple[Pile, ...]) -> list[Card]:
    cards = [card for card in map(position.top, piles) if card and goes_up(position, card)]
    return sorted(cards, key=lambda card: card.rank)


def safe_moves(position: Position, leave: Container[Card] = ()) -> list[Move]:
    """Send up safe cards until none is left, except those to `leave`."""
    # Taking a waste card in draw three would shift the triples.
    piles = (*COLUMNS, Pile.WASTE) if position.options.draw == 1 else COLUMNS
    moves = []
    while cards := [
        card
        for card in _ready_to_go_up(position, piles)
        if card not in leave and is_safe(position, card)
    ]:
        moves.append(Move.up(cards[0]))
        position = play(position, moves[-1])
    return moves


def auto_finish(position: Position) -> list[Move]:
    """The moves of "send up what can go, else turn the stock", if they win; else none."""
    if any(column.down for column in position.columns):
        return []
    moves: list[Move] = []
    idle_recycles = 0
    while not position.won:
        if cards := _ready_to_go_up(position, (*COLUMNS, Pile.WASTE)):
            moves.append(Move.up(cards[0]))
            idle_recycles = 0
        else:
            idle_recycles += not position.stock
            if idle_recycles > 1 or not can_turn(position):
                return []
            moves.append(TURN)
        position = play(position, moves[-1])
    return moves


def reachable_cards(position: Position) -> dict[Card, int]:
    """Each card that turning can bring to the top of the waste, with the turns it takes."""
    reachable: dict[Card, int] = {}
    turns = recycles = 0
    while True:
        if position.waste:
            reachable.setdefault(position.waste[-1], turns)
        recycles += not position.stock
        if recycles > 1 or not can_turn(position):
            return reachable
        position = play(position, TURN)
        turns += 1
