cimport cython

ctypedef unsigned long long u64

cdef u64 ONE, EVERY_CARD, ACES, KINGS, BLACK, FIRST_TWINS, EVERY_OTHER_RANK, UP

cpdef u64 transfer(u64 card, bint up) noexcept
cpdef u64 card_of(u64 transfer) noexcept
cpdef bint is_up(u64 transfer) noexcept
cpdef int slot(u64 card) noexcept
cpdef u64 lowest(u64 cards) noexcept
cpdef int count(u64 cards) noexcept
cpdef int rank(u64 card) noexcept
cpdef u64 twins(u64 cards) noexcept
@cython.locals(pairs=u64)
cpdef u64 parents(u64 cards) noexcept
@cython.locals(pairs=u64)
cpdef u64 children(u64 cards) noexcept
