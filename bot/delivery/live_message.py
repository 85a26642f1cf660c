"""A `LiveMessage` is the only writer of its message, whether it answers a tap or follows a commit."""

import asyncio
import logging
import math
import time
from collections import UserString
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, NamedTuple, cast

import discord

from bot.delivery.errors import (
    POST_ANEW,
    REQUEST_FAILURES,
    TOKEN_DEAD,
    describe,
    is_final,
    is_refusal,
)
from bot.delivery.sender import Sender
from bot.ui.screens.screen import Picture, Screen

log = logging.getLogger(__name__)

FIRST_ANSWER = cast(int, UserString("@original"))
"""This names the first answer or the tapped message. discord.py would escape the @ of a plain string."""
_TOKEN_SECONDS = 14 * 60
_ATTEMPTS = 3

Edit = Callable[[dict[str, Any]], Awaitable[None]]
"""An `Edit` sends the request that edits the message with these arguments."""


class Token(NamedTuple):
    """An interaction's token can edit a message without counting against the global rate limit."""

    webhook: discord.Webhook
    issued: float
    message_id: int = FIRST_ANSWER


class _Attached(NamedTuple):
    """This describes the picture that a message has. After a restart, only its subject is known."""

    subject: str
    key: Hashable = None
    digest: int | None = None


class LiveMessage:
    """Edits run one at a time, and only the newest is sent. A picture that is not ready follows later."""

    def __init__(self, sender: Sender, channel_id: int, message_id: int) -> None:
        self._sender = sender
        self.channel_id = channel_id
        self.id = message_id
        self.ephemeral = False
        self.key: Hashable = None
        """This is the key of the screen that it shows or is about to show, or None if that is unknown."""
        self.token: Token | None = None
        self.beneath: LiveMessage | None = None
        """If this message is a panel, it was opened from that board."""
        self._due: Screen | None = None
        """The words or the picture of this screen have yet to be sent."""
        self._words_due = False
        self._attached: _Attached | None = None
        self._uploaded_at = -math.inf
        self._editing = asyncio.Lock()
        self._following = False
        self._sending = False
        self._edited_at = 0.0
        self._answers: set[asyncio.Event] = set()
        self._times_cleared = 0

    @property
    def edits_are_free(self) -> bool:
        return self.token is not None and self._sender.wall_clock() - self.token.issued < _TOKEN_SECONDS

    @property
    def is_behind(self) -> bool:
        return self._due is not None

    @property
    def has_picture(self) -> bool:
        """Say whether the message has a picture, or one is on its way."""
        return self._attached is not None or (self._due is not None and self._due.picture is not None)

    async def answer(self, screen: Screen, respond: Edit, token: Token, *, keeps_picture: bool) -> None:
        """Draw the screen as the answer to a tap. What that leaves undone is due from `follow_up`.

        An answer has three seconds, so it cannot wait for an edit that is under way. Later edits wait for
        it, since one that landed after it would bring back the moment before.
        """
        self._answers.add(done := asyncio.Event())
        try:
            await self._write(screen, respond, None, keeps_picture=keeps_picture)
        finally:
            self._answers.remove(done)
            done.set()
        self.token = token
        # An edit that overlapped the answer may have landed after it, so the answer is then sent again.
        overlapped = self._sending or token.issued < self._edited_at
        if not keeps_picture or screen.picture is None:
            self._attached = None
            self._times_cleared += 1
        elif not overlapped and not self._keeps_picture(screen):
            self._attached = _Attached(screen.picture.subject)
        self._want(screen, words=overlapped)

    def posted_with(self, screen: Screen, image: bytes | None) -> None:
        if screen.picture is not None and image is not None:
            self._note_upload(screen.picture, image)
        self._want(screen, words=False)
        self.follow_up()

    async def show(self, screen: Screen, *, may_trail: bool = False) -> None:
        self._want(screen, words=True)
        await self.catch_up(may_trail=may_trail)

    async def try_to_show(self, screen: Screen, *, may_trail: bool = False) -> bool:
        """Return False if the message is gone or can no longer be edited."""
        try:
            await self.show(screen, may_trail=may_trail)
        except discord.HTTPException as error:
            if error.code not in POST_ANEW:
                raise
            return False
        return True

    async def surely_shows(self, key: Hashable, *, may_trail: bool = False) -> bool:
        """Say whether the message shows that screen. Ask before a table counts as delivered.

        An answer may have displaced the edit, may have crossed it, or may still lack its picture.
        """
        if self.is_behind:
            await self.catch_up(may_trail=may_trail)
        return self.key == key and not self.is_behind

    async def catch_up(self, *, may_trail: bool = False) -> None:
        """Send what is due, and leave a picture that is late to a later edit.

        With `may_trail`, a picture that comes soon after the last one is left for later too.
        """
        seconds = self._sender.throttles.edit_picture_seconds
        async with self._editing:
            while (screen := self._due) is not None:
                try:
                    trails = may_trail and self._seconds_to_trail(screen) > 0
                    image = None if trails else await self._new_image(screen, seconds)
                    if self._words_due or image is not None:
                        await self._send(screen, image)
                except BaseException:
                    # It is still due, or a `show` that waits behind this edit would pass for done.
                    self.key, self._attached, self._words_due = None, None, True
                    self._due = self._due or screen
                    raise
                if self._due is screen and not self._words_due:
                    self._want(screen, words=False)
                    break
        self.follow_up()

    def follow_up(self) -> None:
        """Have whatever is due sent in the background."""
        if self.is_behind and not self._following:
            self._following = True
            self._sender.background.spawn(self._follow())

    async def delete(self) -> None:
        self._due = None
        if self.token is not None and self.edits_are_free:
            await self.token.webhook.delete_message(self.token.message_id)
        elif not self.ephemeral:
            await self._by_id().delete()

    async def _follow(self) -> None:
        failures = 0
        try:
            while (screen := self._due) is not None and failures < _ATTEMPTS:
                if not self._words_due:
                    # These waits are outside the lock, so that newer words can pass.
                    await asyncio.sleep(self._seconds_to_trail(screen))
                    await self._new_image(screen, None)
                try:
                    await self.catch_up(may_trail=True)
                except REQUEST_FAILURES as error:
                    log.info("An edit that followed a message was not delivered: %s", describe(error))
                    failures += 1
                    if not is_final(error):
                        await asyncio.sleep(self._sender.throttles.picture_gap_seconds)
                    elif is_refusal(error) and self._due is screen and screen.picture is not None:
                        self._want(screen.without_picture(), words=True)
                    else:
                        return
        finally:
            self._following = False

    def _want(self, screen: Screen, *, words: bool) -> None:
        self.key, self._words_due = screen.key, words
        self._due = screen if words or self._lacks_picture(screen) else None

    def _keeps_picture(self, screen: Screen) -> bool:
        """An old picture of the same subject stays until the new one comes, so the message does not jump."""
        picture, attached = screen.picture, self._attached
        return picture is not None and attached is not None and attached.subject == picture.subject

    def _lacks_picture(self, screen: Screen) -> bool:
        picture, attached = screen.picture, self._attached
        return picture is not None and (attached is None or attached[:2] != (picture.subject, picture.key))

    def _seconds_to_trail(self, screen: Screen) -> float:
        """Quick taps share one upload, unless the second edit would count against the global limit."""
        if not (
            screen.picture and screen.picture.may_lag and self._keeps_picture(screen) and self.edits_are_free
        ):
            return 0
        return max(0, self._uploaded_at + self._sender.throttles.picture_gap_seconds - time.monotonic())

    async def _new_image(self, screen: Screen, seconds: float | None) -> bytes | None:
        """Return the screen's picture, if it is ready in time and differs from the one that is attached."""
        sender, picture, image = self._sender, screen.picture, None
        if picture is None or self._due is not screen or not self._lacks_picture(screen):
            return None
        if sender.can_show(self.channel_id, picture):
            image = await sender.pictures.image(picture, seconds, lambda: self._due is screen)
        if self._due is screen and not sender.can_show(self.channel_id, picture):
            self._want(screen.without_picture(), words=True)
        elif image is not None and self._attached is not None and self._attached.digest == hash(image):
            self._attached = self._attached._replace(key=picture.key)
            return None
        return image

    async def _send(self, screen: Screen, image: bytes | None) -> None:
        sender = self._sender
        await self._wait_for_turn(screen)
        if self._due is not screen:
            return
        keeps, cleared = image is None and self._keeps_picture(screen), self._times_cleared
        edit = partial(self._edit, with_controls=self._words_due)
        self._words_due, self._sending = False, True
        try:
            await self._write(screen, edit, image, keeps_picture=keeps)
        except discord.HTTPException as error:
            if self.token is not None and error.code in TOKEN_DEAD:
                self.token = None
            elif image is None or not sender.note_upload_limit(self.channel_id, error):
                raise
            self._words_due = True
            return
        finally:
            self._sending = False
        self._edited_at = sender.wall_clock()
        # An answer that took the picture away meanwhile may have landed before this edit or after it.
        if screen.picture is not None and image is not None and cleared == self._times_cleared:
            self._note_upload(screen.picture, image)
        elif not keeps:
            self._attached = None

    async def _write(self, screen: Screen, edit: Edit, image: bytes | None, *, keeps_picture: bool) -> None:
        def request(arguments: dict[str, Any], files: list[discord.File]) -> Awaitable[None]:
            return edit(arguments if keeps_picture else arguments | {"attachments": files})

        await self._sender.transmit(screen, request, image, keeps_picture=keeps_picture)

    async def _wait_for_turn(self, screen: Screen) -> None:
        await self._sender.outbox.after_answers()
        if self._due is screen and not self.edits_are_free and not self.ephemeral:
            await self._sender.outbox.reserve_request()
        for answer in list(self._answers):
            await answer.wait()

    def _note_upload(self, picture: Picture, image: bytes) -> None:
        self._attached, self._uploaded_at = (
            _Attached(picture.subject, picture.key, hash(image)),
            time.monotonic(),
        )

    async def _edit(self, arguments: dict[str, Any], *, with_controls: bool) -> None:
        if not with_controls:
            del arguments["view"]  # Sending the controls again could clear the ticks in a menu that is open.
        if self.token is not None and self.edits_are_free:
            await self.token.webhook.edit_message(self.token.message_id, **arguments)
        elif not self.ephemeral:
            await self._by_id().edit(**arguments)

    def _by_id(self) -> discord.PartialMessage:
        return self._sender.client.get_partial_messageable(self.channel_id).get_partial_message(self.id)
