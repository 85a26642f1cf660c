"""Handing freed memory back to the system."""

import ctypes
import sys


def give_back_memory() -> None:
    """Pictures leave holes in glibc's heap, which it keeps until it is asked. Elsewhere this does nothing."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
