"""Ratings and statistics."""

import discord

from bot.features.daily.feature import DailyFeature
from bot.features.ratings.feature import RatingsFeature
from bot.features.ratings.screens import daily_habit, leaderboard_screen, rivalry_field, stats_screen
from bot.interactions.context import Context
from bot.table.outcome import day_at
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand

_RANKS_FLOOD_COST = 2


class StandingsCog(FadaoCog):
    @subcommand("stats", Tap.RECORDS)
    async def stats(
        self, ctx: Context, player: discord.User | None = None, against: discord.User | None = None
    ) -> None:
        guild_id, who, daily = ctx.interaction.guild_id, player or ctx.interaction.user, ""
        # What someone does in other servers, or by DM, is theirs alone to see.
        if who.id == ctx.person.id:
            habit = await self.core.feature(DailyFeature).store.habit(who.id, day_at(self.core.wall_clock()))
            daily = daily_habit(ctx.words, habit)
        rival, rivalry = against or ctx.interaction.user, ("", "")
        if guild_id is not None:
            await self.core.feature(RatingsFeature).seasons.present(guild_id, self.core.wall_clock())
            await self._check_ranks(ctx, guild_id, 1)
        if {who.id, rival.id} != {ctx.person.id} and guild_id is None:
            raise Refusal("refuse-needs-server")
        if guild_id is not None and rival.id != who.id:
            record = await self.core.feature(RatingsFeature).statistics.record_between(
                guild_id, who.id, rival.id
            )
            rivalry = rivalry_field(ctx.words, who.display_name, rival.display_name, record)
        figures = await self.core.feature(RatingsFeature).statistics.figures(guild_id, who.id)
        screen = stats_screen(
            ctx.words, who.display_name, figures, in_server=bool(guild_id), daily=daily, rivalry=rivalry
        )
        await ctx.reply.go_to(screen)

    @subcommand("leaderboard")
    async def leaderboard(self, ctx: Context) -> None:
        await self._show_page(ctx, 1)

    @on_tap(Tap.LEADERBOARD)
    async def tap_leaderboard(self, ctx: Context, control: Control) -> None:
        await self._show_page(ctx, int(control.argument or 1))

    @on_tap(Tap.SEASON_RANKS)
    async def tap_season(self, ctx: Context, control: Control) -> None:
        number, page = map(int, control.argument.split("."))
        await self._show_page(ctx, page, number)

    async def _show_page(self, ctx: Context, page: int, number: int | None = None) -> None:
        if (guild_id := ctx.interaction.guild_id) is None:
            raise Refusal("refuse-needs-server")
        season = present = await self.core.feature(RatingsFeature).seasons.present(
            guild_id, self.core.wall_clock()
        )
        if number is not None and number < present.number:
            season = await self.core.feature(RatingsFeature).seasons.earlier(guild_id, number)
            board = await self.core.feature(RatingsFeature).statistics.past_leaderboard(
                guild_id, number, ctx.person.id, page
            )
        else:
            await self._check_ranks(ctx, guild_id, page)
            board = await self.core.feature(RatingsFeature).statistics.leaderboard(
                guild_id, ctx.person.id, page
            )
        await ctx.reply.go_to(leaderboard_screen(ctx.words, board, season, present.number))

    async def _check_ranks(self, ctx: Context, guild_id: int, page: int) -> None:
        ctx.charge(_RANKS_FLOOD_COST)
        await self.core.feature(RatingsFeature).check_ranks(guild_id, ctx.person.id, page)
