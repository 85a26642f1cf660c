"""Drawing pictures in a worker. If it falls behind, messages go without: their embeds say the same."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Hashable

from cachetools import LRUCache

from bot.runtime.throttles import Throttles
from bot.runtime.worker import Worker
from bot.ui.screens.screen import Picture

log = logging.getLogger(__name__)

_EDITS_PATIENCE = 0.1
"""As a share of a new message's, so that new boards keep their pictures longest."""


class Painter:
    def __init__(self, throttles: Throttles) -> None:
        self._patience = throttles.picture_seconds
        self._worker = Worker("picture", niceness=5)
        self._queued_at: deque[float] = deque()
        # Two messages often want one picture at once: the old board and the new, or a DM and a panel.
        self._recent: LRUCache[Hashable, asyncio.Task[bytes | None]] = LRUCache(8)

    async def paint(self, picture: Picture, *, for_edit: bool) -> bytes | None:
        """None if it fails, or would be late."""
        if (job := self._recent.get(picture.key)) is None:
            if self._is_behind(_EDITS_PATIENCE if for_edit else 1):
                return None
            self._queued_at.append(time.monotonic())
            job = self._recent[picture.key] = asyncio.create_task(self._draw(picture))
        await asyncio.wait([job], timeout=self._patience)
        return job.result() if job.done() else None

    def close(self) -> None:
        self._worker.close()

    def _is_behind(self, share: float) -> bool:
        if self._patience is None or not self._queued_at:
            return False
        return time.monotonic() - self._queued_at[0] > share * self._patience

    async def _draw(self, picture: Picture) -> bytes | None:
        try:
            return await self._worker.run(picture.draw)
        except Exception:
            log.exception("A picture could not be drawn")
            self._recent.pop(picture.key, None)
            return None
        finally:
            self._queued_at.popleft()
