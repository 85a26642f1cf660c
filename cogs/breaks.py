"""Pausing a game, and being away from slow ones."""

from functools import partial

from discord import app_commands

from bot.interactions.context import Context
from bot.table import rests
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.waiting import time_off_screen
from cogs.support.base import FadaoCog, on_tap, subcommand

_CALL_FLOOD_COST = 4


class BreaksCog(FadaoCog):
    @subcommand("seat pause")
    async def pause(self, ctx: Context) -> None:
        await self.tap_pause(ctx, Control(Tap.PAUSE, (await ctx.game_meant()).id))

    @subcommand("seat away")
    async def away(self, ctx: Context, days: app_commands.Range[int, 0, 7] | None = None) -> None:
        await self._be_away(ctx, days)

    @on_tap(Tap.PAUSE)
    async def tap_pause(self, ctx: Context, control: Control) -> None:
        ctx.charge(_CALL_FLOOD_COST)
        await ctx.reply.show(await ctx.act(control.table, rests.ask_to_pause, self.core.clock.now()))

    @on_tap(Tap.PAUSE_VOTE)
    async def tap_pause_vote(self, ctx: Context, control: Control) -> None:
        number, agree = map(int, control.argument.split("."))
        now = self.core.clock.now()
        await ctx.reply.show(await ctx.act(control.table, rests.answer_pause, number, now, agree=bool(agree)))

    @on_tap(Tap.RESUME)
    async def tap_resume(self, ctx: Context, control: Control) -> None:
        await ctx.reply.show(await ctx.act(control.table, rests.resume, int(control.argument)))

    @on_tap(Tap.AWAY)
    async def tap_away(self, ctx: Context, control: Control) -> None:
        await self._be_away(ctx, int(control.argument) if control.argument else None)

    async def _be_away(self, ctx: Context, days: int | None) -> None:
        user, now = ctx.person.id, self.core.clock.now()
        tables = [table for table in await self.core.tables.of_user(user) if rests.can_be_away(table, user)]
        if not tables:
            raise Refusal("refuse-no-slow-game")
        if days is not None:
            change = partial(rests.be_away, person=ctx.person, days=days, now=now)
            tables = [await self.core.tables.change(table.id, change) for table in tables]
        await ctx.reply.go_to(time_off_screen(ctx.words, tables, user, now, self.core.wall_clock()))
