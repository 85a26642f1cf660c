"""Running the bot's event loop, set up for quick answers."""

import asyncio
import gc
import sys
from collections.abc import Coroutine

from bot.runtime.memory import give_back_memory

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

_TIDY_SECONDS = 5


def run_tuned(main: Coroutine[object, object, None]) -> None:
    """Call once everything is imported."""
    # Modules are never garbage, and a full collection that walks them stalls every tap.
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000)
    # SQLite's thread takes the GIL several times a statement, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0005)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.get_loop().call_soon(_tidy)
        runner.run(main)


def _tidy() -> None:
    give_back_memory()
    asyncio.get_running_loop().call_later(_TIDY_SECONDS, _tidy)
