cimport cython

from klondike_qt.solver cimport bits, ordering, pruning
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.bitboard cimport Bitboard
from klondike_qt.solver.table cimport KeyTable

cdef int LOST, WON, GAVE_UP, MAX_DEPTH, MAX_OPEN

@cython.final
cdef class Node:
    cdef Bitboard board
    cdef Node child
    cdef u64 may_go_up, may_go_down
    cdef bint half_made, settle
    cdef int depth, first_open, count
    cdef u64[40] transfers
    cdef int[40] scores

    @cython.locals(index=int)
    cdef void insert(self, u64 transfer, int score) noexcept
    cdef Node next(self)

@cython.final
cdef class Search:
    cdef readonly u64 nodes
    cdef readonly list line
    cdef object interrupted
    cdef u64 node_limit, noise, random
    cdef Node root
    cdef KeyTable lost
    cdef u64[::1] open_keys
    cdef int open_count

    @cython.locals(
        board=Bitboard, child=Node, free=u64, forced=u64, transfer=u64, index=int, result=int,
        can_undo=bint,
    )
    cdef int _visit(self, Node node) except -1
    cdef bint _must_give_up(self, Node node) except -1
    @cython.locals(index=int)
    cdef bint _is_new(self, u64 key, int first_open) noexcept
    cdef int _close(self, int first_open) except -1
    @cython.locals(board=Bitboard, reachable=u64, going_up=u64, ups=u64, downs=u64, card=u64)
    cdef void _list_transfers(self, Node node, u64 free) noexcept
    cdef int _jitter(self) noexcept
    @cython.locals(board=Bitboard, card=u64, can_undo=bint)
    cdef bint _descend(self, Node node, Node child, u64 transfer, bint forced) noexcept
    @cython.locals(lower=u64)
    cdef void _send_up_beneath(self, Bitboard board, u64 card) noexcept
    @cython.locals(lower=u64)
    cdef int _record(self, Bitboard before, Bitboard after, u64 transfer) except -1
