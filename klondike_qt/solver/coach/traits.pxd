cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bitboard cimport Bitboard
from klondike_qt.solver.bits cimport u64

@cython.locals(
    board=Bitboard, depth=int, fitting=u64, ready=u64, playable=u64, stock=u64, reachable=u64,
    covers=u64, bottoms=u64, kings=u64, unsafe=u64, displaced=u64, stranded=u64, openers=u64,
    ahead=int, traits=dict,
)
cpdef dict traits_of(Bitboard before, u64 last, int length, u64 unseen)
@cython.locals(
    after=Bitboard, gained=u64, after_first=int, after_last=int, cards=u64, card=u64, following=int
)
cdef dict _traits_of_reach(Bitboard board, u64 missed, u64 playable, u64 reachable)
@cython.locals(total=int)
cdef int _ranks(u64 cards) noexcept
@cython.locals(total=int)
cdef int _depths(Bitboard board, u64 heads) noexcept
