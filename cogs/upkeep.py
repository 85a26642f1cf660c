"""Pass on what Discord reports about the connection, channels and permissions."""

import discord
from discord.ext import commands

from cogs.support.base import FadaoCog


class UpkeepCog(FadaoCog):
    @commands.Cog.listener()
    async def on_all_shards_up(self) -> None:
        await self.core.upkeep.resume()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, _shard_id: int) -> None:
        """All games share one clock, so it stands still while the players of any shard cannot move."""
        self.core.upkeep.pause()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.core.upkeep.lose_channel(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.core.upkeep.lose_channel(thread.guild_id, thread.thread_id)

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
        await self.core.upkeep.retry_blocked(after.guild.id)
