"""Rare, slow work, such as pairing a league, runs apart from the event loop and the games' workers."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from bot.runtime.worker import Worker


class BackgroundPool:
    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()

    @asynccontextmanager
    async def worker(self) -> AsyncIterator[Worker]:
        """Start a worker process for one piece of work, and end it afterwards."""
        async with self._one_at_a_time:
            with closing(Worker("background", niceness=15)) as worker:
                yield worker
