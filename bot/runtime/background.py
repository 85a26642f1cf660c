"""`Background` keeps track of the tasks that outlive the interaction that began them."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import TypeVar

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_CLEAN_UP_SECONDS = 0.1


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()

    def spawn(self, work: Coroutine[object, object, Result]) -> asyncio.Task[Result]:
        self.track(task := asyncio.create_task(work))
        return task

    def track(self, task: asyncio.Task[object]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def drain(self, seconds: float) -> None:
        """Wait for all work, and any that it starts, but for no longer than `seconds`."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        while self._tasks and loop.time() < deadline:
            await asyncio.wait(self._tasks, timeout=deadline - loop.time())

    async def stop(self, seconds: float) -> None:
        """Let work go on for up to `seconds`, and cancel the rest, which is redone at the next start."""
        await self.drain(seconds)
        # A cancelled task may wait again as it cleans up, or start another.
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=_CLEAN_UP_SECONDS)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
