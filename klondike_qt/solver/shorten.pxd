cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.board cimport Board

cdef int FAILS, MAX_ROUNDS

@cython.final
cdef class Shortener:
    cdef int length, trial_length
    cdef u64[::1] plays, trial_plays
    cdef int[::1] costs
    cdef list boards
    cdef Board trial

    cdef Board _board(self, int index)
    @cython.locals(index=int, before=Board, after=Board, play=u64)
    cdef void _replay_from(self, int first) except *
    @cython.locals(board=Board, free=u64, reachable=u64, ups=u64, downs=u64, play=u64, sooner=bint)
    cdef void _try_other_plays(self, int index) except *
    @cython.locals(card=u64)
    cdef int _delay(self, Board board, u64 play) noexcept
    @cython.locals(offset=int)
    cdef bint _try(self, int index, u64 play, int saving) except -1
    @cython.locals(trial=Board, old=Board, cost=int, index=int)
    cdef int _cost_of_edit(self, int first, u64 play) except -1
    @cython.locals(card=u64, trial=Board)
    cdef bint _is_done(self, u64 play, Board old) noexcept
    @cython.locals(turns=int)
    cdef int _make(self, u64 play) noexcept
    @cython.locals(index=int)
    cdef int _keep_rest(self, int first) noexcept
