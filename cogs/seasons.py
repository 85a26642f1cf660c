"""Starting a server's leaderboard afresh, now or on a schedule."""

from bot.features.ratings.feature import RatingsFeature
from bot.features.ratings.season_screen import ending_confirmation, season_screen
from bot.features.ratings.seasons import LENGTHS
from bot.interactions.context import Context
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand


class SeasonsCog(FadaoCog):
    @subcommand("admin season", Tap.SEASON)
    async def season(self, ctx: Context) -> None:
        season = await self.core.feature(RatingsFeature).seasons.present(
            ctx.managed_server(), self.core.wall_clock()
        )
        await ctx.reply.go_to(season_screen(ctx.words, season))

    @on_tap(Tap.SEASON_LENGTH)
    async def tap_length(self, ctx: Context, _control: Control) -> None:
        if (months := int(ctx.values[0])) not in LENGTHS:
            raise Refusal("refuse-unknown-button")
        season = await self.core.feature(RatingsFeature).seasons.schedule(
            ctx.managed_server(), months, self.core.wall_clock()
        )
        await ctx.reply.go_to(season_screen(ctx.words, season))

    @on_tap(Tap.ASK_TO_END_SEASON)
    async def tap_ask(self, ctx: Context, control: Control) -> None:
        ctx.managed_server()
        await ctx.reply.go_to(ending_confirmation(ctx.words, int(control.argument)))

    @on_tap(Tap.END_SEASON)
    async def tap_end(self, ctx: Context, control: Control) -> None:
        number = int(control.argument)
        season = await self.core.feature(RatingsFeature).seasons.end(
            ctx.managed_server(), number, self.core.wall_clock()
        )
        notice = ctx.words("season-ended", number=number)
        await ctx.reply.go_to(season_screen(ctx.words, season).with_notice(notice))
