"""Ratings and statistics."""

import discord

from bot.tables.outcome import day_at
from bot.tables.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.standings import daily_habit, leaderboard_screen, stats_screen
from cogs.support.base import FadaoCog, on_tap, subcommand
from cogs.support.visit import Visit

_RANKS_FLOOD_COST = 2


class StandingsCog(FadaoCog):
    @subcommand("stats", Tap.RECORDS)
    async def stats(self, visit: Visit, player: discord.User | None = None) -> None:
        guild_id, who, daily = visit.interaction.guild_id, player or visit.interaction.user, ""
        # What someone does in other servers, or by DM, is theirs alone to see.
        if who.id == visit.person.id:
            days = await self.app.daily.days_finished(who.id)
            daily = daily_habit(visit.words, days, day_at(self.app.wall_clock()))
        elif guild_id is None:
            raise Refusal("refuse-needs-server")
        if guild_id is not None:
            await self._check_ranks(visit, guild_id, 1)
        figures = await self.app.statistics.figures(guild_id, who.id)
        screen = stats_screen(visit.words, who.display_name, figures, in_server=bool(guild_id), daily=daily)
        await visit.go_to(screen)

    @subcommand("leaderboard")
    async def leaderboard(self, visit: Visit) -> None:
        await self._show_page(visit, 1)

    @on_tap(Tap.LEADERBOARD)
    async def tap_leaderboard(self, visit: Visit, control: Control) -> None:
        await self._show_page(visit, int(control.argument or 1))

    async def _show_page(self, visit: Visit, page: int) -> None:
        if (guild_id := visit.interaction.guild_id) is None:
            raise Refusal("refuse-needs-server")
        await self._check_ranks(visit, guild_id, page)
        board = await self.app.statistics.leaderboard(guild_id, visit.person.id, page)
        await visit.go_to(leaderboard_screen(visit.words, board))

    async def _check_ranks(self, visit: Visit, guild_id: int, page: int) -> None:
        visit.charge(_RANKS_FLOOD_COST)
        await self.app.members.check_ranks(guild_id, visit.person.id, page)
