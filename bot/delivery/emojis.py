"""The emblems are uploaded as the application's emojis. Until then, messages show Unicode in their place."""

import asyncio
import hashlib
import logging
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn

import discord

from bot.delivery.errors import REQUEST_FAILURES, describe
from bot.delivery.outbox import Outbox
from bot.delivery.pictures import Pictures
from bot.runtime.background import Background
from bot.ui.picture import emblem_picture
from bot.ui.screens.screen import Picture
from bot.ui.text.emblem_names import DRAWING_NAMES

log = logging.getLogger(__name__)

_OURS = re.compile(r"fadao_([a-z0-9_]+)_[0-9a-f]{6}")
"""This matches what `emoji_name` returns. Any other emoji is the host's own, and is left alone."""
_UNKNOWN_EMOJI, _INVALID_FORM = 10014, 50035
_AFTER_START_SECONDS = 10
_CHECK_SECONDS = 15 * 60


def emoji_name(drawing: str, image: bytes) -> str:
    """The name holds a hash of the art, so the list of names tells which emojis are out of date."""
    return f"fadao_{drawing.replace('-', '_')}_{hashlib.sha256(image).hexdigest()[:6]}"


def drawing_of(name: str) -> str | None:
    """Return the drawing that an emoji of this name shows, or None if the emoji is not ours."""
    return found[1].replace("_", "-") if (found := _OURS.fullmatch(name)) else None


def is_about_an_emoji(error: discord.HTTPException) -> bool:
    return error.code == _UNKNOWN_EMOJI or (error.code == _INVALID_FORM and "emoji" in error.text.lower())


class Emojis:
    def __init__(
        self, client: discord.Client, outbox: Outbox, pictures: Pictures, background: Background
    ) -> None:
        self.uploaded: dict[str, str] = {}
        """This holds each emoji as it is written in a message, under the name of its drawing."""
        self._client = client
        self._outbox = outbox
        self._pictures = pictures
        self._background = background
        self._names: dict[str, str] = {}

    async def keep_uploaded(self) -> NoReturn:
        """Check now and then, which finishes a refused upload and replaces an emoji that was deleted."""
        # The first check only looks, because a bot that has just started has its tables to draw.
        check, pause = self.look_up, _AFTER_START_SECONDS
        while True:
            # Cancelling a request while it waits out a global rate limit would block all later ones.
            await asyncio.shield(self._background.spawn(_logging_failure(check)))
            await asyncio.sleep(pause)
            check, pause = self.bring_up_to_date, _CHECK_SECONDS

    async def look_up(self) -> list[discord.Emoji]:
        """Use the emojis that Discord has, even those with older art, and return them."""
        listed = await self._client.fetch_application_emojis()
        ours = [(drawing, emoji) for emoji in listed if (drawing := drawing_of(emoji.name))]
        self.uploaded = {drawing: str(emoji) for drawing, emoji in ours}
        return [emoji for _, emoji in ours]

    async def bring_up_to_date(self) -> list[discord.Emoji]:
        """Upload what is missing or changed, delete what that replaces, and return what was uploaded.

        A bot that is stopping leaves the rest to its next start.
        """
        found = {emoji.name: emoji for emoji in await self.look_up()}
        added: list[discord.Emoji] = []
        for drawing in DRAWING_NAMES:
            if self._outbox.closed:
                return added
            if drawing not in self._names:
                self._names[drawing] = emoji_name(drawing, await self._image(drawing))
            if (emoji := found.pop(name := self._names[drawing], None)) is None:
                image = await self._image(drawing)
                await self._outbox.after_everything()
                added.append(emoji := await self._client.create_application_emoji(name=name, image=image))
            self.uploaded[drawing] = str(emoji)
        self.uploaded = {
            drawing: self.uploaded[drawing] for drawing in DRAWING_NAMES if drawing in self.uploaded
        }
        for outdated in found.values():
            await self._outbox.after_everything()
            await outdated.delete()
        if added:
            log.info("Uploaded %d emblems as application emojis", len(added))
        return added

    async def _image(self, drawing: str) -> bytes:
        picture = Picture("emoji", ("emoji", drawing), partial(emblem_picture, drawing), drawing)
        if (image := await self._pictures.image(picture)) is None:
            raise RuntimeError(f"The emblem {drawing} could not be drawn")
        return image


async def _logging_failure(check: Callable[[], Awaitable[object]]) -> None:
    try:
        await check()
    except REQUEST_FAILURES as error:
        log.warning("Some emojis are missing for now, and Unicode stands in: %s", describe(error))
    except Exception:
        log.exception("The emojis could not be checked")
