"""These limits keep each user, and the bot itself, from sending too much."""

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
    """If a turn's first edit would cost a request, it waits this long for the next move."""
    post_picture_seconds: float | None = 3
    """A new message waits this long for its picture. After that, the picture follows in an edit."""
    edit_picture_seconds: float | None = 1.5
    """An edit waits this long for its picture. The answer to a tap never waits."""
    picture_gap_seconds: float = 3
    """In mid-turn, a message gets the table's picture at most this often, so that quick taps share one."""
    answer_first_seconds: float = 0.05
    """An unanswered tap holds back the redrawing of other messages for this long."""
    outbox_timer_seconds: float = 0.2
    """The outbox looks this often for postponed edits and retries that are due."""
    thread_gap_seconds: float = 0.5
    """A server's waiting tables get their threads this far apart, since each brings a board and DMs."""
    new_dm_gap_seconds: float = 4
    """The bot opens new DM channels at least this far apart. Discord does not publish what is safe."""


UNTHROTTLED = Throttles(
    float("inf"),
    0,
    float("inf"),
    0,
    None,
    None,
    0,
    0,
    outbox_timer_seconds=5,
    thread_gap_seconds=0,
    new_dm_gap_seconds=0,
)


class FloodGate:
    """The gate keeps a token bucket for each user."""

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
