"""Starting a server's leaderboard afresh, now or on a schedule."""

from bot.features.ratings.season_screen import ending_confirmation, season_screen
from bot.features.ratings.seasons import LENGTHS
from bot.interactions.context import Visit
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand


class SeasonsCog(FadaoCog):
    @subcommand("admin season", Tap.SEASON)
    async def season(self, visit: Visit) -> None:
        season = await self.app.seasons.present(visit.managed_server(), self.app.wall_clock())
        await visit.go_to(season_screen(visit.words, season))

    @on_tap(Tap.SEASON_LENGTH)
    async def tap_length(self, visit: Visit, _control: Control) -> None:
        if (months := int(visit.values[0])) not in LENGTHS:
            raise Refusal("refuse-unknown-button")
        season = await self.app.seasons.schedule(visit.managed_server(), months, self.app.wall_clock())
        await visit.go_to(season_screen(visit.words, season))

    @on_tap(Tap.ASK_TO_END_SEASON)
    async def tap_ask(self, visit: Visit, control: Control) -> None:
        visit.managed_server()
        await visit.go_to(ending_confirmation(visit.words, int(control.argument)))

    @on_tap(Tap.END_SEASON)
    async def tap_end(self, visit: Visit, control: Control) -> None:
        number = int(control.argument)
        season = await self.app.seasons.end(visit.managed_server(), number, self.app.wall_clock())
        notice = visit.words("season-ended", number=number)
        await visit.go_to(season_screen(visit.words, season).with_notice(notice))
