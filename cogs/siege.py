"""These buttons lead into a siege."""

from bot.features.lobby.feature import open_in_mode, siege_in
from bot.features.siege.feature import SiegeFeature
from bot.features.siege.screens import siege_screen
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class SiegeCog(FadaoCog):
    @on_tap(Tap.SIEGE)
    async def tap_siege(self, ctx: Context, _control: Control) -> None:
        guild_id = ctx.interaction.guild_id
        wins = None if guild_id is None else await self.core.feature(SiegeFeature).best_wins(guild_id)
        await ctx.reply.go_to(siege_screen(ctx.words, wins))

    @on_tap(Tap.PLAY_SIEGE)
    async def tap_play_siege(self, ctx: Context, control: Control) -> None:
        await open_in_mode(ctx, siege_in(control))
