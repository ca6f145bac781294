cimport cython

from klondike_qt.solver cimport bits
from klondike_qt.solver.bits cimport u64

@cython.final
cdef class Givens:
    cdef readonly int draw, stock_size
    cdef readonly bint take_back, open_stock
    cdef readonly u64 stops, bottoms
    cdef u64[24] stock_order
    cdef u64[67] earlier, beneath, home_weight, leave_weight
    cdef int[67] depth
