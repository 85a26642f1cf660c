"""Pictures are drawn in a worker, in the order in which they are asked for."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import LRUCache, TTLCache

from bot.runtime.worker import Worker
from bot.ui.screens.screen import Picture

log = logging.getLogger(__name__)

_AT_ONCE = 2
"""With two, the worker always has its next picture at hand."""
_TRIED_AGAIN_SECONDS = 60


@dataclass(eq=False)
class _Request:
    picture: Picture
    wanted: Callable[[], bool]
    image: asyncio.Future[bytes | None] = field(default_factory=asyncio.Future)


class Pictures:
    """A board and a DM often show the same picture, so one drawing serves everyone who waits for it."""

    def __init__(self) -> None:
        self._worker = Worker("picture", niceness=5)
        self._requests: list[_Request] = []
        self._drawing: dict[Hashable, asyncio.Task[None]] = {}
        self._recent: LRUCache[Hashable, bytes] = LRUCache(64)
        self._failed = TTLCache[Hashable, bool](1000, _TRIED_AGAIN_SECONDS)

    async def image(
        self, picture: Picture, seconds: float | None = None, wanted: Callable[[], bool] = lambda: True
    ) -> bytes | None:
        """Return None if the picture fails, takes over `seconds`, or is unwanted when its turn comes."""
        if picture.key in self._recent or self.has_failed(picture):
            return self._recent.get(picture.key)
        self._requests.append(request := _Request(picture, wanted))
        try:
            self._start_next()
            with suppress(TimeoutError):
                return await asyncio.wait_for(request.image, seconds)
            return None
        finally:
            self._requests.remove(request)

    def has_failed(self, picture: Picture) -> bool:
        return picture.key in self._failed

    def close(self) -> None:
        self._worker.close()
        for request in self._requests:
            request.image.cancel()

    def _start_next(self) -> None:
        for request in self._requests:
            if len(self._drawing) == _AT_ONCE:
                return
            if request.image.done() or (key := request.picture.key) in self._drawing:
                continue
            if request.wanted():
                self._drawing[key] = asyncio.create_task(self._draw(request.picture))
            else:
                request.image.set_result(None)

    async def _draw(self, picture: Picture) -> None:
        image = None
        try:
            image = self._recent[picture.key] = await self._worker.run(picture.draw)
        except Exception:
            log.exception("A picture could not be drawn")
        finally:
            del self._drawing[picture.key]
            if image is None:
                self._failed[picture.key] = True
            for request in self._requests:
                if request.picture.key == picture.key and not request.image.done():
                    request.image.set_result(image)
            self._start_next()
