"""What happens with nobody tapping: deadlines, restarts, idle threads, and channels that vanish."""

import logging
from collections.abc import Iterable
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from bot.delivery.corrections import Corrections
from bot.delivery.tidying import Tidier
from bot.documents.tables import Change
from bot.storage.corrections import CorrectionStore
from bot.storage.database import StorageError
from bot.storage.postings import PostingStore
from bot.table import seats, threads, timeouts
from bot.table.model import Status, Table
from bot.table.outcome import day_at
from bot.table.refusal import Refusal
from cogs.support.base import FadaoCog

log = logging.getLogger(__name__)

TICK_SECONDS = 5
SWEEP_SECONDS = 60
_DEADLINES_PER_TICK = 50


class UpkeepCog(FadaoCog):
    async def cog_load(self) -> None:
        self._tidier = Tidier(self.app.tables.store, self.app.messages)
        self._corrections = Corrections(CorrectionStore(self.app.database), self.app.messages)
        self._loops = self.retry_corrections, self.tick, self.tend_daily_deals, self.tidy_threads

    async def cog_unload(self) -> None:
        for loop in self._loops:
            loop.cancel()

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_resumed")
    async def resume(self) -> None:
        self.app.clock.start()
        if first_time := not self.tick.is_running():
            for loop in self._loops:
                loop.start()
            await self._corrections.deliver()  # The notice of a restore belongs above the new boards.
        await self._correct_countdowns()
        if first_time:
            for table_id in await self.app.tables.store.undelivered():
                self.app.reconcilers.wake(table_id)
            await self.app.stewards.wake_undelivered()

    async def _correct_countdowns(self) -> None:
        """An outage has put off every deadline. Any commit shows the new times."""
        with suppress(StorageError):
            offset = self.app.wall_clock() - self.app.clock.now()
            outdated = await self.app.tables.store.showing_early_times(offset)
            await self._change_each(outdated, lambda table: threads.after_outage(table, offset).but())

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        self.app.clock.pause()

    @tasks.loop(seconds=TICK_SECONDS)
    async def tick(self) -> None:
        if self.app.closing or not self.app.clock.running:
            return
        try:
            await self.app.clock.store()
            for table_id in await self.app.tables.store.due(self.app.clock.now(), _DEADLINES_PER_TICK):
                self.app.background.spawn(self._expire(table_id))
            await self.app.stewards.wake_due()
            if (admitted := await self.app.dm_channels.admit_next()) is not None:
                self.app.reconcilers.wake(admitted)
        except StorageError as error:
            log.warning("The clock was not saved: %s", error)
        except Exception:
            log.exception("A tick failed")  # Raising would end the loop for good.

    @tasks.loop(hours=1)
    async def tend_daily_deals(self) -> None:
        if self.app.closing:
            return
        today = day_at(self.app.wall_clock())
        try:
            with suppress(StorageError, Refusal):  # The next hour will do.
                await self.app.daily.drop_marks_before(today)
                await self.app.daily_deals.prepare(today)
        except Exception:
            log.exception("The daily deals were not prepared")  # Raising would end the loop for good.

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def tidy_threads(self) -> None:
        if not self.app.closing:
            self.app.background.spawn(self._tidier.sweep())

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def retry_corrections(self) -> None:
        if not self.app.closing:
            self.app.background.spawn(self._corrections.deliver())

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
        for table_id in await self.app.tables.store.open_in_guild(after.guild.id):
            if self.app.reconcilers.of(table_id).failures:
                self.app.reconcilers.wake(table_id)
        for activity_id in await self.app.activities.store.in_guild(after.guild.id):
            if self.app.stewards.of(activity_id).failures:
                self.app.stewards.wake(activity_id)

    async def _lose_channel(self, guild_id: int, channel_id: int) -> None:
        table_id = await self.app.tables.store.open_in_channel(channel_id)
        await self._change_each([] if table_id is None else [table_id], seats.lose_channel)
        with suppress(StorageError):  # The next post finds it out too.
            await self.app.activities.lose_channel(guild_id, channel_id)

    async def _expire(self, table_id: int) -> None:
        with suppress(Refusal, StorageError):
            table = await self.app.tables.get(table_id)
            if (timeouts.deadline(table) or 0) > self.app.clock.now():
                await self.app.tables.store.reschedule(table)
                return
            overdue = table.active_seat.player if table.status is Status.PLAYING else None
            gone = overdue is not None and await self.app.members.has_left(table, overdue)
            postings = await PostingStore(self.app.database).load(table_id)

            def expire(current: Table) -> Table:
                if current.step == table.step and not gone and postings.owe_call(current):
                    return timeouts.expire_untold(current, self.app.clock.now())
                expired = timeouts.expire(current, self.app.clock.now())
                if gone and expired.status is Status.PLAYING and current.step == table.step:
                    return seats.hand_to_ai(current, current.game.active)
                return expired

            await self._change_each([table_id], expire)

    async def _change_each(self, table_ids: Iterable[int], change: Change) -> None:
        for table_id in table_ids:
            # What is not saved now is noticed again at the next deadline or delivery.
            with suppress(Refusal, StorageError):
                await self.app.tables.change(table_id, change)
