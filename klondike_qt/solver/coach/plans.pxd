cimport cython

from klondike_qt.solver cimport bits, pruning
from klondike_qt.solver.bitboard cimport Bitboard
from klondike_qt.solver.bits cimport u64

@cython.final
cdef class Waypoint:
    cdef readonly Bitboard board
    cdef readonly tuple transfers
    cdef u64 early_ups, early_downs

@cython.final
cdef class Planner:
    cdef u64 unseen
    cdef list waypoints, endings
    cdef dict by_key
    cdef Bitboard scratch

    @cython.locals(index=Py_ssize_t)
    cpdef list find(self, int plans, int waypoints, int last_resort)
    @cython.locals(
        board=Bitboard, free=u64, reachable=u64, covers=u64, more_to_see=bint, ups=u64, downs=u64,
        forced=u64, early_ups=u64, early_downs=u64, transfer=u64, after=Waypoint,
    )
    cdef void _visit(self, Waypoint here, int limit) except *
    @cython.locals(card=u64)
    cdef u64 _forced_card(self, Bitboard board, u64 free) noexcept
    cdef void _add_endings(self, Waypoint here, u64 cards, u64 direction) except *
    @cython.locals(key=object, after=Waypoint)
    cdef Waypoint _waypoint_after(self, Waypoint here, u64 transfer, int limit)
