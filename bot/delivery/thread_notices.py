"""This tells a channel that tables are waiting for their threads."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.delivery.errors import REQUEST_FAILURES
from bot.delivery.messages import Messages
from bot.delivery.permissions import can_post_in
from bot.table.model import Table
from bot.ui.screens.threads import threads_coming_screen


class ThreadNotices:
    """A channel has one notice, however many of its tables wait, and loses it when none does."""

    def __init__(self, messages: Messages) -> None:
        self._messages = messages
        self._waiting: Counter[int] = Counter()
        self._notices: dict[int, int] = {}

    @asynccontextmanager
    async def shown_for(self, table: Table) -> AsyncIterator[None]:
        parent_id = table.place.parent_id or 0
        self._waiting[parent_id] += 1
        try:
            if self._waiting[parent_id] == 1:
                await self._post(table, parent_id)
            yield
        finally:
            self._waiting -= Counter([parent_id])
            if parent_id not in self._waiting and parent_id in self._notices:
                with suppress(*REQUEST_FAILURES):
                    await self._messages.of(parent_id, self._notices.pop(parent_id)).delete()

    async def _post(self, table: Table, parent_id: int) -> None:
        if can_post_in(self._messages.client, parent_id):
            with suppress(*REQUEST_FAILURES):
                screen, identity = threads_coming_screen(table), f"{table.id}:threads-coming"
                self._notices[parent_id] = (await self._messages.post(parent_id, screen, identity)).id
