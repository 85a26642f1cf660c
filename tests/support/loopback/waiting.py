"""Wait for an outcome. The limit is far beyond any real delay: it only turns a hang into a failure."""

import asyncio
import time

PATIENCE_SECONDS = 90


async def until(condition, what, *, every=0.01, seconds=PATIENCE_SECONDS):
    """Return the first true value of `condition()`. `what` names it, and may be a function that does."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if found := condition():
            return found
        await asyncio.sleep(every)
    raise AssertionError(f"Waited in vain for {what() if callable(what) else what}")
