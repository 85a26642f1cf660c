"""This command and its buttons play and share the daily deal, and show its standings."""

from datetime import date

from bot.features.daily.feature import DailyFeature
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand


class DailyCog(FadaoCog):
    @subcommand("daily", Tap.DAILY)
    async def daily(self, ctx: Context, standings: bool = False) -> None:
        daily = self.core.feature(DailyFeature)
        await (daily.show_standings(ctx) if standings else daily.play(ctx))

    @on_tap(Tap.DAILY_ANEW)
    async def tap_anew(self, ctx: Context, control: Control) -> None:
        await self.core.feature(DailyFeature).play(ctx, giving_up=control.table)

    @on_tap(Tap.DAILY_TABLE)
    async def tap_table(self, ctx: Context, control: Control) -> None:
        day = date.fromisoformat(control.argument) if control.argument else None
        await self.core.feature(DailyFeature).show_standings(ctx, day)

    @on_tap(Tap.PAST_DEALS)
    async def tap_past_deals(self, ctx: Context, control: Control) -> None:
        await self.core.feature(DailyFeature).show_past(ctx, int(control.argument or 1))

    @on_tap(Tap.PAST_DEAL)
    async def tap_past_deal(self, ctx: Context, control: Control) -> None:
        day = date.fromisoformat(control.argument or ctx.values[0])
        await self.core.feature(DailyFeature).play_past(ctx, day)

    @on_tap(Tap.SHARE)
    async def tap_share(self, ctx: Context, control: Control) -> None:
        await self.core.feature(DailyFeature).share(ctx, control.table)
