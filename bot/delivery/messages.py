"""Messages that we keep drawing on. Edits to one message run one at a time, and only the newest is sent."""

import asyncio
import hashlib
from collections import UserString, defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, cast

import discord
from cachetools import LRUCache, TTLCache

from bot.delivery.errors import (
    MESSAGE_GONE,
    POST_ANEW,
    REQUEST_FAILURES,
    TOKEN_DEAD,
    UPLOADS_LIMITED,
    code_of,
)
from bot.delivery.outbox import Outbox
from bot.delivery.payload import has_picture_like, payload, picture_files
from bot.delivery.pictures import Pictures
from bot.storage.clock import WallClock
from bot.ui.screens.screen import Screen

FIRST_ANSWER = cast(int, UserString("@original"))
"""An interaction's first answer, or the tapped message. discord.py would escape the @ of a plain string."""
_TOKEN_SECONDS = 14 * 60
_MOST_POSTS_AT_ONCE = 16
_MOST_NONCES = 25
_UPLOADS_TRIED_AGAIN_SECONDS = 3600


class Token(NamedTuple):
    """An interaction's right to edit a message, which costs nothing against the global limit."""

    webhook: discord.Webhook
    issued: float
    message_id: int = FIRST_ANSWER


class LiveMessage:
    def __init__(self, messages: "Messages", channel_id: int, message_id: int) -> None:
        self._messages = messages
        self.channel_id = channel_id
        self.id = message_id
        self.ephemeral = False
        self.key: Hashable = None
        """Of the screen that it shows or is about to show; None if unknown."""
        self.picture_key: Hashable = None
        self.token: Token | None = None
        self._wanted: Screen | None = None
        self._editing = asyncio.Lock()
        self._sending = False
        self._edited_at = 0.0
        self._answers: set[asyncio.Event] = set()

    @property
    def edits_are_free(self) -> bool:
        return self.token is not None and self._messages.wall_clock() - self.token.issued < _TOKEN_SECONDS

    @contextmanager
    def being_answered(self) -> Iterator[None]:
        """Edits wait meanwhile: one that landed after the answer would bring back the moment before."""
        self._answers.add(done := asyncio.Event())
        try:
            yield
        finally:
            self._answers.remove(done)
            done.set()

    def answered_with(self, screen: Screen, *, picture_lags: bool = False) -> None:
        """Whatever the answer left undone is then due from `catch_up`."""
        self.key = screen.key
        # An edit that overlapped the answer may have landed after it, so the answer is then sent again.
        overlapped = self._sending or (self.token and self.token.issued < self._edited_at)
        if overlapped:
            self.picture_key = None
        elif not picture_lags:
            self.picture_key = screen.picture and screen.picture.key
        stale_picture = screen.picture is not None and screen.picture.key != self.picture_key
        self._wanted = screen if stale_picture or overlapped else None

    async def show(self, screen: Screen) -> None:
        self.key, self._wanted = screen.key, screen
        await self.catch_up()

    async def surely_shows(self, key: Hashable) -> bool:
        """Ask before a table counts as delivered: after a crash, nothing else is drawn again.

        An answer may have displaced the edit, or may be due again because an edit overlapped it.
        """
        if self.picture_key is None:
            await self.catch_up()
        return self.key == key

    async def catch_up(self) -> None:
        async with self._editing:
            while (screen := self._wanted) is not None:
                try:
                    await self._draw(screen)
                except BaseException:
                    # Still wanted, or a `show` that waits behind this edit would pass for done.
                    self.key, self.picture_key, self._wanted = None, None, self._wanted or screen
                    raise

    async def delete(self) -> None:
        self._wanted = None
        if self.token is not None and self.edits_are_free:
            await self.token.webhook.delete_message(self.token.message_id)
        elif not self.ephemeral:
            await self._by_id().delete()

    async def _draw(self, screen: Screen) -> None:
        messages, picture, image = self._messages, screen.picture, None
        keeps_picture = picture is not None and picture.key == self.picture_key
        if picture is not None and not keeps_picture and messages.takes_uploads(self.channel_id):
            image = await messages.pictures.for_edit(picture, lambda: self._wanted is screen)
        await messages.outbox.after_answers()
        if self._wanted is screen and not self.edits_are_free and not self.ephemeral:
            await messages.outbox.reserve_request()
        for answer in list(self._answers):
            await answer.wait()
        if self._wanted is not screen:
            return
        arguments = payload(screen, messages.command_ids, with_picture=keeps_picture or image is not None)
        self._wanted, self._sending = None, True
        try:
            with picture_files(screen, image) as files:
                await self._edit(arguments if keeps_picture else arguments | {"attachments": files})
        except discord.HTTPException as error:
            if self.token is not None and error.code in TOKEN_DEAD:
                self.token = None
            elif image is None or not messages.note_upload_limit(self.channel_id, error):
                raise
            self._wanted = self._wanted or screen
            return
        finally:
            self._sending = False
        self._edited_at = messages.wall_clock()
        if not keeps_picture:
            self.picture_key = picture.key if picture is not None and image is not None else None

    async def _edit(self, arguments: dict[str, Any]) -> None:
        if self.token is not None and self.edits_are_free:
            await self.token.webhook.edit_message(self.token.message_id, **arguments)
        elif not self.ephemeral:
            await self._by_id().edit(**arguments)

    def _by_id(self) -> discord.PartialMessage:
        return self._messages.client.get_partial_messageable(self.channel_id).get_partial_message(self.id)


class Messages:
    def __init__(
        self, client: discord.Client, outbox: Outbox, pictures: Pictures, wall_clock: WallClock
    ) -> None:
        self.client = client
        self.outbox = outbox
        self.pictures = pictures
        self.wall_clock = wall_clock
        self.command_ids: dict[str, int] = {}
        """Of /fadao, for mentions; known once the commands are uploaded."""
        self.redrawn_boards: defaultdict[int, set[int]] = defaultdict(set)
        """For each table, the public messages that answers to taps drew on since its last delivery."""
        self._known: LRUCache[int, LiveMessage] = LRUCache(4000)
        self._no_uploads = TTLCache[int, bool](4000, _UPLOADS_TRIED_AGAIN_SECONDS, wall_clock)
        # A long queue of posts waits here, where it holds no pictures.
        self._posting = asyncio.Semaphore(_MOST_POSTS_AT_ONCE)

    def of(self, channel_id: int, message_id: int) -> LiveMessage:
        if message_id not in self._known:
            self._known[message_id] = LiveMessage(self, channel_id, message_id)
        return self._known[message_id]

    def forget(self, message: LiveMessage) -> None:
        self._known.pop(message.id, None)

    def takes_uploads(self, channel_id: int) -> bool:
        return channel_id not in self._no_uploads

    def note_upload_limit(self, channel_id: int, error: BaseException) -> bool:
        """Whether Discord has limited that server's uploads, so that its messages now go in words."""
        if limited := code_of(error) in UPLOADS_LIMITED:
            self._no_uploads[channel_id] = True
        return limited

    async def post(self, channel_id: int, screen: Screen, identity: str) -> LiveMessage:
        """Send a new message. If `identity` repeats after a crash, Discord returns the first one again."""
        picture, sent = screen.picture, await self._send(channel_id, screen, identity)
        message = self.of(channel_id, sent.id)
        if custom_ids(sent) != screen.custom_ids:
            try:
                await message.show(screen)
            except discord.HTTPException as error:
                if error.code not in POST_ANEW:
                    raise
                # Only a new message reopens an archived thread, and a repeated one is not new.
                anew = await self.post(channel_id, screen, identity + "+")
                with suppress(*REQUEST_FAILURES):
                    await message.delete()
                return anew
        elif message.key is None:
            message.key = screen.key
            message.picture_key = picture.key if picture and has_picture_like(sent, picture) else None
        return message

    async def _send(self, channel_id: int, screen: Screen, identity: str, used: int = 0) -> discord.Message:
        picture = screen.picture if self.takes_uploads(channel_id) else None
        async with self._posting:
            image = None if picture is None else await self.pictures.for_post(picture)
            await self.outbox.after_answers()
            await self.outbox.reserve_request()
        arguments = payload(screen, self.command_ids, with_picture=image is not None)
        nonce = hashlib.sha256((identity + "+" * used).encode()).hexdigest()[:25]
        channel = self.client.get_partial_messageable(channel_id)
        try:
            with picture_files(screen, image) as files:
                return await channel.send(nonce=nonce, files=files, **arguments)
        except discord.HTTPException as error:
            # A deleted message keeps its nonce for some minutes. Those that follow are in a fixed order too.
            if error.code in MESSAGE_GONE and used < _MOST_NONCES:
                used += 1
            elif image is None or not self.note_upload_limit(channel_id, error):
                raise
        return await self._send(channel_id, screen, identity, used)


def custom_ids(message: discord.Message) -> list[str]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [item.custom_id for row in rows for item in row.children if item.custom_id]
