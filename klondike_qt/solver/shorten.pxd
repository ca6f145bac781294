cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.bitboard cimport Bitboard

cdef int MAX_WAITING, MAX_BEHIND, MAX_ROUNDS

@cython.final
cdef class Shortener:
    cdef int length, trial_length, trial_cost, waiting_count
    cdef u64[16] waiting
    cdef u64[::1] transfers, trial_transfers
    cdef int[::1] costs
    cdef list boards
    cdef Bitboard trial

    cdef Bitboard _board(self, int index)
    @cython.locals(index=int, before=Bitboard, after=Bitboard, transfer=u64)
    cdef void _replay_from(self, int first) except *
    @cython.locals(
        board=Bitboard, free=u64, reachable=u64, ups=u64, downs=u64, transfer=u64, sooner=bint
    )
    cdef void _try_other_transfers(self, int index) except *
    @cython.locals(card=u64)
    cdef int _delay(self, Bitboard board, u64 transfer) noexcept
    @cython.locals(offset=int)
    cdef bint _try(self, int index, u64 transfer, int saving) except -1
    @cython.locals(trial=Bitboard, old=Bitboard, index=int)
    cdef bint _edit_wins(self, int first, u64 transfer, int limit) except -1
    @cython.locals(index=int, later=int, transfer=u64)
    cdef void _make_waiting(self) noexcept
    @cython.locals(card=u64, trial=Bitboard)
    cdef bint _is_done(self, u64 transfer, Bitboard old) noexcept
    @cython.locals(turns=int)
    cdef bint _make(self, u64 transfer) noexcept
    @cython.locals(index=int)
    cdef void _keep_rest(self, int first) noexcept
