"""The daily deal."""

from contextlib import suppress
from datetime import date

from bot.features.daily import mode as daily
from bot.features.daily.screens import daily_notice, earlier_try_screen, share_screen, standings_screen
from bot.features.daily.store import TryUsed
from bot.interactions.context import Visit
from bot.modes import DAILY_DEAL
from bot.table.endings import give_up
from bot.table.model import Table
from bot.table.outcome import day_at
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand

_SHARE_FLOOD_COST = 10
_CHANNELS_REMEMBERED = 20


class DailyCog(FadaoCog):
    @property
    def today(self) -> date:
        return day_at(self.app.wall_clock())

    @subcommand("daily", Tap.DAILY)
    async def daily(self, visit: Visit, standings: bool = False) -> None:
        await (self._show_standings(visit, self.today) if standings else self._play_today(visit))

    @on_tap(Tap.DAILY_ANEW)
    async def tap_anew(self, visit: Visit, control: Control) -> None:
        """Gives up only the try that the question named."""
        if control.table in [table.id for table in await self._earlier_tries(visit, self.today)]:
            await visit.change(control.table, give_up)
        await self._play_today(visit)

    @on_tap(Tap.DAILY_TABLE)
    async def tap_table(self, visit: Visit, control: Control) -> None:
        await self._show_standings(
            visit, date.fromisoformat(control.argument) if control.argument else self.today
        )

    @on_tap(Tap.SHARE)
    async def tap_share(self, visit: Visit, control: Control) -> None:
        table = await self.app.tables.get(control.table)
        if table.day is None or table.outcome is None or table.seat_of(visit.person.id) is None:
            raise Refusal("refuse-unknown-game")
        visit.charge(_SHARE_FLOOD_COST)
        screen, channel_id = share_screen(visit.words, table), visit.interaction.channel_id
        if visit.interaction.guild_id is None:  # Nobody else reads a DM, so there it is a text to copy.
            await visit.reply.whisper(screen.with_notice(visit.words("daily-share-from-dm")))
            return
        first_here = False

        def note_channel(current: Table) -> Table:
            nonlocal first_here
            first_here = channel_id not in current.shared_in
            kept = current.shared_in[-_CHANNELS_REMEMBERED:]
            return current.but(shared_in=(*kept, channel_id)) if first_here else current

        await self.app.tables.change(table.id, note_channel)
        if not first_here or await visit.reply.announce(screen) is None:
            await visit.reply.whisper(screen.with_notice(visit.words("daily-to-copy")))

    async def _play_today(self, visit: Visit) -> None:
        today = self.today
        if earlier := await self._earlier_tries(visit, today):
            return await visit.go_to(earlier_try_screen(visit.words, earlier[0]))
        table = await self._try(visit, today)
        await self._enter(visit, today)
        untouched = table.is_open and table.play is not None and not table.play.actions
        return await visit.show_panel(table, notice=daily_notice(visit.words, table) if untouched else "")

    async def _try(self, visit: Visit, today: date) -> Table:
        """The person's one try, begun now if they have not had it."""
        user = visit.person.id
        if await self.app.daily.try_of(user, today) is None:
            seed, cards = await self.app.daily_deals.of(today)
            table = DAILY_DEAL.new_try(visit.person, visit.interaction.guild_id, today, seed, cards)
            streak = (await self.app.daily.habit(user, today)).streak
            with suppress(TryUsed):
                return await visit.open(table.but(streak=streak))
        if (table_id := await self.app.daily.try_of(user, today)) is None:
            raise Refusal("refuse-daily-erased", midnight=f"<t:{daily.end_of(today)}:R>")
        return await visit.load(table_id)

    async def _earlier_tries(self, visit: Visit, today: date) -> list[Table]:
        own = await self.app.tables.of_user(visit.person.id)
        return [table for table in own if table.day is not None and table.day < today]

    async def _enter(self, visit: Visit, day: date) -> None:
        if (guild_id := visit.interaction.guild_id) is not None:
            await self.app.daily.enter(visit.person.id, day, guild_id, visit.person.name)

    async def _show_standings(self, visit: Visit, day: date) -> None:
        if (guild_id := visit.interaction.guild_id) is None:
            raise Refusal("refuse-daily-table-in-dm")
        await self._enter(visit, day)
        standings = await self.app.daily.standings(guild_id, day)
        await visit.go_to(standings_screen(visit.words, standings, visit.person.id))
