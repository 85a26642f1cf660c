"""The daily deal."""

from contextlib import suppress
from datetime import date

from discord.ext import commands, tasks

from bot.modes import DAILY_DEAL, daily
from bot.storage.daily import TryUsed
from bot.storage.database import StorageError
from bot.tables.model import Table
from bot.tables.outcome import day_at
from bot.tables.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.daily import daily_notice, share_screen, standings_screen
from cogs.support.base import FadaoCog, on_tap, subcommand
from cogs.support.visit import Visit

_SHARE_FLOOD_COST = 10


class DailyCog(FadaoCog):
    @property
    def today(self) -> date:
        return day_at(self.app.wall_clock())

    @subcommand("daily", Tap.DAILY)
    async def daily(self, visit: Visit, standings: bool = False) -> None:
        today = self.today
        if standings:
            return await self._show_standings(visit, today)
        table = await self._try(visit, today)
        await self._enter(visit, today)
        return await visit.show_panel(table, notice=daily_notice(visit.words, today) if table.is_open else "")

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
        screen = share_screen(visit.words, table)
        if await visit.reply.announce(screen) is None:
            await visit.reply.whisper(screen)  # To copy by hand.

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.drop_old_marks.is_running():
            self.drop_old_marks.start()

    async def cog_unload(self) -> None:
        self.drop_old_marks.cancel()

    @tasks.loop(hours=1)
    async def drop_old_marks(self) -> None:
        if not self.app.closing:
            with suppress(StorageError):  # The next hour will do.
                await self.app.daily.drop_marks_before(self.today)

    async def _try(self, visit: Visit, today: date) -> Table:
        """The person's one try, begun now if they have not had it."""
        user = visit.person.id
        if await self.app.daily.try_of(user, today) is None:
            await self._close_earlier_tries(visit, today)
            seed, cards = await self.app.daily.deal(today)
            with suppress(TryUsed):
                return await visit.open(
                    DAILY_DEAL.new_try(visit.person, visit.interaction.guild_id, today, seed, cards)
                )
        if (table_id := await self.app.daily.try_of(user, today)) is None:
            raise Refusal("refuse-daily-erased", midnight=f"<t:{daily.end_of(today)}:R>")
        return await visit.load(table_id)

    async def _close_earlier_tries(self, visit: Visit, today: date) -> None:
        """They can no longer be ranked, and a typed move must know which game it means."""
        for table in await self.app.tables.of_user(visit.person.id):
            if table.day is not None and table.day < today:
                await self.app.tables.change(table.id, daily.give_up)

    async def _enter(self, visit: Visit, day: date) -> None:
        if (guild_id := visit.interaction.guild_id) is not None:
            await self.app.daily.enter(visit.person.id, day, guild_id, visit.person.name)

    async def _show_standings(self, visit: Visit, day: date) -> None:
        if (guild_id := visit.interaction.guild_id) is None:
            raise Refusal("refuse-daily-table-in-dm")
        await self._enter(visit, day)
        standings = await self.app.daily.standings(guild_id, day)
        await visit.go_to(standings_screen(visit.words, standings, visit.person.id))
