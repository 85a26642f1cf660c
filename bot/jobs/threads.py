"""This gives each table its thread in turn, and commits that it has one or why it has none."""

import asyncio
from contextlib import nullcontext
from weakref import WeakValueDictionary

from bot.delivery.messages import Messages
from bot.delivery.thread_notices import ThreadNotices
from bot.delivery.threads import UNTOLD_SECONDS, Threads
from bot.documents.tables import Tables
from bot.table import threads
from bot.table.model import Table, ThreadState


class ThreadQueue:
    def __init__(self, tables: Tables, messages: Messages) -> None:
        self._tables = tables
        self._outbox = messages.outbox
        self._threads = Threads(tables.store, messages)
        self._notices = ThreadNotices(messages)
        self._locks: WeakValueDictionary[tuple[str, int | None], asyncio.Lock] = WeakValueDictionary()

    async def make(self, table_id: int) -> Table:
        """Make the thread at once, for someone who waits. Raise if a request is worth trying again."""
        async with self._locks.setdefault(("table", table_id), asyncio.Lock()):
            if not (table := await self._tables.get(table_id)).awaits_thread:
                return table
            if isinstance(made := await self._threads.make(table), ThreadState):
                await self._threads.say_why_not(threads.without_thread(table, made))
                return await self._tables.change(table_id, lambda now: threads.without_thread(now, made))
            return await self._tables.change(table_id, lambda now: threads.housed(now, made.id))

    async def make_in_turn(self, table: Table) -> None:
        """Make the thread behind the server's others. If the bot seated people who now wait, tell them."""
        making = asyncio.create_task(self._make_behind_others(table))
        await asyncio.wait([making], timeout=UNTOLD_SECONDS)
        async with (
            self._notices.shown_for(table) if table.lobby.arranged and not making.done() else nullcontext()
        ):
            await making

    async def _make_behind_others(self, table: Table) -> None:
        """A server's tables go one by one, which also spreads out the boards and DMs that follow."""
        async with self._locks.setdefault(("server", table.guild_id), asyncio.Lock()):
            await self._outbox.after_everything()
            if not self._outbox.closed:
                await self.make(table.id)
