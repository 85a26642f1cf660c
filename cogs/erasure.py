"""Erasing what is stored about a player, once they have confirmed it."""

import time

from discord.ext import tasks

from bot.features.home.settings_screen import erasure_confirmation
from bot.features.privacy.screens import privacy_screen
from bot.interactions.context import Visit
from bot.table.outcome import day_at
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import notice_screen
from cogs.support.base import FadaoCog, on_tap

_ERASE_FLOOD_COST = 15


class ErasureCog(FadaoCog):
    async def cog_load(self) -> None:
        self.finish_wipe.start()

    async def cog_unload(self) -> None:
        self.finish_wipe.cancel()

    @tasks.loop(minutes=1)
    async def finish_wipe(self) -> None:
        """A backup under way, a full disk or a large file may have put off the last step of an erasure."""
        if not self.app.closing:
            self.app.background.spawn(self.app.eraser.store.finish_wipe(time.time()))

    @on_tap(Tap.PRIVACY)
    async def tap_privacy(self, visit: Visit, _control: Control) -> None:
        await visit.go_to(privacy_screen(visit.words))

    @on_tap(Tap.ASK_TO_ERASE)
    async def tap_ask(self, visit: Visit, _control: Control) -> None:
        await visit.reply.privately(erasure_confirmation(visit.words))

    @on_tap(Tap.ERASE)
    async def tap_erase(self, visit: Visit, _control: Control) -> None:
        visit.charge(_ERASE_FLOOD_COST)
        await self.app.eraser.erase(visit.person.id, day_at(self.app.wall_clock()))
        await visit.reply.privately(notice_screen(visit.words, visit.words("erase-done")))
