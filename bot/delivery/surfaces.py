"""Messages that we keep drawing on. Edits to one message run one at a time, and only the newest is sent."""

import asyncio
import hashlib
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

import discord
from cachetools import LRUCache

from bot.delivery.errors import TOKEN_DEAD
from bot.delivery.pacing import Pacer
from bot.delivery.painter import Painter, Patience
from bot.delivery.payload import payload, picture_files
from bot.delivery.tokens import Token
from bot.runtime.right_of_way import RightOfWay
from bot.runtime.throttles import Throttles
from bot.storage.clock import WallClock
from bot.ui.screens.screen import Screen

_TOKEN_SECONDS = 14 * 60
_MOST_POSTS_AT_ONCE = 16


class Surface:
    def __init__(self, surfaces: "Surfaces", channel_id: int, message_id: int) -> None:
        self._surfaces = surfaces
        self.channel_id = channel_id
        self.message_id = message_id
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
        return self.token is not None and self._surfaces.wall_clock() - self.token.issued < _TOKEN_SECONDS

    @contextmanager
    def being_answered(self) -> Iterator[None]:
        """Edits wait meanwhile: one that landed after the answer would bring back the moment before."""
        self._answers.add(done := asyncio.Event())
        try:
            yield
        finally:
            self._answers.remove(done)
            done.set()

    def answered_with(self, screen: Screen, *, picture_lags: bool = False) -> bool:
        """Note an answer to an interaction. True if `flush` is now due."""
        self.key = screen.key
        if not picture_lags:
            self.picture_key = screen.picture and screen.picture.key
        # An edit that overlapped the answer may have landed after it, so the answer is then sent again.
        overlapped = self._sending or (self.token and self.token.issued < self._edited_at)
        stale_picture = screen.picture is not None and screen.picture.key != self.picture_key
        self._wanted = screen if stale_picture or overlapped else None
        return self._wanted is not None

    async def show(self, screen: Screen) -> None:
        self.key, self._wanted = screen.key, screen
        await self.flush()

    async def flush(self) -> None:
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
            await self.token.delete()
        elif not self.ephemeral:
            await self._message().delete()

    async def _draw(self, screen: Screen) -> None:
        picture = screen.picture
        keeps_picture = picture is not None and picture.key == self.picture_key
        painter = self._surfaces.painter
        image = None if picture is None or keeps_picture else await painter.paint(picture, Patience.MESSAGE)
        await self._surfaces.right_of_way.give_way()
        if self._wanted is screen and not self.edits_are_free and not self.ephemeral:
            await self._surfaces.pacer.reserve()
        for answer in list(self._answers):
            await answer.wait()
        if self._wanted is not screen:
            return
        self._wanted = None
        arguments = payload(
            screen, self._surfaces.command_id, with_picture=keeps_picture or image is not None
        )
        self._sending = True
        try:
            with picture_files(screen, image) as files:
                await self._edit(arguments if keeps_picture else arguments | {"attachments": files})
        except discord.HTTPException as error:
            if self.token is None or error.code not in TOKEN_DEAD:
                raise
            self.token, self._wanted = None, self._wanted or screen
            return
        finally:
            self._sending = False
        self._edited_at = self._surfaces.wall_clock()
        if not keeps_picture:
            self.picture_key = picture.key if picture is not None and image is not None else None

    async def _edit(self, arguments: dict[str, Any]) -> None:
        if self.token is not None and self.edits_are_free:
            await self.token.edit(arguments)
        elif not self.ephemeral:
            await self._message().edit(**arguments)

    def _message(self) -> discord.PartialMessage:
        channel = self._surfaces.client.get_partial_messageable(self.channel_id)
        return channel.get_partial_message(self.message_id)


class Surfaces:
    def __init__(
        self, client: discord.Client, pacer: Pacer, throttles: Throttles, wall_clock: WallClock
    ) -> None:
        self.client = client
        self.command_id: int | None = None
        """Of /fadao, for mentions; known once the commands are uploaded."""
        self.painter = Painter(throttles)
        self.pacer = pacer
        self.right_of_way = RightOfWay(throttles)
        self.wall_clock = wall_clock
        self.redrawn_boards: defaultdict[int, set[int]] = defaultdict(set)
        """For each table, the public messages that answers to taps drew on since its last delivery."""
        self._known: LRUCache[int, Surface] = LRUCache(4000)
        # A long queue of posts waits here, where it holds no pictures.
        self._posting = asyncio.Semaphore(_MOST_POSTS_AT_ONCE)

    def of(self, channel_id: int, message_id: int) -> Surface:
        if message_id not in self._known:
            self._known[message_id] = Surface(self, channel_id, message_id)
        return self._known[message_id]

    def forget(self, surface: Surface) -> None:
        self._known.pop(surface.message_id, None)

    async def post(self, channel_id: int, screen: Screen, identity: str) -> Surface:
        """Send a new message. If `identity` repeats after a crash, Discord returns the first one again."""
        async with self._posting:
            image = (
                None if screen.picture is None else await self.painter.paint(screen.picture, Patience.MESSAGE)
            )
            await self.right_of_way.give_way()
            await self.pacer.reserve()
        arguments = payload(screen, self.command_id, with_picture=image is not None)
        nonce = hashlib.sha256(identity.encode()).hexdigest()[:25]
        channel = self.client.get_partial_messageable(channel_id)
        with picture_files(screen, image) as files:
            message = await channel.send(nonce=nonce, files=files, **arguments)
        surface = self.of(channel_id, message.id)
        if custom_ids(message) != screen.custom_ids:
            await surface.show(screen)
        elif surface.key is None:
            surface.key = screen.key
            surface.picture_key = screen.picture.key if screen.picture and image is not None else None
        return surface


def custom_ids(message: discord.Message) -> list[str]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [item.custom_id for row in rows for item in row.children if item.custom_id]
