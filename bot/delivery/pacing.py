"""Spacing out the requests that count against Discord's global limit, so that it never answers 429."""

import asyncio
import time
from contextvars import ContextVar

import aiohttp

from bot.runtime.throttles import Throttles

_BUSY_AT = 4

_reserved_until = ContextVar("reserved_until", default=0.0)


class Pacer:
    """Paces at the wire: discord.py queues and retries requests, and then lets them go in a bunch."""

    def __init__(self, throttles: Throttles) -> None:
        self._gap = 1 / throttles.requests_per_second
        self._next_free = 0.0
        self._waiting = 0
        self._turn = asyncio.Lock()

    @property
    def busy(self) -> bool:
        """Whether requests are queueing, so that one which can wait had better."""
        return self._waiting >= _BUSY_AT

    def as_trace(self) -> aiohttp.TraceConfig:
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._before_request)
        return trace

    async def reserve(self) -> None:
        """Queue now, to build the request afterwards. The turn lapses unless this task sends at once."""
        await self._wait()
        _reserved_until.set(time.monotonic() + self._gap)

    async def _before_request(
        self, _session: aiohttp.ClientSession, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        # Requests made with an interaction's token carry no such header, and do not count.
        if "Authorization" in request.headers:
            if time.monotonic() >= _reserved_until.get():
                await self._wait()
            _reserved_until.set(0)

    async def _wait(self) -> None:
        if not self._gap:
            return
        self._waiting += 1
        try:
            # One sleeper at a time: several would wake together after a stall, and go out as a burst.
            async with self._turn:
                if (delay := self._next_free - time.monotonic()) > 0:
                    await asyncio.sleep(delay)
                self._next_free = max(self._next_free + self._gap, time.monotonic() + self._gap / 2)
        finally:
            self._waiting -= 1
