"""The offer of a thread, and tidying threads away."""

from discord.ext import commands, tasks

from bot.delivery.tidying import Tidier
from bot.ui.screens.controls import Control, Tap
from cogs.support import opening
from cogs.support.base import FadaoCog, on_tap
from cogs.support.card_sets import default_cards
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
        """The table takes the id that the button carries, so a second tap opens no second table."""
        table_id = int(control.argument, 16)
        if await self.app.tables.store.has(table_id):
            await opening.lead_to_thread(visit, table_id)
        elif (table := self.app.drafts.get(table_id)) is not None:
            await opening.open_in_thread(visit, table)
        else:
            cards = await default_cards(self.app, visit.interaction.guild_id)
            table = await opening.draft(visit, await opening.default_options(visit), cards, ())
            await opening.open_in_thread(visit, table.but(id=table_id))
            await visit.say(visit.words("thread-terms-forgotten"))
