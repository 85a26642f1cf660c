"""A game's slow work is done here: AI moves, hints, reviews, replays and searches for payments.

The bot's own card sets are known to be light. A custom set can make any of this work take minutes, so
its jobs never run on the event loop, each has a time limit, and a server has only one under way. They
use the shared worker while they are quick and few, and a process of the lowest priority after that.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache, cached

from bot.runtime.time_limit import run_limited
from bot.runtime.time_share import TimeShare
from bot.runtime.worker import Worker
from bot.table.model import Table
from bot.table.refusal import Refusal
from engine import Action, CardSet, View
from engine.ai import Level, Rival, decide
from engine.ai.rivals import level_of
from engine.cards import drawn_from, was_ever_shipped
from engine.state import HAND_SIZE

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

IDLE_SECONDS = 120.0
QUICK_JOB_SECONDS = 0.2
"""A custom set's job may take this much processor time in the shared worker."""
SLOW_JOB_SECONDS = 3.0
"""A custom set's job is given up after this much processor time."""
_SHARE_OF_WORKER = 0.05
_OVERRUN_CHARGE_SECONDS = 30
"""At that share, a server whose job was not quick stays out of the shared worker for ten minutes."""


class TooHeavy(Refusal):
    """The table's card set makes this work take longer than any one server is given."""

    def __init__(self, message_id: str = "refuse-set-too-heavy") -> None:
        super().__init__(message_id)


# Recognising a draw builds it again, which is too slow to do for every move.
@cached(LRUCache(4096), key=lambda cards: cards.digest)
def is_custom(cards: CardSet) -> bool:
    """Say whether a server or the host wrote the set. Only the bot itself makes a set with a challenge."""
    return cards.challenge is None and not was_ever_shipped(cards) and drawn_from(cards) is None


def has_slow_hand(view: View) -> bool:
    return len(view.hand) > HAND_SIZE and is_custom(view.cards)


def server_of(table: Table) -> int | None:
    """Return whose share the table uses. A game that belongs to no server counts for its host."""
    return table.guild_id or table.host


class IdleLane:
    """This worker gets the processor only when nobody else wants it, and its process ends when unused."""

    def __init__(self, name: str) -> None:
        # At this priority, a busy machine can keep a healthy process waiting for long.
        self._worker = Worker(name, niceness=19, hung_after_seconds=120)
        self._one_job = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        async with self._one_job:
            if self._idle is not None:
                self._idle.cancel()
            try:
                return await self._worker.run(function, *arguments)
            finally:
                self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._worker.rest)

    def close(self) -> None:
        if self._idle is not None:
            self._idle.cancel()
        self._worker.close()


class AiWorker:
    def __init__(self) -> None:
        self.shared = Worker("AI", niceness=10)
        self.masters = IdleLane("master AI")
        self.heavy_sets = IdleLane("heavy card set")
        self._one_move = asyncio.Lock()
        self._one_per_server: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._share = TimeShare(_SHARE_OF_WORKER, burst_seconds=2)
        # A server gets at most half of that lane, so that another one often finds it free.
        self._heavy_share = TimeShare(0.5, burst_seconds=0)

    async def decide(self, table: Table, player: Level | Rival, view: View, seed: int) -> Action:
        """Return that AI's move, or raise TooHeavy."""
        if is_custom(table.cards):
            return await self._run_custom(table, partial(decide, player, view, seed))
        try:
            if level_of(player) is Level.MASTER:
                return await self.masters.run(decide, player, view, seed)
            if level_of(player) is Level.HARD:
                # Games queue here and not in the worker, so that a player's hint waits for one move at most.
                async with self._one_move:
                    return await self.shared.run(decide, player, view, seed)
        except BrokenExecutor:
            log.warning("An AI worker crashed twice, so `tough` makes this move")
            player = Level.TOUGH
        return decide(player, view, seed)

    async def run_for(
        self, table: Table, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Call a pure function in a worker, for work that is slow on any set. This may raise TooHeavy."""
        if is_custom(table.cards):
            return await self._run_custom(table, partial(function, *arguments))
        return await self.shared.run(function, *arguments)

    async def call_for(
        self, table: Table, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Call a pure function, in a worker only if the set is custom. This may raise TooHeavy."""
        if is_custom(table.cards):
            return await self._run_custom(table, partial(function, *arguments))
        return function(*arguments)

    async def search_hand(
        self, table: Table, search: Callable[[View, *Arguments], Result], view: View, *arguments: *Arguments
    ) -> Result:
        """Search for payments, in a worker only for a custom set's large hand. This may raise TooHeavy."""
        if has_slow_hand(view):
            return await self._run_custom(table, partial(search, view, *arguments))
        return search(view, *arguments)

    def close(self) -> None:
        self.masters.close()
        self.heavy_sets.close()
        self.shared.close()

    async def _run_custom(self, table: Table, job: Callable[[], Result]) -> Result:
        server = server_of(table)
        async with self._one_per_server.setdefault(server, asyncio.Lock()):
            if not self._share.wait_seconds(server):
                try:
                    result, seconds = await self.shared.run(run_limited, job, QUICK_JOB_SECONDS)
                except (TimeoutError, BrokenExecutor):
                    self._share.charge(server, _OVERRUN_CHARGE_SECONDS)
                else:
                    self._share.charge(server, seconds)
                    return result
            return await self._run_heavy(server, job)

    async def _run_heavy(self, server: int | None, job: Callable[[], Result]) -> Result:
        await asyncio.sleep(self._heavy_share.wait_seconds(server))
        seconds = SLOW_JOB_SECONDS
        try:
            result, seconds = await self.heavy_sets.run(run_limited, job, SLOW_JOB_SECONDS)
        except (TimeoutError, BrokenExecutor):
            raise TooHeavy from None
        finally:
            # The charge is made when the job has ended, so the time that it ran is already repaid.
            self._heavy_share.charge(server, seconds / 2)
        return result
