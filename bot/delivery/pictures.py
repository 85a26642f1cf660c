"""Drawing pictures in a worker. A message whose picture would be late goes out in its full-text form."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from contextlib import AsyncExitStack, suppress

from cachetools import LRUCache, TTLCache

from bot.runtime.throttles import Throttles
from bot.runtime.worker import Worker
from bot.ui.screens.screen import Picture

log = logging.getLogger(__name__)

_MOST_AHEAD = 128

_Job = asyncio.Future[bytes | None]


class Pictures:
    def __init__(self, throttles: Throttles) -> None:
        self._throttles = throttles
        self._worker = Worker("picture", niceness=5, jobs_at_hand=2)
        # Messages queue here and answers in the worker, so an answer waits for two pictures at most.
        self._in_worker = asyncio.Semaphore(2)
        # Only so many edits stand in that queue, ahead of a new message that calls a player.
        self._edits_in_line = asyncio.Semaphore(3)
        # The board, the panel and the DM show one picture.
        self._jobs: LRUCache[Hashable, _Job] = LRUCache(16)
        self._ahead: TTLCache[Hashable, bytes] = TTLCache(_MOST_AHEAD, ttl=60)
        self._waiting: Counter[_Job] = Counter()
        self._unfinished: dict[object, float] = {}

    async def for_answer(self, picture: Picture) -> bytes | None:
        """Someone has just tapped, and sees nothing meanwhile. So no wait begins that is bound to fail."""
        seconds, now = self._throttles.answer_picture_seconds, time.monotonic()
        behind = seconds is not None and any(now - since > seconds for since in self._unfinished.values())
        job = self._job_for(picture)
        self._ahead.pop(picture.key, None)  # This is the tap that it was kept for.
        return await self._in_turn(picture, seconds) if job or not behind else None

    async def draw_ahead(self, picture: Picture) -> None:
        """It is kept until it is asked for, or for a minute."""
        # Making room would drop the picture that is wanted soonest.
        has_room = len(self._ahead) < _MOST_AHEAD and picture.key not in self._ahead
        if has_room and (image := await self.for_edit(picture, lambda: True)) is not None:
            self._ahead[picture.key] = image

    async def for_edit(self, picture: Picture, wanted: Callable[[], bool]) -> bytes | None:
        queues = self._edits_in_line, self._in_worker
        return await self._in_turn(picture, self._throttles.edit_picture_seconds, queues, wanted)

    async def for_post(self, picture: Picture) -> bytes | None:
        return await self._in_turn(picture, self._throttles.post_picture_seconds, [self._in_worker])

    def close(self) -> None:
        self._worker.close()

    async def _in_turn(
        self,
        picture: Picture,
        seconds: float | None,
        queues: Iterable[asyncio.Semaphore] = (),
        wanted: Callable[[], bool] = lambda: True,
    ) -> bytes | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), AsyncExitStack() as places:
                for queue in queues:
                    if self._job_for(picture) is None:
                        await places.enter_async_context(queue)
                return await self._drawn(picture) if wanted() else None
        return None

    def _job_for(self, picture: Picture) -> _Job | None:
        """One that was drawn ahead becomes a recent job. Sharing the job that drew it does not use it up."""
        if picture.key not in self._jobs and (image := self._ahead.pop(picture.key, None)) is not None:
            self._jobs[picture.key] = done = _Job()
            done.set_result(image)
        return self._jobs.get(picture.key)

    async def _drawn(self, picture: Picture) -> bytes | None:
        """A job that nobody waits for any more is dropped."""
        if (job := self._job_for(picture)) is None:
            job = self._jobs[picture.key] = asyncio.create_task(self._draw(picture))
        self._waiting[job] += 1
        try:
            return await asyncio.shield(job)
        finally:
            self._waiting -= Counter([job])
            if job not in self._waiting and job.cancel():
                self._jobs.pop(picture.key, None)

    async def _draw(self, picture: Picture) -> bytes | None:
        self._unfinished[job := asyncio.current_task()] = time.monotonic()
        try:
            return await self._worker.run(picture.draw)
        except Exception:
            log.exception("A picture could not be drawn")
            self._jobs.pop(picture.key, None)
            return None
        finally:
            del self._unfinished[job]
