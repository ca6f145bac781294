cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.bitboard cimport Bitboard

cdef int PER_BURIED_CARD

@cython.locals(score=int)
cpdef int score_up(Bitboard board, u64 card) noexcept
@cython.locals(score=int, waiting=u64)
cpdef int score_down(Bitboard board, u64 card, u64 free) noexcept
@cython.locals(recycles=bint)
cdef int _cost_of_turning(Bitboard board, u64 card) noexcept
