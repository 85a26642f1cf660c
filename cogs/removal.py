"""When the bot is removed from a server, that server's games and club wait for it to be invited again."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.storage.database import StorageError
from cogs.support.base import FadaoCog


class RemovalCog(FadaoCog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """No event tells of a removal or an invitation that happened while the bot was down."""
        for guild_id in await self.app.activities.store.busy_guilds():
            removed = self.app.messages.client.get_guild(guild_id) is None
            await (self._suspend(guild_id) if removed else self._resume(guild_id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._suspend(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._resume(guild.id)

    async def _suspend(self, guild_id: int) -> None:
        with suppress(StorageError):  # The next start tries again.
            await self.app.activities.suspend_all(guild_id, self.app.now())

    async def _resume(self, guild_id: int) -> None:
        with suppress(StorageError):
            await self.app.activities.resume_all(guild_id, self.app.now())
