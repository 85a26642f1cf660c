"""Finding opponents, and joining a table from outside its channel."""

from bot.features.lobby.open_tables import open_tables
from bot.features.lobby.opponents_screen import joined_screen, opponents_screen
from bot.interactions.context import Context
from bot.table import lobby
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class OpponentsCog(FadaoCog):
    @on_tap(Tap.OPPONENTS)
    async def tap_opponents(self, ctx: Context, _control: Control) -> None:
        if ctx.interaction.guild_id is None:
            raise Refusal("refuse-opponents-in-dm")
        await ctx.reply.go_to(opponents_screen(ctx.words, await open_tables(ctx)))

    @on_tap(Tap.JOIN_LISTED)
    async def tap_join_listed(self, ctx: Context, control: Control) -> None:
        table = await self.core.tables.get(control.table)
        if not ctx.can_see(table.channel_id):
            raise Refusal("refuse-unknown-game")  # They could when it was listed.
        await ctx.sit_down()
        await ctx.reply.go_to(joined_screen(ctx.words, await ctx.act(table.id, lobby.join)))
