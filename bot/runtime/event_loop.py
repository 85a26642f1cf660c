"""The bot runs on uvloop, except on Windows, where that is not available."""

import sys
from collections.abc import Coroutine

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run


def run_bot(main: Coroutine[object, object, None]) -> None:
    # SQLite's thread takes the GIL several times a statement, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0005)
    run(main)
