"""Discord has one rate limit for the whole bot, and one for each route, which headers announce."""

import time
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple


class Limit(NamedTuple):
    requests: int
    seconds: float


# Discord publishes no figure for any route. These are the ones that bots commonly see in the headers.
_USUAL = {
    "post_message": Limit(5, 5),
    "edit_message": Limit(5, 5),
    "delete_message": Limit(5, 1),
    "member": Limit(5, 1),
    "follow_up": Limit(5, 2),
    "edit_with_token": Limit(5, 2),
}
_OTHER_ROUTES = Limit(50, 1)
_MAJOR_PARAMETERS = ("channel", "guild", "token")


class Window:
    """This allows so many requests in any so many seconds. A sliding window is the strictest reading."""

    def __init__(self, most, seconds):
        self._admitted = deque(maxlen=most)
        self._seconds = seconds
        self.refusals = 0

    def wait_needed(self):
        now = time.monotonic()
        if len(self._admitted) == self._admitted.maxlen and now - self._admitted[0] < self._seconds:
            self.refusals += 1
            return self._admitted[0] + self._seconds - now
        self._admitted.append(now)
        return 0


@dataclass
class Bucket:
    """This counts the requests of one route to one channel, server or token, until the bucket resets."""

    route: str
    limit: Limit
    resets_at: float
    used: int = 0

    @property
    def reset_after(self):
        return max(self.resets_at - time.monotonic(), 0)

    @property
    def is_overdrawn(self):
        return self.used > self.limit.requests

    def headers(self):
        headers = {
            "X-RateLimit-Bucket": self.route,
            "X-RateLimit-Limit": str(self.limit.requests),
            "X-RateLimit-Remaining": str(max(self.limit.requests - self.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + self.reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{self.reset_after + 0.001:.3f}",
        }
        return headers | ({"X-RateLimit-Scope": "user"} if self.is_overdrawn else {})


class RouteLimits:
    def __init__(self, speed):
        """The usual limits reset `speed` times as fast, for tests that play faster than people do."""
        self.by_route = {route: Limit(most, seconds / speed) for route, (most, seconds) in _USUAL.items()}
        self.refusals = 0
        self._buckets = {}

    def count(self, route, path):
        """Count a request, and return its bucket. An overdrawn bucket means a 429."""
        key = route, *(path.get(name) for name in _MAJOR_PARAMETERS)
        limit, bucket = self.by_route.get(route, _OTHER_ROUTES), self._buckets.get(key)
        if bucket is None or not bucket.reset_after or bucket.limit != limit:
            bucket = self._buckets[key] = Bucket(route, limit, time.monotonic() + limit.seconds)
        bucket.used += 1
        self.refusals += bucket.is_overdrawn
        return bucket
