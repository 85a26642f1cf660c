"""Drawing pictures in a worker. A message whose picture would be late goes out in its full-text form."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import nullcontext, suppress

from cachetools import LRUCache

from bot.runtime.throttles import Throttles
from bot.runtime.worker import Worker
from bot.ui.screens.screen import Picture

log = logging.getLogger(__name__)


class Pictures:
    def __init__(self, throttles: Throttles) -> None:
        self._throttles = throttles
        self._worker = Worker("picture", niceness=5, jobs_at_hand=2)
        # Messages queue here and answers in the worker, so an answer waits for two pictures at most.
        self._in_worker = asyncio.Semaphore(2)
        # The board, the panel and the DM show one picture.
        self._jobs: LRUCache[Hashable, asyncio.Task[bytes | None]] = LRUCache(16)
        self._waiting: Counter[asyncio.Task[bytes | None]] = Counter()
        self._unfinished: dict[object, float] = {}

    async def for_answer(self, picture: Picture) -> bytes | None:
        """Someone has just tapped, and sees nothing meanwhile. So no wait begins that is bound to fail."""
        seconds, now = self._throttles.answer_picture_seconds, time.monotonic()
        behind = seconds is not None and any(now - since > seconds for since in self._unfinished.values())
        if picture.quick or picture.key in self._jobs or not behind:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    return await self._drawn(picture, here=picture.quick)
        return None

    async def for_edit(self, picture: Picture, wanted: Callable[[], bool]) -> bytes | None:
        return await self._in_turn(picture, self._throttles.edit_picture_seconds, wanted)

    async def for_post(self, picture: Picture) -> bytes | None:
        return await self._in_turn(picture, self._throttles.post_picture_seconds, lambda: True)

    def close(self) -> None:
        self._worker.close()

    async def _in_turn(
        self, picture: Picture, seconds: float | None, wanted: Callable[[], bool]
    ) -> bytes | None:
        with suppress(TimeoutError):
            async with (
                asyncio.timeout(seconds),
                nullcontext() if picture.key in self._jobs else self._in_worker,
            ):
                return await self._drawn(picture) if wanted() else None
        return None

    async def _drawn(self, picture: Picture, *, here: bool = False) -> bytes | None:
        """A job that nobody waits for any more is dropped."""
        if (job := self._jobs.get(picture.key)) is None:
            job = self._jobs[picture.key] = asyncio.create_task(self._draw(picture, here=here))
        self._waiting[job] += 1
        try:
            return await asyncio.shield(job)
        finally:
            self._waiting -= Counter([job])
            if job not in self._waiting and job.cancel():
                self._jobs.pop(picture.key, None)

    async def _draw(self, picture: Picture, *, here: bool) -> bytes | None:
        self._unfinished[job := asyncio.current_task()] = time.monotonic()
        try:
            return picture.draw() if here else await self._worker.run(picture.draw)
        except Exception:
            log.exception("A picture could not be drawn")
            self._jobs.pop(picture.key, None)
            return None
        finally:
            del self._unfinished[job]
