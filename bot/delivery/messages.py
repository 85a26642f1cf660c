"""`Messages` posts new messages, and keeps one `LiveMessage` for each that we go on editing."""

import asyncio
import hashlib
import time
from contextlib import suppress

import discord
from cachetools import LRUCache

from bot.delivery.errors import MESSAGE_GONE, REQUEST_FAILURES, ChannelBlocked, unless_final
from bot.delivery.live_message import LiveMessage
from bot.delivery.payload import has_picture_like
from bot.delivery.permissions import lacking_in
from bot.delivery.sender import Sender
from bot.ui.screens.screen import Screen

_MOST_POSTS_AT_ONCE = 16
_LEAST_SHARE_OF_WAIT = 1 / 6
"""However long a post has queued, it waits this share of the usual time for its picture."""
_MOST_NONCES = 25


class Messages(Sender):
    def __post_init__(self) -> None:
        super().__post_init__()
        self._known: LRUCache[int, LiveMessage] = LRUCache(4000)
        # A long queue of posts waits here, where it holds no pictures.
        self._posting = asyncio.Semaphore(_MOST_POSTS_AT_ONCE)

    def of(self, channel_id: int, message_id: int) -> LiveMessage:
        if message_id not in self._known:
            self._known[message_id] = LiveMessage(self, channel_id, message_id)
        return self._known[message_id]

    def forget(self, message: LiveMessage) -> None:
        self._known.pop(message.id, None)

    async def retire(self, channel_id: int, message_id: int, last: Screen | None = None) -> None:
        """Shrink a message to its last screen. Delete it if there is none, or if it cannot be edited."""
        message = self.of(channel_id, message_id)
        with unless_final():
            if last is None or not await message.try_to_show(last):
                await message.delete()
        self.forget(message)

    def require_access(self, channel_id: int) -> None:
        if lacking_in(self.client, channel_id, pictures=False):
            raise ChannelBlocked

    def is_beneath_live_board(self, channel_id: int, panel_id: int) -> bool:
        """Say whether the board from which a panel was opened still stands, and follows each move at once."""
        board = self.of(channel_id, panel_id).beneath
        return board is not None and board.edits_are_free and self._known.get(board.id) is board

    async def post(
        self, channel_id: int, screen: Screen, identity: str, *, must_notify: bool = False
    ) -> LiveMessage:
        """Send a new message. If `identity` repeats after a crash, Discord returns the first one again.

        With `must_notify`, a returned message that is out of date or was edited is replaced by a new one,
        since an edit pings nobody.
        """
        sent, image = await self._send(channel_id, screen, identity)
        message = self.of(channel_id, sent.id)
        is_outdated = custom_ids(sent) != screen.custom_ids
        called_others = must_notify and (is_outdated or sent.edited_at is not None)
        # Only a new message reopens an archived thread, and a repeated one is not new.
        if called_others or (is_outdated and not await message.try_to_show(screen)):
            anew = message
            # The next nonce returns this same message if it has already replaced a deleted one.
            while anew.id == message.id:
                anew = await self.post(channel_id, screen, identity := identity + "+")
            with suppress(*REQUEST_FAILURES):
                await message.delete()
            return anew
        if not is_outdated and message.key is None:
            # A repeated post returns the first message, which may have gone out before its picture.
            arrived = screen.picture is not None and has_picture_like(sent, screen.picture)
            message.posted_with(self.fitted(channel_id, screen), image if arrived else None)
        return message

    async def _send(
        self, channel_id: int, screen: Screen, identity: str, used: int = 0
    ) -> tuple[discord.Message, bytes | None]:
        picture, queued_at = self.fitted(channel_id, screen).picture, time.monotonic()
        async with self._posting:
            seconds = self._wait_left(queued_at)
            image = None if picture is None else await self.pictures.image(picture, seconds)
            await self.outbox.after_answers()
            await self.outbox.reserve_request()
        nonce = hashlib.sha256((identity + "+" * used).encode()).hexdigest()[:25]
        channel = self.client.get_partial_messageable(channel_id)
        try:
            return await self.transmit(
                self.fitted(channel_id, screen),
                lambda arguments, files: channel.send(nonce=nonce, files=files, **arguments),
                image,
            ), image
        except discord.HTTPException as error:
            # A deleted message keeps its nonce for some minutes. Those that follow are in a fixed order too.
            if error.code in MESSAGE_GONE and used < _MOST_NONCES:
                used += 1
            elif image is None or not self.note_upload_limit(channel_id, error):
                raise
        return await self._send(channel_id, screen, identity, used)

    def _wait_left(self, queued_at: float) -> float | None:
        """Time in the queue counts as waiting, or late pictures would make the queue ever longer."""
        if (seconds := self.throttles.post_picture_seconds) is None:
            return None
        return max(seconds - (time.monotonic() - queued_at), seconds * _LEAST_SHARE_OF_WAIT)


def custom_ids(message: discord.Message) -> list[str]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [item.custom_id for row in rows for item in row.children if item.custom_id]
