"""Drawing pictures in a worker."""

import asyncio
import logging
from collections.abc import Hashable

from cachetools import LRUCache

from bot.screens.screen import Picture
from bot.throttles import Throttles
from bot.worker.handle import Worker

log = logging.getLogger(__name__)

_SWAMPED_AT = 16


class Painter:
    def __init__(self, throttles: Throttles) -> None:
        self._patience = throttles.picture_seconds
        self._worker = Worker("picture", niceness=5)
        self._waiting = 0
        # Two messages often want one picture at once: the old board and the new, or a DM and a panel.
        self._recent: LRUCache[Hashable, asyncio.Task[bytes | None]] = LRUCache(16)

    async def paint(self, picture: Picture) -> bytes | None:
        """None if it fails or is late: the embed says all that the picture would."""
        if (job := self._recent.get(picture.key)) is None:
            self._waiting += 1
            job = self._recent[picture.key] = asyncio.create_task(self._draw(picture))
        await asyncio.wait([job], timeout=self._patience)
        return job.result() if job.done() else None

    async def paint_unless_swamped(self, picture: Picture) -> bytes | None:
        if self._waiting >= _SWAMPED_AT and picture.key not in self._recent:
            return None
        return await self.paint(picture)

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
            self._waiting -= 1
