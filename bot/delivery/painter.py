"""Drawing pictures in a worker. If it falls behind, messages go out in their full-text form."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Hashable
from enum import Enum

from cachetools import LRUCache

from bot.runtime.throttles import Throttles
from bot.runtime.worker import Worker
from bot.ui.screens.screen import Picture

log = logging.getLogger(__name__)


class Patience(float, Enum):
    """The share of `picture_seconds` for which a message waits."""

    ANSWER = 0.06
    """Someone has just tapped, and sees nothing until it is over."""
    MESSAGE = 1


class Painter:
    def __init__(self, throttles: Throttles) -> None:
        self._seconds = throttles.picture_seconds
        self._worker = Worker("picture", niceness=5)
        self._queued_at: deque[float] = deque()
        # Two messages often want one picture at once: the old board and the new, or a DM and a panel.
        self._recent: LRUCache[Hashable, asyncio.Task[bytes | None]] = LRUCache(8)

    async def paint(self, picture: Picture, patience: Patience) -> bytes | None:
        """None if it fails, or would be late."""
        seconds = None if self._seconds is None else self._seconds * patience
        if (job := self._recent.get(picture.key)) is None:
            if seconds is not None and self._queued_at and time.monotonic() - self._queued_at[0] > seconds:
                return None
            self._queued_at.append(time.monotonic())
            job = self._recent[picture.key] = asyncio.create_task(self._draw(picture))
        await asyncio.wait([job], timeout=seconds)
        return job.result() if job.done() else None

    def close(self) -> None:
        self._worker.close()

    async def _draw(self, picture: Picture) -> bytes | None:
        try:
            return await self._worker.run(picture.draw)
        except Exception:
            log.exception("A picture could not be drawn")
            self._recent.pop(picture.key, None)
            return None
        finally:
            self._queued_at.popleft()
