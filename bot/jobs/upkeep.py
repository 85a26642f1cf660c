"""Upkeep handles what needs no tap: deadlines, restarts, lost channels, and servers that remove the bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any, ClassVar, Protocol

from discord.ext import tasks

from bot.delivery.corrections import Corrections
from bot.delivery.dm_channels import DmChannels
from bot.delivery.messages import Messages
from bot.delivery.tidying import Tidier
from bot.documents.moment import Moment
from bot.jobs.absences import Absences
from bot.jobs.activities import ActivityJobs
from bot.jobs.tables import TableJobs
from bot.storage.clock import GameClock
from bot.storage.corrections import CorrectionStore
from bot.storage.database import Database, StorageError
from bot.table import seats, suspension, threads
from bot.table.refusal import Refusal

log = logging.getLogger(__name__)

TICK_SECONDS = 5
SWEEP_SECONDS = 60
_DEADLINES_PER_TICK = 50


class Tended(Protocol):
    """A feature may have periodic work of its own, which upkeep runs through this protocol."""

    tend_seconds: ClassVar[float | None]

    async def tend(self) -> None: ...


class Upkeep:
    def __init__(
        self,
        database: Database,
        clock: GameClock,
        messages: Messages,
        dm_channels: DmChannels,
        absences: Absences,
        table_jobs: TableJobs,
        activity_jobs: ActivityJobs,
        tended: Iterable[Tended],
    ) -> None:
        self._clock = clock
        self._messages = messages
        self._dm_channels = dm_channels
        self._absences = absences
        self._table_jobs, self._tables = table_jobs, table_jobs.tables
        self._activity_jobs, self._activities = activity_jobs, activity_jobs.activities
        self._tidier = Tidier(self._tables.store, messages)
        self._corrections = Corrections(CorrectionStore(database), messages)
        self._following_membership = asyncio.Lock()
        self._loops = [
            self._every(SWEEP_SECONDS, self._sweep),
            self._every(TICK_SECONDS, self._tick),
            *(self._every(each.tend_seconds, each.tend) for each in tended if each.tend_seconds),
        ]

    async def resume(self) -> None:
        """Start the game clock, now that players can move. The first call picks up what was left undone."""
        self._clock.start()
        if first_time := not self._loops[0].is_running():
            for loop in self._loops:
                loop.start()
            await self._corrections.deliver()  # The notice of a restore belongs above the new boards.
        await self._correct_countdowns()
        if first_time:
            await self._table_jobs.wake_undelivered()
            await self._activity_jobs.wake_undelivered()

    def pause(self) -> None:
        self._clock.pause()

    def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()

    async def retry_blocked(self, guild_id: int) -> None:
        await self._table_jobs.wake_failing(guild_id)
        await self._activity_jobs.wake_failing(guild_id)

    async def lose_channel(self, guild_id: int, channel_id: int) -> None:
        with suppress(StorageError):  # The next delivery finds it out too.
            if (table_id := await self._tables.store.open_in_channel(channel_id)) is not None:
                await self._tables.change_each([table_id], seats.lose_channel)
            await self._activities.lose_channel(guild_id, channel_id)

    async def follow_memberships(self) -> None:
        """No event tells of a removal or an invitation that happened while the bot was down."""
        for guild_id in await self._activities.store.busy_guilds():
            await self.follow_membership(guild_id)

    async def follow_membership(self, guild_id: int) -> None:
        """Suspend the games and the club of a server that the bot is not in, or else resume them.

        This goes by whether the bot is in it now, since events may come faster than they are handled.
        """
        tables, activities = self._tables, self._activities
        async with self._following_membership:
            now = Moment(wall=self._messages.wall_clock(), game=self._clock.now())
            with suppress(StorageError):  # The next start tries again.
                if self._messages.client.get_guild(guild_id) is None:
                    # The club goes first, so that no more tables open.
                    await activities.change_all(guild_id, lambda activity: activity.suspend(now))
                    await tables.change_each(await tables.store.open_in_guild(guild_id), suspension.suspended)
                else:
                    await tables.change_each(await tables.store.suspended_in(guild_id), suspension.resumed)
                    await activities.change_all(guild_id, lambda activity: activity.resume(now))

    async def _correct_countdowns(self) -> None:
        """An outage has put off every deadline. Any commit shows the new times."""
        with suppress(StorageError):
            offset = self._messages.wall_clock() - self._clock.now()
            outdated = await self._tables.store.showing_early_times(offset)
            await self._tables.change_each(outdated, lambda table: threads.after_outage(table, offset).but())

    def _every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> tasks.Loop[Any]:
        @tasks.loop(seconds=seconds)
        async def repeat() -> None:
            try:
                with suppress(Refusal):
                    if not self._messages.outbox.closed:
                        await work()
            except StorageError as error:
                log.warning("Periodic work waits, because the database failed: %s", error)
            except Exception:  # Raising would end the loop for good.
                log.exception("Periodic work failed")

        return repeat

    async def _tick(self) -> None:
        if not self._clock.running:
            return
        await self._clock.store()
        for table_id in await self._tables.store.due(self._clock.now(), _DEADLINES_PER_TICK):
            self._messages.background.spawn(self._absences.expire(table_id))
        await self._activity_jobs.wake_due()
        if (admitted := await self._dm_channels.admit_next()) is not None:
            self._table_jobs.wake(admitted)

    async def _sweep(self) -> None:
        self._messages.background.spawn(self._corrections.deliver())
        self._messages.background.spawn(self._tidier.sweep())
