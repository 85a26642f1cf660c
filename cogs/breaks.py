"""Pausing a game, and being away from slow ones."""

from functools import partial

from discord import app_commands

from bot.interactions.context import Visit
from bot.table import rests
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.waiting import time_off_screen
from cogs.support.base import FadaoCog, on_tap, subcommand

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
        await visit.show(await visit.act(control.table, rests.ask_to_pause, self.app.clock.now()))

    @on_tap(Tap.PAUSE_VOTE)
    async def tap_pause_vote(self, visit: Visit, control: Control) -> None:
        number, agree = map(int, control.argument.split("."))
        now = self.app.clock.now()
        await visit.show(await visit.act(control.table, rests.answer_pause, number, now, agree=bool(agree)))

    @on_tap(Tap.RESUME)
    async def tap_resume(self, visit: Visit, control: Control) -> None:
        await visit.show(await visit.act(control.table, rests.resume, int(control.argument)))

    @on_tap(Tap.AWAY)
    async def tap_away(self, visit: Visit, control: Control) -> None:
        await self._be_away(visit, int(control.argument) if control.argument else None)

    async def _be_away(self, visit: Visit, days: int | None) -> None:
        user, now = visit.person.id, self.app.clock.now()
        tables = [table for table in await self.app.tables.of_user(user) if rests.can_be_away(table, user)]
        if not tables:
            raise Refusal("refuse-no-slow-game")
        if days is not None:
            change = partial(rests.be_away, person=visit.person, days=days, now=now)
            tables = [await self.app.tables.change(table.id, change) for table in tables]
        await visit.go_to(time_off_screen(visit.words, tables, user, now, self.app.wall_clock()))
