"""Making a worker process give way to the bot."""

import ctypes
import os
import platform
import struct
import sys

_SCHED_SETATTR = {"x86_64": 314, "aarch64": 274}  # Neither Python nor an older C library wraps it.
_SLICE_NANOSECONDS = 4_000_000


def give_way(niceness: int) -> None:
    """Since Linux 6.6 a nice process keeps its core for its whole slice, and a tap waits for several.

    From 6.12 a process with a shorter slice takes the core at once, so the nicer asks for the longer.
    """
    if sys.platform != "win32":
        niceness = os.nice(niceness)
    if sys.platform == "linux" and (call := _SCHED_SETATTR.get(platform.machine())):
        wanted = struct.pack(
            "IIQiIQQQ", 48, os.SCHED_OTHER, 0, niceness, 0, niceness * _SLICE_NANOSECONDS, 0, 0
        )
        ctypes.CDLL(None).syscall(call, 0, wanted, 0)
