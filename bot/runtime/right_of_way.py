"""Taps go first. Redrawing other messages is most of the event loop's work, and none of it is urgent."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.runtime.throttles import Throttles

_SENDING_SECONDS = 0.002
"""For the answer to reach the wire. Discord's reply to it is not worth waiting for."""
_LONGEST_WAIT = 20
"""Times one tap's claim."""


class RightOfWay:
    def __init__(self, throttles: Throttles) -> None:
        self._seconds = throttles.right_of_way_seconds
        self._claims: set[object] = set()
        self._clear = asyncio.Event()
        self._next_in_line = asyncio.Lock()

    def claim(self) -> Callable[[], object]:
        """Hold back other work until the returned function is called, as the answer leaves."""
        if not self._seconds:
            return lambda: None
        claim, loop = object(), asyncio.get_running_loop()

        def release() -> None:
            self._claims.discard(claim)
            if not self._claims:
                self._clear.set()

        self._claims.add(claim)
        self._clear.clear()
        loop.call_later(self._seconds, release)
        return partial(loop.call_later, _SENDING_SECONDS, release)

    async def give_way(self) -> None:
        """Callers go on one at a time, with a look at the sockets between them. None waits for ever."""
        if not self._seconds:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(self._seconds * _LONGEST_WAIT), self._next_in_line:
                await asyncio.sleep(0)
                while self._claims:
                    await self._clear.wait()
