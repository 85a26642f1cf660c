"""DM channels are opened slowly, since Discord quarantines a bot that opens many at once."""

import logging
from contextlib import suppress

import discord

from bot.delivery.errors import QUARANTINED
from bot.documents.table_store import TableStore
from bot.runtime.throttles import Throttles
from bot.storage.clock import WallClock
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore
from bot.table.model import Frozen, Table
from bot.table.refusal import Refusal

log = logging.getLogger(__name__)

PAUSE_HOURS = 6
_THE_BOT = 0
"""The pause is stored under this id."""
_NO_BOARD = None
"""Players whom only a DM can tell of their turn queue under this key, in place of a server's id."""


class DmPause(Frozen):
    until: float = 0
    code: int = 0
    """Discord refused a new DM with this error code."""

    @property
    def is_quarantine(self) -> bool:
        return self.code == QUARANTINED

    def explanation(self) -> str:
        """Explain the pause to the host, for the log and for `fadao status`."""
        if self.is_quarantine:
            return (
                f"Discord has quarantined the bot (error {self.code}). Only an appeal lifts that:"
                " https://dis.gd/app-quarantine. Meanwhile people play through Hand on the board."
            )
        return (
            f"Discord says that they were opened too fast (error {self.code})."
            " Meanwhile people play through Hand on the board."
        )


class DmChannels:
    """One channel opens at a time, and everyone else queues.

    The queue is not stored. After a restart, a table asks again when it next changes.
    """

    def __init__(
        self,
        client: discord.Client,
        store: TableStore,
        database: Database,
        throttles: Throttles,
        wall_clock: WallClock,
    ) -> None:
        self._client = client
        self._store = store
        self._pauses = PreferenceStore(database, "bot", DmPause())
        self._gap = throttles.new_dm_gap_seconds
        self._wall_clock = wall_clock
        self._next_at = 0.0
        self._queues: dict[int | None, dict[tuple[int, int], None]] = {}
        """Each server's queue holds the ids of the tables and users that wait, in order."""
        self._admitted: int | None = None

    async def open(self, table: Table, user: int) -> int | None:
        """Return the id of the user's channel, or put them in the queue and return None."""
        is_next = user == self._admitted or not self._queues
        if not (is_next and await self._is_free()):
            self.enqueue(table, user)
            return None
        self._next_at = self._wall_clock() + self._gap
        return (await self._client.create_dm(discord.Object(user))).id

    def enqueue(self, table: Table, user: int) -> None:
        server = _NO_BOARD if table.channel_id is None else table.guild_id
        self._queues.setdefault(server, {})[table.id, user] = None

    async def admit_next(self) -> int | None:
        """Give the next user their turn, and return the id of their table, which should be delivered again.

        Those without a board come first. Then the servers take turns, so a league delays only its own.
        """
        while await self._is_free() and self._queues:
            server = _NO_BOARD if _NO_BOARD in self._queues else next(iter(self._queues))
            queue = self._queues.pop(server)
            table_id, user = first = next(iter(queue))
            del queue[first]
            if queue:
                self._queues[server] = queue
            with suppress(Refusal):
                if (await self._store.load(table_id)).is_open:
                    self._admitted = user
                    return table_id
        return None

    async def pause(self, code: int) -> None:
        """Open no channel for some hours, since Discord has refused one with this error."""
        before = await self.current_pause()
        if before is None or (code == QUARANTINED and not before.is_quarantine):
            pause = DmPause(until=self._wall_clock() + PAUSE_HOURS * 3600, code=code)
            log.warning("New DMs are paused for %d hours. %s", PAUSE_HOURS, pause.explanation())
            await self._pauses.update(_THE_BOT, lambda _: pause)

    async def current_pause(self) -> DmPause | None:
        pause = await self._pauses.get(_THE_BOT)
        return pause if self._wall_clock() < pause.until else None

    async def _is_free(self) -> bool:
        return await self.current_pause() is None and self._wall_clock() >= self._next_at
