"""Keeping one user, and the bot itself, within their share."""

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
    """How long a turn's first edit that would cost a request waits for the next move."""
    post_picture_seconds: float | None = 3
    """How long a new message waits for its picture. After that, the picture follows in an edit."""
    edit_picture_seconds: float | None = 1.5
    """How long an edit waits for its picture. The answer to a tap never does."""
    picture_gap_seconds: float = 3
    """In mid-turn, a message gets the table's picture at most this often, so that quick taps share one."""
    answer_first_seconds: float = 0.05
    """For how long an unanswered tap holds back the redrawing of other messages."""
    outbox_timer_seconds: float = 0.2
    """How often the outbox looks for postponed edits and retries that are due."""
    thread_gap_seconds: float = 0.5
    """Between the threads that one server's waiting tables get, each of which brings a board and DMs."""
    new_dm_gap_seconds: float = 4
    """The least time between two DM channels that the bot opens. Discord does not publish what is safe."""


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
