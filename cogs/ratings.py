"""These commands and buttons show ratings and statistics, and run a server's seasons."""

import discord

from bot.features.ratings import workflow
from bot.features.ratings.season_screen import ending_confirmation
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand


class RatingsCog(FadaoCog):
    @subcommand("stats", Tap.RECORDS)
    async def stats(
        self, ctx: Context, player: discord.User | None = None, against: discord.User | None = None
    ) -> None:
        await workflow.show_stats(ctx, player, against)

    @subcommand("leaderboard")
    async def leaderboard(self, ctx: Context) -> None:
        await workflow.show_leaderboard(ctx, 1)

    @on_tap(Tap.LEADERBOARD)
    async def tap_leaderboard(self, ctx: Context, control: Control) -> None:
        await workflow.show_leaderboard(ctx, int(control.argument or 1))

    @on_tap(Tap.SEASON_RANKS)
    async def tap_season(self, ctx: Context, control: Control) -> None:
        number, page = map(int, control.argument.split("."))
        await workflow.show_leaderboard(ctx, page, number)

    @subcommand("admin season", Tap.SEASON)
    async def season(self, ctx: Context) -> None:
        await workflow.show_season(ctx)

    @on_tap(Tap.SEASON_LENGTH)
    async def tap_length(self, ctx: Context, _control: Control) -> None:
        await workflow.schedule_seasons(ctx, int(ctx.values[0]))

    @on_tap(Tap.ASK_TO_END_SEASON)
    async def tap_ask(self, ctx: Context, control: Control) -> None:
        ctx.managed_server()
        await ctx.reply.go_to(ending_confirmation(ctx.words, int(control.argument)))

    @on_tap(Tap.END_SEASON)
    async def tap_end(self, ctx: Context, control: Control) -> None:
        await workflow.end_season(ctx, int(control.argument))
