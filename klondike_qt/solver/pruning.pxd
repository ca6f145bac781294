cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.bitboard cimport Bitboard
from klondike_qt.solver.givens cimport Givens

@cython.locals(ready=u64, exposed=u64, cards=u64)
cpdef u64 forced_card(Bitboard board, u64 free, bint settle) noexcept
cdef u64 _harmless_to_take(Bitboard board, u64 cards) noexcept
@cython.locals(cards=u64)
cpdef u64 next_up(Bitboard board) noexcept
@cython.locals(givens=Givens, wanted=u64, spare=u64, added=u64, more=u64)
cpdef u64 worth_placing(Bitboard board, u64 free, u64 reachable, u64 going_up) noexcept
cpdef u64 users_of_place(Bitboard board, u64 card) noexcept
