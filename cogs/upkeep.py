"""What happens with nobody tapping: deadlines, restarts, idle threads, and channels that vanish."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands, tasks

from bot.core import Feature
from bot.delivery.corrections import Corrections
from bot.delivery.tidying import Tidier
from bot.documents.tables import Change
from bot.storage.corrections import CorrectionStore
from bot.storage.database import StorageError
from bot.storage.postings import PostingStore
from bot.table import seats, threads, timeouts
from bot.table.model import Status, Table
from bot.table.refusal import Refusal
from cogs.support.base import FadaoCog

log = logging.getLogger(__name__)

TICK_SECONDS = 5
SWEEP_SECONDS = 60
_DEADLINES_PER_TICK = 50


class UpkeepCog(FadaoCog):
    async def cog_load(self) -> None:
        self._tidier = Tidier(self.core.tables.store, self.core.messages)
        self._corrections = Corrections(CorrectionStore(self.core.database), self.core.messages)
        features = [self._tending(each) for each in self.core.features.values() if each.tend_seconds]
        self._loops = [self.retry_corrections, self.tick, *features, self.tidy_threads]

    async def cog_unload(self) -> None:
        for loop in self._loops:
            loop.cancel()

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_resumed")
    async def resume(self) -> None:
        self.core.clock.start()
        if first_time := not self.tick.is_running():
            for loop in self._loops:
                loop.start()
            await self._corrections.deliver()  # The notice of a restore belongs above the new boards.
        await self._correct_countdowns()
        if first_time:
            for table_id in await self.core.tables.store.undelivered():
                self.core.reconcilers.wake(table_id)
            await self.core.stewards.wake_undelivered()

    async def _correct_countdowns(self) -> None:
        """An outage has put off every deadline. Any commit shows the new times."""
        with suppress(StorageError):
            offset = self.core.wall_clock() - self.core.clock.now()
            outdated = await self.core.tables.store.showing_early_times(offset)
            await self._change_each(outdated, lambda table: threads.after_outage(table, offset).but())

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        self.core.clock.pause()

    @tasks.loop(seconds=TICK_SECONDS)
    async def tick(self) -> None:
        if self.core.closing or not self.core.clock.running:
            return
        try:
            await self.core.clock.store()
            for table_id in await self.core.tables.store.due(self.core.clock.now(), _DEADLINES_PER_TICK):
                self.core.background.spawn(self._expire(table_id))
            await self.core.stewards.wake_due()
            if (admitted := await self.core.dm_channels.admit_next()) is not None:
                self.core.reconcilers.wake(admitted)
        except StorageError as error:
            log.warning("The clock was not saved: %s", error)
        except Exception:
            log.exception("A tick failed")  # Raising would end the loop for good.

    def _tending(self, feature: Feature) -> tasks.Loop[Any]:
        @tasks.loop(seconds=feature.tend_seconds or 0)
        async def tend() -> None:
            try:
                with suppress(StorageError, Refusal):  # The next run tries again.
                    if not self.core.closing:
                        await feature.tend()
            except Exception:  # Raising would end the loop for good.
                log.exception("The periodic work of %s failed", type(feature).__name__)

        return tend

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def tidy_threads(self) -> None:
        if not self.core.closing:
            self.core.background.spawn(self._tidier.sweep())

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def retry_corrections(self) -> None:
        if not self.core.closing:
            self.core.background.spawn(self._corrections.deliver())

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_channel(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(thread.guild_id, thread.thread_id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    @commands.Cog.listener("on_thread_update")
    async def retry_blocked(
        self, _before: object, after: discord.Role | discord.Member | discord.Thread
    ) -> None:
        """A permission may have come back, or a thread been unlocked.

        Without the members intent, Discord reports changes to one member only: the bot's own roles.
        """
        for table_id in await self.core.tables.store.open_in_guild(after.guild.id):
            if self.core.reconcilers.of(table_id).failures:
                self.core.reconcilers.wake(table_id)
        for activity_id in await self.core.activities.store.in_guild(after.guild.id):
            if self.core.stewards.of(activity_id).failures:
                self.core.stewards.wake(activity_id)

    async def _lose_channel(self, guild_id: int, channel_id: int) -> None:
        table_id = await self.core.tables.store.open_in_channel(channel_id)
        await self._change_each([] if table_id is None else [table_id], seats.lose_channel)
        with suppress(StorageError):  # The next post finds it out too.
            await self.core.activities.lose_channel(guild_id, channel_id)

    async def _expire(self, table_id: int) -> None:
        with suppress(Refusal, StorageError):
            table = await self.core.tables.get(table_id)
            if (timeouts.deadline(table) or 0) > self.core.clock.now():
                await self.core.tables.store.reschedule(table)
                return
            overdue = table.active_seat.player if table.status is Status.PLAYING else None
            gone = overdue is not None and await self.core.members.has_left(table, overdue)
            postings = await PostingStore(self.core.database).load(table_id)

            def expire(current: Table) -> Table:
                if current.step == table.step and not gone and postings.owe_call(current):
                    return timeouts.expire_untold(current, self.core.clock.now())
                expired = timeouts.expire(current, self.core.clock.now())
                if gone and expired.status is Status.PLAYING and current.step == table.step:
                    return seats.hand_to_ai(current, current.game.active)
                return expired

            await self._change_each([table_id], expire)

    async def _change_each(self, table_ids: Iterable[int], change: Change) -> None:
        for table_id in table_ids:
            # What is not saved now is noticed again at the next deadline or delivery.
            with suppress(Refusal, StorageError):
                await self.core.tables.change(table_id, change)
