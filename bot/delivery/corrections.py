"""After a restore, this tells the channels about it and takes back the posts of the time that was lost."""

import asyncio
import logging
from contextlib import suppress

from bot.delivery.errors import REQUEST_FAILURES, describe, unless_final
from bot.delivery.messages import Messages
from bot.delivery.permissions import lacking_in
from bot.storage.corrections import CorrectionStore
from bot.storage.database import StorageError
from bot.storage.lost_time import Correction
from bot.ui.screens.next_steps import notice_screen
from bot.ui.text import words_in

log = logging.getLogger(__name__)


class Corrections:
    def __init__(self, store: CorrectionStore, messages: Messages) -> None:
        self._store = store
        self._messages = messages
        self._delivering = asyncio.Lock()

    async def deliver(self) -> None:
        """Deliver every correction. One that fails for a temporary reason stays stored for the next call."""
        async with self._delivering:
            with suppress(StorageError):
                owed = await self._store.owed()
                await asyncio.gather(*(self._correct(*each) for each in owed.items()))

    async def _correct(self, channel_id: int, correction: Correction) -> None:
        """The notice goes first, since only a new message reopens an archived thread."""
        if lacking_in(self._messages.client, channel_id, pictures=False):
            return
        words = words_in(correction.language)
        try:
            if correction.needs_notice:
                notice = notice_screen(words, words("restore-notice"))
                with unless_final():
                    await self._messages.post(channel_id, notice, f"{channel_id}:{correction.mark}")
                await self._store.save(channel_id, correction := correction.but(needs_notice=False))
            for message_id in correction.lost_messages:
                await self._messages.retire(
                    channel_id, message_id, notice_screen(words, words("restore-lost-post"))
                )
            await self._store.save(channel_id, correction.but(lost_messages=()))
        except (StorageError, *REQUEST_FAILURES) as error:
            log.info("Channel %d was not told of the restore yet: %s", channel_id, describe(error))
