# cython: language_level=3, annotation_typing=False, cdivision=True
"""Which transfers the search may leave out, and why no win is lost by it.

The rules rest on one observation. Whether a board can exist depends only on counts: no pair of
twins carries more cards than it has face up, and at most seven columns are in use. So a transfer
whose only effect is to provide a place can be put off until the place is wanted, and it will
still be legal then.
"""

from . import bits
from .bitboard import Bitboard


def forced_card(board: Bitboard, free: int, settle: bool) -> int:
    """A card that can go up with no alternative tried, or 0."""
    ready = board.ready()
    exposed = ready & board.face_up & free
    # A safe card is of no more use in a column.
    cards = exposed & board.safe
    # One that can come straight back down loses nothing. `settle` is off while the search tries
    # taking cards back, or it would undo each try at once.
    if settle and board.givens.take_back:
        cards |= exposed & ~board.heads
    if cards:
        return bits.lowest(cards)
    cards = ready & board.safe & board.stock
    return _harmless_to_take(board, cards) if cards else 0


def _harmless_to_take(board: Bitboard, cards: int) -> int:
    """One of these stock cards that can be taken without putting another out of reach, or 0.

    Turning to a card passes others, and taking it shifts the triples of later passes.
    """
    if board.givens.open_stock:
        return bits.lowest(cards)
    if board.is_aligned():  # The last card shifts none, and leaves the stock to start again.
        return cards & board.card_at(board.stock_size)
    if board.givens.draw == 1 or board.recycles == 0:  # No triples, or no later pass.
        return cards & board.card_at(board.turned)
    return 0


def next_up(board: Bitboard) -> int:
    """The next card of each suit that is worth sending up.

    A card in an open stock is as handy there as on its foundation, until a column's card has to
    go on top of it. So it goes up only then, as part of that card's transfer.
    """
    cards = board.ready()
    if board.givens.open_stock:
        while cards & board.stock:
            cards = cards & ~board.stock | (cards & board.stock) << 4
    return cards


def worth_placing(board: Bitboard, free: int, reachable: int, going_up: int) -> int:
    """The cards worth moving to a column, whether or not one takes them yet.

    Some transfers change the game: turning a card up, and taking one from a stock that is not open.
    The others only provide a place, so they wait until one of those lacks it:

    - a card from an open stock, or back from a foundation, for a card to lie on, or for the run
      on its twin to hop to;
    - the cards above that one on its foundation;
    - a whole column's run, to make a space for a king.
    """
    givens = board.givens
    wanted = board.heads & ~givens.bottoms
    spare = board.home & ~board.safe if givens.take_back else 0
    if givens.open_stock:
        spare |= board.stock
    else:
        # A safe card that can go up would be sent there from the column at once.
        wanted |= reachable & ~(going_up & board.safe)
    spare &= ~free
    wanted |= spare & bits.twins(going_up & board.face_up)
    added = wanted
    while added:
        more = spare & bits.parents(added) | board.home & (added & board.home) << 4
        if added & bits.KINGS and not board.spaces:
            more |= board.heads & givens.bottoms
        added = more & ~wanted
        wanted |= added
    return wanted


def users_of_place(board: Bitboard, card: int) -> int:
    """If moving this card to a column is only half a transfer, the cards that can complete it.

    A transfer that was put off until its place was wanted is followed by the one that wants it.
    Take-backs are exempt, since one transfer may need several unrelated ones.
    """
    if card & board.heads & board.givens.bottoms:
        return bits.KINGS
    if card & board.stock and board.givens.open_stock:
        return bits.children(card)
    return 0
