"""The Discord client opens the database, builds the core and loads the cogs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import FEATURES
from bot.core import Core
from bot.delivery.outbox import Outbox
from bot.delivery.permissions import invite_link
from bot.delivery.publishing import CommandPublisher
from bot.runtime.host import Host
from bot.runtime.shards import ShardedBot
from bot.runtime.throttles import Throttles
from bot.storage.clock import WallClock
from bot.storage.database import Database
from engine.cards import CardSet, Pool

log = logging.getLogger(__name__)


AddCogs = Callable[["Fadao"], Awaitable[None]]
"""Whoever starts the bot passes this in, since the cogs import the client and never the other way."""


def discord_time() -> float:
    # A simulated server can move this clock, which it cannot do to time.time().
    return discord.utils.utcnow().timestamp()


class Fadao(ShardedBot):
    core: Core
    publisher: CommandPublisher

    def __init__(
        self,
        add_cogs: AddCogs,
        database: Path,
        card_sets: Mapping[str, CardSet | Pool] | None = None,
        throttles: Throttles | None = None,
        wall_clock: WallClock = discord_time,
        host: Host | None = None,
        shard_count: int | None = None,
    ) -> None:
        """Without a `shard_count`, the bot takes the one that Discord recommends at each start."""
        self.host = host or Host()
        self._throttles = throttles or Throttles()
        self.outbox = Outbox(self._throttles, wall_clock)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
            shard_count=shard_count,
            http_trace=self.outbox.as_trace(),
        )
        self._add_cogs = add_cogs
        self._database = database
        self._card_sets = card_sets or {}
        self._wall_clock = wall_clock
        self._opening: asyncio.Task[None] | None = None
        self._publishing: asyncio.Task[None] | None = None
        self._finishing = asyncio.Lock()

    async def setup_hook(self) -> None:
        # This is shielded, because a connection that is abandoned half open keeps the process from ending.
        self._opening = asyncio.create_task(self._open_core())
        await asyncio.shield(self._opening)
        await self.core.clock.restore()
        self.outbox.timer.start()
        await self._add_cogs(self)
        self.publisher = CommandPublisher(self, self.core.database, self.core.messages)
        await self.publisher.recall_ids()
        if self.application_id is not None:
            log.info("Invite the bot to a server: %s", invite_link(self.application_id))

    async def on_connect(self) -> None:
        if self._publishing is None:
            self._publishing = asyncio.create_task(self.publisher.run())

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        """Events go on arriving until the gateway closes, which is after the database has."""
        if hasattr(self, "core") and self.core.database.closed:
            log.debug("The stop cut %s short, and the next start makes up for it", event_method)
        else:
            await super().on_error(event_method, *args, **kwargs)

    async def close(self) -> None:
        async with self._finishing:
            if self._opening is not None:
                await asyncio.wait([self._opening])
            try:
                if hasattr(self, "core") and not self.core.closing:
                    await self.core.close()
            finally:
                if self._publishing is not None:
                    self._publishing.cancel()
                await super().close()

    async def _open_core(self) -> None:
        database = await Database.open(self._database)
        try:
            self.core = Core(
                self, self.outbox, database, self._card_sets, self._throttles, self._wall_clock, FEATURES
            )
        except Exception:
            await database.close()
            raise
