"""Ratings and statistics."""

import discord

from bot.features.ratings.screens import daily_habit, leaderboard_screen, rivalry_field, stats_screen
from bot.interactions.context import Visit
from bot.table.outcome import day_at
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand

_RANKS_FLOOD_COST = 2


class StandingsCog(FadaoCog):
    @subcommand("stats", Tap.RECORDS)
    async def stats(
        self, visit: Visit, player: discord.User | None = None, against: discord.User | None = None
    ) -> None:
        guild_id, who, daily = visit.interaction.guild_id, player or visit.interaction.user, ""
        # What someone does in other servers, or by DM, is theirs alone to see.
        if who.id == visit.person.id:
            habit = await self.app.daily.habit(who.id, day_at(self.app.wall_clock()))
            daily = daily_habit(visit.words, habit)
        rival, rivalry = against or visit.interaction.user, ("", "")
        if guild_id is not None:
            await self.app.seasons.present(guild_id, self.app.wall_clock())
            await self._check_ranks(visit, guild_id, 1)
        if {who.id, rival.id} != {visit.person.id} and guild_id is None:
            raise Refusal("refuse-needs-server")
        if guild_id is not None and rival.id != who.id:
            record = await self.app.statistics.record_between(guild_id, who.id, rival.id)
            rivalry = rivalry_field(visit.words, who.display_name, rival.display_name, record)
        figures = await self.app.statistics.figures(guild_id, who.id)
        screen = stats_screen(
            visit.words, who.display_name, figures, in_server=bool(guild_id), daily=daily, rivalry=rivalry
        )
        await visit.go_to(screen)

    @subcommand("leaderboard")
    async def leaderboard(self, visit: Visit) -> None:
        await self._show_page(visit, 1)

    @on_tap(Tap.LEADERBOARD)
    async def tap_leaderboard(self, visit: Visit, control: Control) -> None:
        await self._show_page(visit, int(control.argument or 1))

    @on_tap(Tap.SEASON_RANKS)
    async def tap_season(self, visit: Visit, control: Control) -> None:
        number, page = map(int, control.argument.split("."))
        await self._show_page(visit, page, number)

    async def _show_page(self, visit: Visit, page: int, number: int | None = None) -> None:
        if (guild_id := visit.interaction.guild_id) is None:
            raise Refusal("refuse-needs-server")
        season = present = await self.app.seasons.present(guild_id, self.app.wall_clock())
        if number is not None and number < present.number:
            season = await self.app.seasons.earlier(guild_id, number)
            board = await self.app.statistics.past_leaderboard(guild_id, number, visit.person.id, page)
        else:
            await self._check_ranks(visit, guild_id, page)
            board = await self.app.statistics.leaderboard(guild_id, visit.person.id, page)
        await visit.go_to(leaderboard_screen(visit.words, board, season, present.number))

    async def _check_ranks(self, visit: Visit, guild_id: int, page: int) -> None:
        visit.charge(_RANKS_FLOOD_COST)
        await self.app.members.check_ranks(guild_id, visit.person.id, page)
