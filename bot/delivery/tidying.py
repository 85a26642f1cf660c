"""The bot archives its threads once they have no game. A restart begins the wait again."""

import asyncio
import logging

import discord

from bot.delivery.errors import REQUEST_FAILURES, describe
from bot.delivery.messages import Messages
from bot.delivery.threads import MINUTES_LISTED, is_ours
from bot.documents.table_store import TableStore
from bot.storage.database import StorageError
from bot.table.model import Pace

log = logging.getLogger(__name__)

SECONDS_LEFT_OPEN = {Pace.LIVE: 3600, Pace.SLOW: 86400}
"""A thread stays open this long after its game, so that people can read the result and play again."""


class Tidier:
    def __init__(self, store: TableStore, messages: Messages) -> None:
        self._store = store
        self._messages = messages
        self._idle_since: dict[int, float] = {}
        self._sweeping = asyncio.Lock()

    async def sweep(self) -> None:
        if self._sweeping.locked():
            return
        async with self._sweeping:
            try:
                for thread in await self._due():
                    await self._archive(thread)
            except StorageError as error:
                log.warning("Threads were not tidied: %s", error)

    async def _due(self) -> list[discord.Thread]:
        client, now = self._messages.client, self._messages.wall_clock()
        ours = [t for guild in client.guilds for t in guild.threads if is_ours(client, t) and not t.archived]
        busy = await self._store.busy_channels() if ours else set()
        idle = [thread for thread in ours if thread.id not in busy]
        self._idle_since = {thread.id: self._idle_since.get(thread.id, now) for thread in idle}
        return [t for t in idle if now - self._idle_since[t.id] >= SECONDS_LEFT_OPEN[_pace_of(t)]]

    async def _archive(self, thread: discord.Thread) -> None:
        """Archive a thread, which its maker may always do. If Discord refuses, the full wait begins again."""
        outbox = self._messages.outbox
        await outbox.after_everything()
        del self._idle_since[thread.id]
        if outbox.closed or await self._store.open_in_channel(thread.id) is not None:
            return
        try:
            await thread.edit(archived=True)
        except REQUEST_FAILURES as error:
            log.info("A thread was not archived: %s", describe(error))


def _pace_of(thread: discord.Thread) -> Pace:
    return Pace.SLOW if thread.auto_archive_duration == MINUTES_LISTED[Pace.SLOW] else Pace.LIVE
