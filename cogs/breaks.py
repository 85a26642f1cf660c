"""Pausing a game, and being away from slow ones."""

from contextlib import suppress
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.storage.database import StorageError
from bot.tables import rests
from bot.tables.model import Table
from bot.tables.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.waiting import time_off_screen
from cogs.support.base import FadaoCog, on_tap, subcommand
from cogs.support.visit import Visit

_CALL_FLOOD_COST = 4


class BreaksCog(FadaoCog):
    @subcommand("seat pause")
    async def pause(self, visit: Visit) -> None:
        await self.tap_pause(visit, Control(Tap.PAUSE, (await visit.game_meant()).id))

    @subcommand("seat away")
    async def away(self, visit: Visit, days: app_commands.Range[int, 0, 7] | None = None) -> None:
        await self._be_away(visit, days)

    @on_tap(Tap.PAUSE)
    async def tap_pause(self, visit: Visit, control: Control) -> None:
        visit.charge(_CALL_FLOOD_COST)
        await visit.show(
            await visit.change(
                control.table, lambda t: rests.ask_to_pause(t, visit.person, self.app.clock.now())
            )
        )

    @on_tap(Tap.PAUSE_VOTE)
    async def tap_pause_vote(self, visit: Visit, control: Control) -> None:
        number, agree = map(int, control.argument.split("."))

        def answer(table: Table) -> Table:
            return rests.answer_pause(table, visit.person, number, self.app.clock.now(), agree=bool(agree))

        await visit.show(await visit.change(control.table, answer))

    @on_tap(Tap.RESUME)
    async def tap_resume(self, visit: Visit, control: Control) -> None:
        await visit.show(
            await visit.change(control.table, lambda t: rests.resume(t, visit.person, int(control.argument)))
        )

    @on_tap(Tap.AWAY)
    async def tap_away(self, visit: Visit, control: Control) -> None:
        await self._be_away(visit, int(control.argument) if control.argument else None)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_resumed")
    async def correct_countdowns(self) -> None:
        """An outage has put off every deadline. Any commit shows the new times."""
        with suppress(StorageError):
            offset = self.app.wall_clock() - self.app.clock.now()
            for table_id in await self.app.tables.store.showing_early_times(offset):
                with suppress(Refusal):
                    await self.app.tables.change(table_id, Table.but)

    async def _be_away(self, visit: Visit, days: int | None) -> None:
        user, now = visit.person.id, self.app.clock.now()
        tables = [table for table in await self.app.tables.of_user(user) if rests.can_be_away(table, user)]
        if not tables:
            raise Refusal("refuse-no-slow-game")
        if days is not None:
            change = partial(rests.be_away, person=visit.person, days=days, now=now)
            tables = [await self.app.tables.change(table.id, change) for table in tables]
        await visit.go_to(time_off_screen(visit.words, tables, user, now, self.app.wall_clock()))
