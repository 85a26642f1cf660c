"""Ways for a request to go wrong, and Discord's rate limits."""

import math
import time
from collections import deque
from dataclasses import dataclass

RESET = 0
"""In place of a status: the connection is cut."""

EDITS = ("edit_message", "edit_with_token")


@dataclass
class Fault:
    routes: tuple
    """Names of handlers in `rest.Routes` or `threads.Threads`."""
    status: int
    times: float = math.inf
    retry_after: float = 5
    carried_out: bool = False
    """Whether the request takes effect all the same, as when only the answer is lost."""
    hits: int = 0

    def strikes(self, route):
        if route not in self.routes or self.hits >= self.times:
            return False
        self.hits += 1
        return True


class Window:
    """At most so many requests in any so many seconds: a sliding window, which is the strictest reading."""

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
