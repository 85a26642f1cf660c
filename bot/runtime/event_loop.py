"""The bot runs on uvloop, except on Windows, where that is not available."""

import asyncio
import sys
from collections.abc import Coroutine

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def run_bot(main: Coroutine[object, object, None]) -> None:
    # SQLite's thread takes the GIL several times a statement, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0005)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(main)
