"""This makes a table's thread on Discord, and makes only one even if the bot crashes meanwhile."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal

import discord

from bot.delivery.errors import CHANNEL_GONE, REQUEST_FAILURES, SHUT_OUT, TOO_MANY_THREADS, is_final
from bot.delivery.messages import Messages
from bot.delivery.permissions import can_post_in, lacking_for_thread, lacks_tag, usable_tags
from bot.documents.table_store import TableStore
from bot.table import threads
from bot.table.model import Pace, Table, ThreadState
from bot.ui.screens.threads import no_thread_screen
from bot.ui.text import words_in

Parent = discord.TextChannel | discord.ForumChannel

MINUTES_LISTED: dict[Pace, Literal[1440, 10080]] = {Pace.LIVE: 1440, Pace.SLOW: 10080}
"""Discord archives a thread after it has been silent for so long. A new board opens it again."""
UNTOLD_SECONDS = 1.5
"""Someone who has waited this long for a thread is told that it is on its way."""
_FIRST_POST_SECONDS = 0.5
"""Discord announces a forum post a moment before it will take a second message there."""
_CAUSES = {
    **dict.fromkeys(CHANNEL_GONE, ThreadState.NO_PARENT),
    **dict.fromkeys(SHUT_OUT, ThreadState.NO_PERMISSION),
    **dict.fromkeys(TOO_MANY_THREADS, ThreadState.TOO_MANY),
}


@dataclass
class Threads:
    _store: TableStore
    _messages: Messages

    def __post_init__(self) -> None:
        self._requests: set[asyncio.Task[discord.Thread]] = set()

    async def make(self, table: Table) -> discord.Thread | ThreadState:
        """Return the thread, or why there can be none. Raise if a request is worth trying again."""
        try:
            return await self._find_or_make(table)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            return _CAUSES.get(error.code, ThreadState.REFUSED)

    async def _find_or_make(self, table: Table) -> discord.Thread | ThreadState:
        client, parent_id = self._messages.client, table.place.parent_id or 0
        parent = client.get_channel(parent_id) or await client.fetch_channel(parent_id)
        if not isinstance(parent, Parent):
            return ThreadState.NO_PARENT
        postings = await self._store.postings(table.id)
        if (postings.thread_asked_for or postings.restore_mark) and (
            found := await self._find(table, parent)
        ):
            return found
        if lacking_for_thread(parent):
            return ThreadState.NO_PERMISSION
        if lacks_tag(parent):
            return ThreadState.REFUSED
        postings.thread_asked_for = True
        await self._store.save_postings(table.id, postings)
        return await self._create(table, parent)

    async def _create(self, table: Table, parent: Parent) -> discord.Thread:
        """Take the thread from Discord's answer or from its gateway event, whichever comes first.

        After a request that uses up a rate limit, discord.py holds back the answer until that limit
        resets, which can take minutes. The request is left to finish, since cancelling one is unsafe.
        """
        check = partial(self._belongs_to, table)
        announced = asyncio.ensure_future(self._messages.client.wait_for("thread_create", check=check))
        self._requests.add(request := asyncio.create_task(_request_thread(table, parent)))
        request.add_done_callback(self._forget)
        try:
            await asyncio.wait([announced, request], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([request], timeout=_FIRST_POST_SECONDS)
            thread: discord.Thread = (request if request.done() else announced).result()
        finally:
            announced.cancel()
        return thread

    def _forget(self, request: asyncio.Task[discord.Thread]) -> None:
        self._requests.discard(request)
        if not request.cancelled():
            request.exception()  # A failure that comes after the gateway's event is of no interest.

    def _belongs_to(self, table: Table, thread: discord.Thread) -> bool:
        ours = is_ours(self._messages.client, thread) and thread.parent_id == table.place.parent_id
        return ours and thread.name.endswith(threads.tag_of(table))

    async def _find(self, table: Table, parent: Parent) -> discord.Thread | None:
        """Making a thread takes no nonce, so one whose answer was lost is known by its name."""
        for thread in await parent.guild.active_threads():
            if self._belongs_to(table, thread) and await self._store.open_in_channel(thread.id) is None:
                return thread
        return None

    async def say_why_not(self, table: Table) -> None:
        """Say in the parent channel why there is no thread, for players with closed DMs and for admins."""
        client, parent_id = self._messages.client, table.place.parent_id or 0
        if table.is_open and can_post_in(client, parent_id):
            with suppress(*REQUEST_FAILURES):
                await self._messages.post(parent_id, no_thread_screen(table), f"{table.id}:no-thread")


def is_ours(client: discord.Client, thread: discord.Thread) -> bool:
    return client.user is not None and thread.owner_id == client.user.id


async def _request_thread(table: Table, parent: Parent) -> discord.Thread:
    name, minutes = table.place.channel_name, MINUTES_LISTED[table.options.pace]
    if isinstance(parent, discord.TextChannel):
        kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
        return await parent.create_thread(name=name, type=kind, auto_archive_duration=minutes)
    post = await parent.create_thread(
        name=name,
        content=words_in(table.options.language)("thread-first-post"),
        applied_tags=usable_tags(parent)[:1] if parent.flags.require_tag else [],
        auto_archive_duration=minutes,
    )
    return post.thread
