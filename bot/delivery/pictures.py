"""Drawing pictures in a worker. A message whose picture would be late goes out in its full-text form."""

import asyncio
import logging
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum, auto

from cachetools import LRUCache, TTLCache

from bot.runtime.throttles import Throttles
from bot.runtime.worker import Worker
from bot.ui.screens.screen import Picture

log = logging.getLogger(__name__)

_AT_ONCE = 2
"""So that the worker has its next picture at hand. An answer waits for no more than these."""
_MOST_AHEAD = 128
_AHEAD_WAITS_SECONDS = 10


class _Rank(IntEnum):
    ANSWER = auto()
    POST = auto()
    EDIT = auto()
    AHEAD = auto()


@dataclass(eq=False)
class _Request:
    picture: Picture
    rank: _Rank
    wanted: Callable[[], bool] = lambda: True
    image: asyncio.Future[bytes | None] = field(default_factory=asyncio.Future)


class Pictures:
    """A board, a panel and a DM often show one picture. It is drawn for the most urgent, and serves all."""

    def __init__(self, throttles: Throttles) -> None:
        self._throttles = throttles
        self._worker = Worker("picture", niceness=5, jobs_at_hand=_AT_ONCE)
        self._requests: list[_Request] = []
        self._drawing: dict[Hashable, tuple[float, asyncio.Task[None]]] = {}
        self._recent: LRUCache[Hashable, bytes] = LRUCache(16)
        self._ahead: TTLCache[Hashable, bytes] = TTLCache(_MOST_AHEAD, ttl=60)

    async def for_answer(self, picture: Picture) -> bytes | None:
        """Someone has just tapped, and sees nothing meanwhile. So no wait begins that is bound to fail."""
        seconds, now = self._throttles.answer_picture_seconds, time.monotonic()
        if seconds is not None and any(now - since > seconds for since, _ in self._drawing.values()):
            image = self._kept(picture)
        else:
            image = await self._serve(_Request(picture, _Rank.ANSWER), seconds)
        self._ahead.pop(picture.key, None)  # This is the tap that it was kept for.
        return image

    async def for_post(self, picture: Picture) -> bytes | None:
        return await self._serve(_Request(picture, _Rank.POST), self._throttles.post_picture_seconds)

    async def for_edit(self, picture: Picture, wanted: Callable[[], bool]) -> bytes | None:
        return await self._serve(_Request(picture, _Rank.EDIT, wanted), self._throttles.edit_picture_seconds)

    async def draw_ahead(self, picture: Picture) -> None:
        """It is kept until it is asked for, or for a minute."""

        def has_room() -> bool:
            """Making room would drop the picture that is wanted soonest."""
            return len(self._ahead) < _MOST_AHEAD

        image = await self._serve(_Request(picture, _Rank.AHEAD, has_room), _AHEAD_WAITS_SECONDS)
        if image is not None and has_room():
            self._ahead[picture.key] = image

    def close(self) -> None:
        self._worker.close()
        for request in self._requests:
            request.image.cancel()

    def _kept(self, picture: Picture) -> bytes | None:
        """One that was drawn ahead becomes a recent one. While it is still recent, it is not used up."""
        if picture.key not in self._recent and (image := self._ahead.pop(picture.key, None)) is not None:
            self._recent[picture.key] = image
        return self._recent.get(picture.key)

    async def _serve(self, request: _Request, seconds: float | None) -> bytes | None:
        if (image := self._kept(request.picture)) is None:
            self._requests.append(request)
            try:
                self._start_next()
                with suppress(TimeoutError):
                    image = await asyncio.wait_for(request.image, seconds)
            finally:
                self._requests.remove(request)
        return image

    def _start_next(self) -> None:
        for request in sorted(self._requests, key=lambda request: request.rank):
            if len(self._drawing) == _AT_ONCE:
                return
            if request.image.done() or (key := request.picture.key) in self._drawing:
                continue
            if request.wanted():
                self._drawing[key] = time.monotonic(), asyncio.create_task(self._draw(request.picture))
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
            for request in self._requests:
                if request.picture.key == picture.key and not request.image.done():
                    request.image.set_result(image)
            self._start_next()
