"""Every post, edit and answer uses `Sender` to turn a screen into a request that Discord will accept."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import discord
from cachetools import TTLCache

from bot.delivery.emojis import Emojis, is_about_an_emoji
from bot.delivery.errors import UPLOADS_LIMITED, code_of
from bot.delivery.outbox import Outbox
from bot.delivery.payload import files_of, payload
from bot.delivery.pictures import Pictures
from bot.runtime.background import Background
from bot.runtime.throttles import Throttles
from bot.storage.clock import WallClock
from bot.ui.screens.screen import Picture, Screen

log = logging.getLogger(__name__)

Sent = TypeVar("Sent")

_UPLOADS_TRIED_AGAIN_SECONDS = 3600


@dataclass(eq=False)
class Sender:
    client: discord.Client
    outbox: Outbox
    pictures: Pictures
    background: Background
    throttles: Throttles
    wall_clock: WallClock

    def __post_init__(self) -> None:
        self.emojis = Emojis(self.client, self.outbox, self.pictures, self.background)
        self.command_ids: dict[str, int] = {}
        """These ids let a message mention the slash commands. They are known after the upload."""
        self._no_uploads = TTLCache[int, bool](4000, _UPLOADS_TRIED_AGAIN_SECONDS, self.wall_clock)

    def can_show(self, channel_id: int, picture: Picture) -> bool:
        """Say whether the picture can be shown there. If not, the message goes out in its full-text form."""
        return channel_id not in self._no_uploads and not self.pictures.has_failed(picture)

    def fitted(self, channel_id: int, screen: Screen) -> Screen:
        shows = screen.picture is None or self.can_show(channel_id, screen.picture)
        return screen if shows else screen.without_picture()

    def note_upload_limit(self, channel_id: int, error: BaseException) -> bool:
        """If the error says that uploads are limited there, stop sending pictures and return True."""
        if limited := code_of(error) in UPLOADS_LIMITED:
            self._no_uploads[channel_id] = True
        return limited

    async def transmit(
        self,
        screen: Screen,
        request: Callable[[dict[str, Any], list[discord.File]], Awaitable[Sent]],
        image: bytes | None = None,
        *,
        keeps_picture: bool = False,
    ) -> Sent:
        """Call `request` with the screen's arguments and files, and once more if an emoji is refused."""

        async def attempt() -> Sent:
            with_picture = keeps_picture or image is not None
            arguments = payload(screen, self.command_ids, self.emojis.uploaded, with_picture=with_picture)
            with files_of(screen, image) as files:
                return await request(arguments, files)

        try:
            return await attempt()
        except discord.HTTPException as error:
            if not is_about_an_emoji(error):
                raise
            log.warning("Discord refused an emoji, so Unicode stands in until the emojis are checked again")
            self.emojis.uploaded = {}
        return await attempt()
