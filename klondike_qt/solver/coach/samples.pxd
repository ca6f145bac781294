cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bitboard cimport Bitboard
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.givens cimport Givens

cdef int TABLE_BITS, RUN

@cython.final
cdef class Sampler:
    cdef u64 unseen, random
    cdef Givens original
    cdef readonly Bitboard start
    cdef Bitboard board
    cdef object search
    cdef list cards
    cdef int undealt

    @cython.locals(
        original=Givens, givens=Givens, covers=u64, stock=u64, index=int, old=u64, card=u64
    )
    cpdef void deal_again(self) except *
    @cython.locals(transfer=u64, noise=int)
    cpdef object can_win(self, transfers, int nodes)
    @cython.locals(original=Givens, givens=Givens, card=u64, old=u64, beneath=u64)
    cdef void _deal_column(self, u64 cover) except *
    @cython.locals(index=int, card=u64, givens=Givens)
    cdef u64 _card_in_place_of(self, u64 old) except 0
