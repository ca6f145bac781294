cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.board cimport Board
from klondike_qt.solver.layout cimport Layout

@cython.locals(ready=u64, exposed=u64, cards=u64)
cpdef u64 forced_card(Board board, u64 free, bint settle) noexcept
cdef u64 _harmless_to_take(Board board, u64 cards) noexcept
@cython.locals(cards=u64)
cpdef u64 next_up(Board board) noexcept
@cython.locals(layout=Layout, wanted=u64, spare=u64, added=u64, more=u64)
cpdef u64 worth_placing(Board board, u64 free, u64 reachable, u64 going_up) noexcept
cpdef u64 users_of_place(Board board, u64 card) noexcept
