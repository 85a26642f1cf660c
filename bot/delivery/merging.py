"""Holding back mid-turn edits that cost a request, so that several moves go out as one."""

import asyncio
from collections import Counter
from collections.abc import Callable
from enum import IntEnum

from bot.delivery.pacing import Pacer
from bot.runtime.throttles import Throttles

_GROWTH = 6
_LONGEST = 30
"""Times the first wait."""
_DM_IDLE = 15
"""Likewise."""


class Reach(IntEnum):
    """Which messages a delivery may spend a request on in the middle of a turn."""

    NONE = 0
    BOARD = 1
    ALL = 2


class Merger:
    def __init__(self, throttles: Throttles, pacer: Pacer, deliver: Callable[[int, Reach], None]) -> None:
        self._seconds = throttles.merge_seconds
        self._pacer = pacer
        self._deliver = deliver
        self._timers: dict[int, tuple[asyncio.TimerHandle, Reach]] = {}
        self._edits_this_turn: Counter[int] = Counter()

    @property
    def enabled(self) -> bool:
        return self._seconds > 0

    def hold_board(self, table_id: int) -> None:
        """Each edit of a turn waits longer than the one before, so that a long turn costs few."""
        if table_id not in self._timers or self._timers[table_id][1] is not Reach.BOARD:
            factor = min(_GROWTH ** self._edits_this_turn[table_id], _LONGEST)
            self._set(table_id, self._seconds * factor, Reach.BOARD)

    def hold_dms(self, table_id: int) -> None:
        """Their player is moving in the channel, so they only catch up when the moves pause."""
        self._set(table_id, self._seconds * _DM_IDLE, Reach.ALL)

    def cancel(self, table_id: int) -> None:
        if table_id in self._timers:
            self._timers.pop(table_id)[0].cancel()

    def new_turn(self, table_id: int) -> None:
        self._edits_this_turn.pop(table_id, None)

    def hurry(self) -> None:
        """Send all that is held, and hold nothing more."""
        self._seconds = 0
        for table_id in list(self._timers):
            self.cancel(table_id)
            self._deliver(table_id, Reach.ALL)

    def _set(self, table_id: int, seconds: float, reach: Reach) -> None:
        self.cancel(table_id)
        timer = asyncio.get_running_loop().call_later(seconds, self._due, table_id, reach)
        self._timers[table_id] = timer, reach

    def _due(self, table_id: int, reach: Reach) -> None:
        if self._pacer.busy and self.enabled:
            self._set(table_id, self._seconds, reach)  # New boards, which call a player, go first.
        else:
            del self._timers[table_id]
            self._edits_this_turn[table_id] += 1
            self._deliver(table_id, reach)
