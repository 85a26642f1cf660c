"""Who is still in a server. No event tells us without a privileged intent, so we ask when it matters."""

from contextlib import suppress

import discord
from cachetools import LRUCache

from bot.delivery.errors import MEMBER_GONE, REQUEST_FAILURES, code_of
from bot.documents.tables import Tables
from bot.modes import mode_of
from bot.storage.database import StorageError
from bot.table import seats
from bot.table.model import Status, Table
from bot.table.refusal import Refusal


class Members:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables
        self._turn_checked: LRUCache[tuple[int, int], int] = LRUCache(2000)

    async def has_left(self, table: Table, user: int) -> bool:
        return mode_of(table).shared and await self.is_gone(table.guild_id or 0, user)

    async def is_gone(self, guild_id: int, user: int) -> bool:
        """In doubt, no."""
        return await self.is_member(guild_id, user) is False

    async def unseat_if_gone(self, table: Table, user: int) -> None:
        """For someone who plays by DM, as they could after being removed. Discord is asked once a turn."""
        if table.status is not Status.PLAYING or self._turn_checked.get((table.id, user)) == table.game.turn:
            return
        self._turn_checked[table.id, user] = table.game.turn

        def unseat(current: Table) -> Table:
            place = current.seat_played_by(user) if current.is_open else None
            return current if place is None else seats.hand_to_ai(current, place)

        if await self.has_left(table, user):
            with suppress(Refusal, StorageError):
                await self._tables.change(table.id, unseat)

    async def is_member(self, guild_id: int, user: int) -> bool | None:
        """Return None if Discord does not say."""
        if (guild := self._client.get_guild(guild_id)) is None:
            return None
        try:
            await guild.fetch_member(user)
        except REQUEST_FAILURES as error:
            return False if code_of(error) in MEMBER_GONE else None
        return True
