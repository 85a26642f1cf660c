"""When the bot is removed from a server, that server's games and club wait for it to be invited again."""

import asyncio
from contextlib import suppress

import discord
from discord.ext import commands

from bot.documents.tables import Change
from bot.storage.database import StorageError
from bot.table import suspension
from bot.table.refusal import Refusal
from cogs.support.base import FadaoCog


class RemovalCog(FadaoCog):
    async def cog_load(self) -> None:
        self._following = asyncio.Lock()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """No event tells of a removal or an invitation that happened while the bot was down."""
        for guild_id in await self.core.activities.store.busy_guilds():
            await self._follow(guild_id)

    @commands.Cog.listener("on_guild_remove")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_membership_change(self, guild: discord.Guild) -> None:
        await self._follow(guild.id)

    async def _follow(self, guild_id: int) -> None:
        """Go by whether the bot is in the server now, since events may come faster than they are handled."""
        activities, tables = self.core.activities, self.core.tables.store
        async with self._following:
            with suppress(StorageError):  # The next start tries again.
                if self.bot.get_guild(guild_id) is None:
                    # The club goes first, so that no more tables open.
                    await activities.suspend_all(guild_id, self.core.now())
                    await self._change_each(await tables.open_in_guild(guild_id), suspension.suspended)
                else:
                    await self._change_each(await tables.suspended_in(guild_id), suspension.resumed)
                    await activities.resume_all(guild_id, self.core.now())

    async def _change_each(self, table_ids: list[int], change: Change) -> None:
        for table_id in table_ids:
            with suppress(Refusal):  # One damaged game must not hold up the others.
                await self.core.tables.change(table_id, change)
