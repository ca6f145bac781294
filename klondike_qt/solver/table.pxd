cimport cython

from klondike_qt.solver.bits cimport u64

cdef int PROBES

@cython.final
cdef class KeyTable:
    cdef readonly int size_bits
    cdef int max_size_bits, room, draw
    cdef u64[::1] slots

    cpdef void clear(self) except *
    cdef void _allocate(self, int size_bits) except *
    @cython.locals(mixed=u64)
    cdef int _first_slot(self, u64 key) noexcept
    @cython.locals(first=int, index=int, found=u64)
    cpdef bint has(self, u64 key) noexcept
    @cython.locals(
        start_passes=int, start_turned=int, end_passes=int, end_turned=int, can_recycle=bint
    )
    cdef bint _can_turn_to(self, int start, int end) noexcept
    @cython.locals(first=int, index=int)
    cpdef int add(self, u64 key) except -1
    @cython.locals(old=u64[::1], index=Py_ssize_t)
    cdef void _grow(self) except *
