"""Hands the memory of freed pixmaps back to the system."""

import sys


def return_freed_memory() -> None:
    """The GNU C library keeps freed blocks of a pixmap's size until it is asked for them."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
