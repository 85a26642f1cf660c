"""This keeps each server within its share of something that all of them use, such as a worker's time."""

import time
from collections.abc import Hashable

from cachetools import LRUCache


class TimeShare:
    """A server may use `burst_seconds` at once, and `share` of all time in the long run."""

    def __init__(self, share: float, burst_seconds: float) -> None:
        self._share, self._burst_seconds = share, burst_seconds
        self._repaid_at: LRUCache[Hashable, float] = LRUCache(10_000)

    def charge(self, server: Hashable, seconds: float) -> None:
        owed_from = max(time.monotonic(), self._repaid_at.get(server, 0.0))
        self._repaid_at[server] = owed_from + seconds / self._share

    def wait_seconds(self, server: Hashable) -> float:
        """Return how long the server must wait until it is within its share again, or 0."""
        allowed_from = self._repaid_at.get(server, 0.0) - self._burst_seconds / self._share
        return max(0.0, allowed_from - time.monotonic())
