"""Answering one interaction: in time, and exactly once."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.delivery.errors import REQUEST_FAILURES, code_of, describe, is_final, is_refusal
from bot.delivery.messages import FIRST_ANSWER, LiveMessage, Messages, Token
from bot.delivery.payload import has_picture_like, payload, picture_files
from bot.runtime.background import Background
from bot.ui.screens.controls import Control
from bot.ui.screens.screen import Screen

log = logging.getLogger(__name__)

_ACKNOWLEDGE_AFTER_SECONDS = 1.5
_ALREADY_ANSWERED = 40060
_ATTEMPTS = 3


class Reply:
    """A request that fails is tried again and then only logged: the move behind it is already saved."""

    def __init__(self, interaction: discord.Interaction, messages: Messages, background: Background) -> None:
        self._interaction = interaction
        self._messages = messages
        self.token = interaction.token
        self.refused_with: int | None = None
        """Discord's error code, if it would not have the last message."""
        self._channel_id = interaction.channel_id or 0
        self._issued = messages.wall_clock()
        self._sending = asyncio.Lock()
        self._answered = False
        self._thinking = False
        self._updated: LiveMessage | None = None
        self._release_others = messages.outbox.expect_answer()
        self._watchdog = asyncio.get_running_loop().call_later(
            _ACKNOWLEDGE_AFTER_SECONDS, lambda: background.spawn(self.acknowledge())
        )

    @property
    def tapped_in_private(self) -> bool:
        message = self._interaction.message
        return message is not None and (message.flags.ephemeral or self._interaction.guild_id is None)

    async def acknowledge(self) -> None:
        """Stop Discord's three-second clock, if nothing has yet."""
        await self._attempt(self._acknowledge)

    async def update(self, screen: Screen) -> LiveMessage | None:
        """Redraw the message that was tapped."""
        message = self._interaction.message
        assert message is not None
        with self._messages.of(self._channel_id, message.id).being_answered():
            live = await self._attempt(partial(self._update, message, screen))
        control = Control.parse(str(dict(self._interaction.data or {}).get("custom_id")))
        if live is not None and control is not None and not self.tapped_in_private:
            self._messages.redrawn_boards[control.table].add(live.id)
        return live

    async def whisper(self, screen: Screen) -> LiveMessage | None:
        """A new message that only this user sees."""
        return await self._attempt(partial(self._send, screen, ephemeral=True))

    async def announce(self, screen: Screen) -> LiveMessage | None:
        """A new public message. None if the interaction has its answer already, which may be this one."""
        return await self._attempt(partial(self._send, screen, ephemeral=False))

    async def privately(self, screen: Screen) -> LiveMessage | None:
        """Over the tapped message if that is private already, else as a new one."""
        return await (self.update(screen) if self.tapped_in_private else self.whisper(screen))

    async def finish(self) -> bool:
        """Send the picture that lagged behind the answer. False if the tapped message is left behind."""
        await self.acknowledge()
        # An interaction lingers in a reference cycle, and the tapped message is most of its weight.
        self._interaction.message = None
        try:
            if self._updated is not None:
                await self._updated.catch_up()
        except REQUEST_FAILURES as error:
            log.info("A picture was not delivered: %s", describe(error))
            return False
        return True

    async def _attempt(self, request: Callable[[], Awaitable[LiveMessage | None]]) -> LiveMessage | None:
        self._watchdog.cancel()
        self._release_others()
        async with self._sending:
            for _ in range(_ATTEMPTS):
                try:
                    if (live := await request()) is not None:
                        self.refused_with = None
                except REQUEST_FAILURES as error:
                    log.warning("An answer to an interaction failed: %s", describe(error))
                    if code_of(error) == _ALREADY_ANSWERED:
                        self._answered = True
                    elif is_final(error) and not self._messages.note_upload_limit(self._channel_id, error):
                        self.refused_with = code_of(error) if is_refusal(error) else None
                        break
                else:
                    return live
        return None

    async def _acknowledge(self) -> None:
        if self._answered:
            return
        message = self._interaction.message
        await self._interaction.response.defer(ephemeral=True)
        self._answered, self._thinking = True, message is None
        if message is not None:
            self._reach(message.id, ephemeral=message.flags.ephemeral)

    async def _drawn(self, screen: Screen) -> tuple[Screen, bytes | None]:
        """With its picture or for good without: one that came afterwards would make the message jump."""
        picture = screen.picture if self._messages.takes_uploads(self._channel_id) else None
        image = picture and await self._messages.pictures.for_answer(picture)
        return (screen, image) if image else (screen.without_picture(), None)

    async def _update(self, message: discord.Message, screen: Screen) -> LiveMessage:
        picture, image = screen.picture, None
        lags = picture is not None and picture.may_lag and has_picture_like(message, picture)
        if not lags:
            screen, image = await self._drawn(screen)
        arguments = payload(screen, self._messages.command_ids, with_picture=screen.picture is not None)
        with picture_files(screen, image) as files:
            if not lags:
                arguments["attachments"] = files
            if self._answered:
                await self._interaction.edit_original_response(**arguments)
            else:
                await self._interaction.response.edit_message(**arguments)
                self._answered = True
        self._updated = self._reach(message.id, ephemeral=message.flags.ephemeral)
        self._updated.answered_with(screen, picture_lags=lags)
        return self._updated

    async def _send(self, screen: Screen, *, ephemeral: bool) -> LiveMessage | None:
        if self._answered and not ephemeral:
            return None
        screen, image = await self._drawn(screen)
        interaction, followup_id = self._interaction, FIRST_ANSWER
        arguments = payload(screen, self._messages.command_ids, with_picture=image is not None)
        with picture_files(screen, image) as files:
            if screen.file is not None:
                files.append(discord.File(io.BytesIO(screen.file.data), screen.file.name))
            if self._thinking:
                message_id = (await interaction.edit_original_response(attachments=files, **arguments)).id
                self._thinking = False
            elif self._answered:
                followup = await interaction.followup.send(
                    ephemeral=True, wait=True, files=files, **arguments
                )
                message_id = followup_id = followup.id
            else:
                response = await interaction.response.send_message(
                    ephemeral=ephemeral, files=files, **arguments
                )
                self._answered = True
                if response.message_id is None:
                    return None
                message_id = response.message_id
        live = self._reach(message_id, followup_id, ephemeral=ephemeral)
        live.answered_with(screen)
        return live

    def _reach(self, message_id: int, followup_id: int = FIRST_ANSWER, *, ephemeral: bool) -> LiveMessage:
        """From now on the message is edited with this interaction's token."""
        live = self._messages.of(self._channel_id, message_id)
        live.ephemeral = ephemeral
        live.token = Token(self._interaction.followup, self._issued, followup_id)
        return live
