cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.bitboard cimport Bitboard

@cython.final
cdef class CasualPlayer:
    cdef Bitboard start, board
    cdef u64 random

    @cython.locals(transfer=u64)
    cpdef int play_once(self) noexcept
    @cython.locals(
        free=u64, reachable=u64, ups=u64, movable=u64, cards=u64, card=u64, choice=u64,
        delay=int, least_delay=int,
    )
    cdef u64 _choose(self, Bitboard board) noexcept
    @cython.locals(overlooked=int)
    cdef int _delay(self, Bitboard board, u64 card) noexcept
