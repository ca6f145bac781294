cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bits cimport u64
from klondike_qt.solver.givens cimport Givens

@cython.final
cdef class Bitboard:
    cdef readonly Givens givens
    cdef readonly u64 face_up, heads, home, safe, stock, cards_key
    cdef readonly int spaces, stock_size, turned, recycles

    cpdef void copy_from(self, Bitboard other) noexcept
    cpdef bint is_won(self) noexcept
    @cython.locals(turned=int)
    cpdef u64 key(self) noexcept
    cpdef bint is_aligned(self) noexcept
    cpdef int depth(self, u64 card) noexcept
    cpdef u64 covers(self) noexcept
    @cython.locals(face_up=u64, lying=u64, covered_once=u64, covered_twice=u64, twins=u64)
    cpdef u64 free_places(self) noexcept
    cpdef u64 fitting(self, u64 free) noexcept
    cpdef u64 ready(self) noexcept
    cpdef u64 foundation_tops(self) noexcept
    @cython.locals(missing=u64, needed=u64, safe=u64)
    cdef u64 _safe_cards(self) noexcept
    cpdef int place_in_stock(self, u64 card) noexcept
    cdef u64 _stops_ahead(self) noexcept
    @cython.locals(stock=u64, stops=u64, cards=u64, card=u64, index=int)
    cpdef u64 reachable(self) noexcept
    @cython.locals(index=int)
    cpdef u64 card_at(self, int place) noexcept
    @cython.locals(place=int, draw=int)
    cpdef int turns_to(self, u64 card) noexcept
    @cython.locals(card=u64, movable=u64)
    cpdef bint allows(self, u64 transfer) noexcept
    @cython.locals(card=u64, slot=int)
    cpdef void make(self, u64 transfer) noexcept
    cpdef void turn(self) noexcept
    @cython.locals(other=Bitboard)
    cpdef Bitboard copy(self)
    @cython.locals(place=int)
    cdef void _take_from_stock(self, u64 card, int slot) noexcept
    @cython.locals(beneath=u64)
    cdef void _lift_head(self, u64 card, int slot) noexcept

@cython.locals(board=Bitboard)
cpdef Bitboard bitboard_of(position)
