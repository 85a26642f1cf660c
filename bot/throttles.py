"""Keeping one user, and the bot itself, within their share."""

import asyncio
import time
from dataclasses import dataclass

from cachetools import LRUCache


@dataclass(frozen=True)
class Throttles:
    """The defaults suit Discord. A simulated server, whose clock stands still, uses `UNTHROTTLED`."""

    burst_per_user: float = 20
    per_user_per_second: float = 3
    requests_per_second: float = 45
    merge_seconds: float = 2
    """How long a mid-turn edit that would cost a request waits for the next move."""


UNTHROTTLED = Throttles(float("inf"), 0, float("inf"), 0)


class FloodGate:
    """A token bucket for each user."""

    def __init__(self, throttles: Throttles) -> None:
        self._throttles = throttles
        self._buckets: LRUCache[int, tuple[float, float]] = LRUCache(10_000)

    def admit(self, user: int, cost: float = 1) -> bool:
        now, burst = time.monotonic(), self._throttles.burst_per_user
        tokens, then = self._buckets.get(user, (burst, now))
        tokens = min(burst, tokens + (now - then) * self._throttles.per_user_per_second)
        admitted = tokens >= cost
        self._buckets[user] = (tokens - cost if admitted else tokens, now)
        return admitted


class Pacer:
    """Spaces out the requests that count against Discord's global limit, so that it never answers 429."""

    def __init__(self, throttles: Throttles) -> None:
        self._gap = 1 / throttles.requests_per_second
        self._next_free = 0.0

    @property
    def backlog(self) -> float:
        """How many seconds a request would wait."""
        return max(0.0, self._next_free - time.monotonic())

    async def wait(self) -> None:
        if self._gap:
            delay = self.backlog
            self._next_free = time.monotonic() + delay + self._gap
            if delay:
                await asyncio.sleep(delay)
