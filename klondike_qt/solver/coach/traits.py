# cython: language_level=3, annotation_typing=False, cdivision=True
"""What a plan leaves behind, as counts that `weights` turns into a first opinion of the plan.

A *cover* is a head that lies on a face-down card. A card is *displaced* when its twin has taken
one of the two places that it could go to, and the other is not free. A card's *parents* are the
two cards that it can lie on.
"""

from klondike_qt.solver import bits
from klondike_qt.solver.bitboard import Bitboard


def traits_of(before: Bitboard, last: int, length: int, unseen: int) -> dict[str, int]:
    """The traits of a plan that has `length` transfers before its `last`, made on `before`."""
    board = before.copy()
    if last:
        board.make(last)
    else:
        board.turn()
    # The card that the plan turns up is not known yet.
    board.face_up &= ~unseen
    board.heads &= ~unseen

    depth = before.depth(last & bits.EVERY_CARD) if last else 0
    fitting, ready = board.fitting(board.free_places()), board.ready()
    playable = fitting | ready
    stock = board.stock & ~unseen
    reachable = board.reachable() & stock
    covers = board.covers()
    bottoms = board.heads & ~covers
    kings = bits.KINGS & (covers | stock)
    unsafe = board.home & ~board.safe
    displaced = bits.twins(board.face_up & ~board.heads) & ~bits.KINGS & ~fitting
    stranded = displaced & (unseen | covers)
    openers = bits.parents(reachable & ~playable) | ready & reachable >> 4
    ahead = board.stock_size - board.turned if board.recycles >= 0 else 0
    traits = {
        # The plan itself.
        "depth": depth,
        "last": int(depth == 1),
        "last_for_king": int(depth == 1 and kings != 0 and not board.spaces),
        "length": length,
        "turns": int(not last),
        # The foundations.
        "home": bits.count(board.home),
        "home_ranks": _ranks(board.home),
        "unsafe": bits.count(unsafe),
        "unseen_parent_home": bits.count(bits.children(unsafe) & unseen),
        "cover_parent_home": bits.count(bits.children(unsafe) & covers),
        # Places that have been used up.
        "unseen_displaced": bits.count(displaced & unseen),
        "cover_displaced": _depths(board, displaced & covers) + 2 * bits.count(displaced & covers),
        "stock_displaced": bits.count(displaced & stock),
        "displaced_parent_unseen": bits.count(stranded & bits.children(unseen)),
        "displaced_parent_home": bits.count(stranded & bits.children(board.home)),
        "displaced_ranks": _ranks(stranded),
        # The chances of turning up another card.
        "unseen_fits": bits.count(fitting & unseen),
        "unseen_parent_in_stock": bits.count(unseen & ~fitting & bits.children(stock)),
        "unseen_opens_stock": bits.count(unseen & openers),
        "cover_moves": bits.count(playable & covers),
        "cover_moves_depth": _depths(board, playable & covers),
        "cover_one_step": bits.count(covers & ~fitting & bits.children(fitting & reachable)),
        "cover_ranks": _ranks(covers),
        # Spaces and kings.
        "bottoms": bits.count(bottoms),
        "bottom_fits": bits.count(fitting & bottoms),
        "spaces": board.spaces,
        "kings_waiting": bits.count(kings),
        "space_for_unseen": bits.count(bits.KINGS & unseen) if board.spaces else 0,
        # The stock.
        "stock": board.stock_size,
        "stock_ranks": _ranks(stock),
        "reachable_fits": bits.count(fitting & reachable),
        "reachable_ready": bits.count(ready & reachable),
        "stock_stuck": int(board.stock_size != 0 and not playable & reachable),
        "one_stock_move": int(bits.count(playable & reachable) == 1),
        # Limited passes.
        "recycles": max(board.recycles, 0),
        "ahead": ahead,
        "ahead_last_pass": ahead if board.recycles == 0 else 0,
        "stock_last_pass": board.stock_size if board.recycles == 0 else 0,
    }
    if not board.givens.open_stock:
        traits.update(_traits_of_reach(board, stock & ~reachable, playable, reachable))
    return traits


def _traits_of_reach(board: Bitboard, missed: int, playable: int, reachable: int) -> dict[str, int]:
    """Which of the cards that turning misses would come in reach after taking one more."""
    after = board.copy()
    gained = 0
    after_first = after_last = -1  # How many cards follow the first playable one, and the last.
    cards = playable & reachable
    while cards:
        card = bits.lowest(cards)
        cards ^= card
        after.copy_from(board)
        after.make(card)
        gained |= after.reachable() & missed
        following = board.stock_size - board.place_in_stock(card)
        after_first = max(after_first, following)
        after_last = following if after_last < 0 else min(after_last, following)
    missed &= ~gained
    return {
        "reachable_next": bits.count(gained),
        "playable_next": bits.count(gained & playable),
        "out_of_reach": bits.count(missed),
        "out_of_reach_ranks": _ranks(missed),
        "out_of_reach_playable": bits.count(missed & playable),
        "after_first_playable": max(after_first, 0),
        "after_last_playable": max(after_last, 0),
    }


def _ranks(cards: int) -> int:
    total = 0
    while cards:
        total += bits.rank(bits.lowest(cards))
        cards &= cards - 1
    return total


def _depths(board: Bitboard, heads: int) -> int:
    total = 0
    while heads:
        total += board.depth(bits.lowest(heads))
        heads &= heads - 1
    return total
