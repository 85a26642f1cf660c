"""The offer of a thread, and tidying threads away."""

from discord.ext import commands, tasks

from bot.delivery.tidying import Tidier
from bot.ui.screens.controls import Control, Tap
from cogs.support import opening
from cogs.support.base import FadaoCog, on_tap
from cogs.support.visit import Visit

SWEEP_SECONDS = 60


class ThreadsCog(FadaoCog):
    async def cog_load(self) -> None:
        self._tidier = Tidier(self.app.tables.store, self.app.messages)

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.sweep.is_running():
            self.sweep.start()

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def sweep(self) -> None:
        if not self.app.closing:
            self.app.background.spawn(self._tidier.sweep())

    @on_tap(Tap.IN_THREAD)
    async def tap_in_thread(self, visit: Visit, control: Control) -> None:
        await opening.accept_offer(visit, control.argument)
