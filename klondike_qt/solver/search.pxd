cimport cython

from klondike_qt.solver cimport bits, pruning
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.board cimport Board
from klondike_qt.solver.table cimport KeyTable

cdef int LOST, WON, GAVE_UP, MAX_DEPTH, MAX_PLAYS, MAX_OPEN

@cython.final
cdef class Search:
    cdef readonly u64 nodes
    cdef readonly list line
    cdef object interrupted
    cdef u64 node_limit, noise, random
    cdef list boards
    cdef KeyTable lost
    cdef u64[::1] open_keys, plays
    cdef int open_count
    cdef int[40] scores
    cdef int[16] w

    @cython.locals(
        board=Board, child=Board, free=u64, forced=u64, play=u64, card=u64, follow_ups=u64,
        first=int, count=int, index=int, mark=int, result=int,
    )
    cdef int _visit(self, int depth, int first_open, u64 must_move, bint settle) except -1
    cdef bint _must_give_up(self, int depth) except -1
    cdef Board _board_at(self, int depth)
    @cython.locals(index=int)
    cdef bint _is_new(self, u64 key, int first_open) noexcept
    cdef void _close(self, int mark) except *
    cdef void _make(self, Board child, Board board, u64 play) noexcept
    @cython.locals(lower=u64)
    cdef void _send_up_beneath(self, Board board, u64 card) noexcept
    @cython.locals(lower=u64)
    cdef void _record(self, Board board, Board child, u64 play) except *
    @cython.locals(reachable=u64, going_up=u64, ups=u64, downs=u64, card=u64, count=int)
    cdef int _list_plays(self, Board board, u64 free, u64 must_move, int first) noexcept
    cdef void _insert(self, int first, int count, u64 play, int score) noexcept
    cdef int _score_up(self, Board board, u64 card) noexcept
    @cython.locals(waiting=u64, score=int)
    cdef int _score_down(self, Board board, u64 card, u64 free) noexcept
