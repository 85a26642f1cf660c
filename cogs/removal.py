"""When the bot is removed from a server, that server's games and club wait for it to be invited again."""

import discord
from discord.ext import commands

from cogs.support.base import FadaoCog


class RemovalCog(FadaoCog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self.core.upkeep.follow_memberships()

    @commands.Cog.listener("on_guild_remove")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_membership_change(self, guild: discord.Guild) -> None:
        await self.core.upkeep.follow_membership(guild.id)
