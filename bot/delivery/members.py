"""No event says that a member has left, without a privileged intent, so we ask Discord when it matters."""

from dataclasses import dataclass

import discord

from bot.delivery.errors import MEMBER_GONE, REQUEST_FAILURES, code_of
from bot.table.model import Table


@dataclass
class Members:
    _client: discord.Client

    async def has_left(self, table: Table, user: int) -> bool:
        return table.place.is_shared and await self.is_gone(table.guild_id or 0, user)

    async def is_gone(self, guild_id: int, user: int) -> bool:
        """If Discord does not say, the user counts as a member."""
        return await self.is_member(guild_id, user) is False

    async def is_member(self, guild_id: int, user: int) -> bool | None:
        """Return None if Discord does not say."""
        if (guild := self._client.get_guild(guild_id)) is None:
            return None
        try:
            await guild.fetch_member(user)
        except REQUEST_FAILURES as error:
            return False if code_of(error) in MEMBER_GONE else None
        return True
