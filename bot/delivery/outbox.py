"""The outbox sends answers to taps first, then other requests at Discord's pace, and last what can wait."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from enum import IntEnum
from functools import partial

import aiohttp
from discord.ext import tasks

from bot.delivery.waits import hold_no_message, repeat_no_thread
from bot.runtime.throttles import Throttles
from bot.storage.clock import WallClock

_SENDING_SECONDS = 0.002
"""An answer needs this long to be sent. Discord's reply to it is not worth waiting for."""
_MOST_ANSWERS_AWAITED = 20
_BUSY_AT = 4
_MOST_GAPS_AWAITED = 10

_reserved_until = ContextVar("reserved_until", default=0.0)


class Due(IntEnum):
    """This says what has waited long enough. Each value includes those before it."""

    NOTHING = 0
    BOARD = 1
    DMS = 2
    RETRY = 3


Wake = Callable[[Due], None]


class Outbox:
    def __init__(self, throttles: Throttles, wall_clock: WallClock) -> None:
        self.merge_seconds = throttles.merge_seconds
        self.timer = tasks.loop(seconds=throttles.outbox_timer_seconds)(self.release_due)
        self.closed = False
        self._wall_clock = wall_clock
        self._thread_gap = throttles.thread_gap_seconds
        self._answer_seconds = throttles.answer_first_seconds
        self._unanswered: set[object] = set()
        self._all_answered = asyncio.Event()
        self._behind_answers = asyncio.Lock()
        self._gap = 1 / throttles.requests_per_second
        self._next_free = 0.0
        self._queued = 0
        self._pacing = asyncio.Lock()
        self._postponed: dict[Wake, tuple[Due, float]] = {}

    def expect_answer(self) -> Callable[[], object]:
        """Hold back other work until the returned function is called, as the answer leaves."""
        if not self._answer_seconds:
            return lambda: None
        tap, loop = object(), asyncio.get_running_loop()

        def release() -> None:
            self._unanswered.discard(tap)
            if not self._unanswered:
                self._all_answered.set()

        self._unanswered.add(tap)
        self._all_answered.clear()
        loop.call_later(self._answer_seconds, release)
        return partial(loop.call_later, _SENDING_SECONDS, release)

    async def after_answers(self) -> None:
        """Wait a limited time for all taps to be answered. Callers go on one by one, so new taps get in."""
        if not self._answer_seconds:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(self._answer_seconds * _MOST_ANSWERS_AWAITED), self._behind_answers:
                await asyncio.sleep(0)
                while self._unanswered:
                    await self._all_answered.wait()

    async def after_everything(self) -> None:
        """Delay work that nobody waits for yet: pause once, and again for as long as requests queue."""
        for _ in range(_MOST_GAPS_AWAITED):
            await asyncio.sleep(0 if self.closed else self._thread_gap)
            if self._queued < _BUSY_AT:
                break
        await self.after_answers()

    async def reserve_request(self) -> None:
        """Queue now, to build the request afterwards. The place lapses unless this task sends at once."""
        await self._pace()
        _reserved_until.set(time.monotonic() + self._gap)

    def as_trace(self) -> aiohttp.TraceConfig:
        """Pace requests as they are sent, since discord.py lets queued and retried ones go in a bunch."""
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._before_request)
        trace.on_request_end.extend([repeat_no_thread, hold_no_message])
        return trace

    def postpone(self, wake: Wake, what: Due, times_before: int = 0) -> None:
        """Call `wake(what)` later, in place of whatever it was waiting for."""
        seconds = {
            # Each edit of a turn waits longer than the one before, so that a long turn costs few.
            Due.BOARD: self.merge_seconds * min(6**times_before, 30),
            Due.DMS: self.merge_seconds * 15,
            Due.RETRY: min(4 * 2**times_before, 300),
        }[what]
        # A further move puts off the DMs, whose player is looking elsewhere, but not the board.
        if what is not Due.BOARD or self._postponed.get(wake, (None, 0))[0] is not what:
            self._postponed[wake] = what, self._wall_clock() + seconds

    def cancel(self, wake: Wake) -> None:
        self._postponed.pop(wake, None)

    async def release_due(self) -> None:
        """While requests queue, edits go on waiting: new boards, which call a player, come first."""
        now, busy = self._wall_clock(), self._queued >= _BUSY_AT
        for wake, (what, at) in list(self._postponed.items()):
            if at <= now and (what is Due.RETRY or not busy):
                del self._postponed[wake]
                wake(what)

    def close(self) -> None:
        """Send all that is held, and hold nothing more."""
        self.timer.cancel()
        self.closed, self.merge_seconds = True, 0
        for wake, (what, _) in list(self._postponed.items()):
            if what is not Due.RETRY:
                wake(what)

    async def _before_request(
        self, _session: aiohttp.ClientSession, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        # Requests made with an interaction's token carry no such header, and do not count.
        if "Authorization" in request.headers:
            if time.monotonic() >= _reserved_until.get():
                await self._pace()
            _reserved_until.set(0)

    async def _pace(self) -> None:
        if not self._gap:
            return
        self._queued += 1
        try:
            # Only one task sleeps at a time. Several would wake together after a stall, and send a burst.
            async with self._pacing:
                if (delay := self._next_free - time.monotonic()) > 0:
                    await asyncio.sleep(delay)
                self._next_free = max(self._next_free + self._gap, time.monotonic() + self._gap / 2)
        finally:
            self._queued -= 1
