"""Ways for a request to go wrong, and Discord's global limit."""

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
    """Names of handlers in `rest.Routes`."""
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


class GlobalLimit:
    """At most 50 requests in any one second: a sliding window, which is the strictest reading."""

    def __init__(self):
        self._admitted = deque(maxlen=50)
        self.refusals = 0

    def wait_needed(self):
        now = time.monotonic()
        if len(self._admitted) == self._admitted.maxlen and now - self._admitted[0] < 1:
            self.refusals += 1
            return self._admitted[0] + 1 - now
        self._admitted.append(now)
        return 0
