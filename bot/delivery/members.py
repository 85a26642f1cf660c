"""Who is still in a server. No event tells us without a privileged intent, so we ask when it matters."""

import asyncio
from contextlib import suppress

import discord
from cachetools import LRUCache, TTLCache

from bot.delivery.errors import MEMBER_GONE, REQUEST_FAILURES, code_of
from bot.documents.tables import Tables
from bot.features.ratings.statistics import Statistics
from bot.modes import mode_of
from bot.storage.clock import WallClock
from bot.storage.database import StorageError
from bot.table import seats
from bot.table.model import Status, Table
from bot.table.refusal import Refusal

_RANKS_TRUSTED_SECONDS = 60
_MOST_REFILLS_OF_A_PAGE = 3


class Members:
    def __init__(
        self, client: discord.Client, tables: Tables, statistics: Statistics, wall_clock: WallClock
    ) -> None:
        self._client = client
        self._tables = tables
        self._statistics = statistics
        self._turn_checked: LRUCache[tuple[int, int], int] = LRUCache(2000)
        self._rank_checked: TTLCache[tuple[int, int], bool] = TTLCache(
            5000, _RANKS_TRUSTED_SECONDS, wall_clock
        )

    async def has_left(self, table: Table, user: int) -> bool:
        return mode_of(table).shared and await self.is_gone(table.guild_id or 0, user)

    async def is_gone(self, guild_id: int, user: int) -> bool:
        """In doubt, no."""
        return await self._is_member(guild_id, user) is False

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

    async def check_ranks(self, guild_id: int, viewer: int, page: int = 1) -> None:
        """Take those who have left off a page of the leaderboard, and put back those who have returned."""
        with suppress(StorageError):
            await self._statistics.set_present(guild_id, {viewer: True})
            for _ in range(_MOST_REFILLS_OF_A_PAGE):
                shown = [
                    row.user for row in (await self._statistics.leaderboard(guild_id, viewer, page)).rows
                ]
                users = {*shown, *await self._statistics.best_departed(guild_id)} - {viewer}
                due = [user for user in users if (guild_id, user) not in self._rank_checked]
                self._rank_checked.update({(guild_id, user): True for user in due})
                answers = await asyncio.gather(*(self._is_member(guild_id, user) for user in due))
                known = {user: is_in for user, is_in in zip(due, answers, strict=True) if is_in is not None}
                if not await self._statistics.set_present(guild_id, known):
                    return

    async def _is_member(self, guild_id: int, user: int) -> bool | None:
        """None if Discord does not say."""
        if (guild := self._client.get_guild(guild_id)) is None:
            return None
        try:
            await guild.fetch_member(user)
        except REQUEST_FAILURES as error:
            return False if code_of(error) in MEMBER_GONE else None
        return True
