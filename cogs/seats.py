"""These commands and buttons deal with absent players, breaks, resigning and stopping."""

from discord import app_commands

from bot.features.seats import workflow
from bot.features.seats.typed_seats import SEAT, seat_meant, suggest_seats
from bot.interactions.context import Context
from bot.table import endings, rests
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand

_CALL_FLOOD_COST = 4


class SeatsCog(FadaoCog):
    @subcommand("seat skip")
    async def skip(self, ctx: Context) -> None:
        table = await ctx.find_table()
        # The skip is bound to the step that was read, so that two who ask at once skip one turn.
        await workflow.skip(ctx, Control(Tap.SKIP, table.id, table.step))

    @subcommand("seat replace", player=suggest_seats(of_ai=False))
    async def replace(self, ctx: Context, player: str | None = None) -> None:
        table = await ctx.find_table()
        if player is None:
            await workflow.replace(ctx, Control(Tap.REPLACE, table.id, table.step))
        elif (place := await seat_meant(ctx, table, player, Tap.REPLACE, of_ai=False)) is not None:
            await workflow.replace(ctx, Control(Tap.REPLACE, table.id, table.step, f"{SEAT}.{place}"))

    @subcommand("seat take", seat=suggest_seats(of_ai=True))
    async def take(self, ctx: Context, seat: str | None = None) -> None:
        table = await ctx.find_table()
        if seat is None:
            await workflow.take_seat(ctx, table, None)
        elif (place := await seat_meant(ctx, table, seat, Tap.TAKE, of_ai=True)) is not None:
            await workflow.take_seat(ctx, table, place)

    @subcommand("seat resign")
    async def resign(self, ctx: Context) -> None:
        await workflow.ask_to_resign(ctx, await ctx.game_to_quit())

    @subcommand("stop")
    async def stop(self, ctx: Context) -> None:
        await workflow.ask_to_stop(ctx, await ctx.game_to_quit())

    @subcommand("seat pause")
    async def pause(self, ctx: Context) -> None:
        await self.tap_pause(ctx, Control(Tap.PAUSE, (await ctx.game_meant()).id))

    @subcommand("seat away")
    async def away(self, ctx: Context, days: app_commands.Range[int, 0, 7] | None = None) -> None:
        await workflow.be_away(ctx, days)

    @on_tap(Tap.RESIGN)
    async def tap_resign(self, ctx: Context, control: Control) -> None:
        if not control.argument:
            return await workflow.ask_to_resign(ctx, await ctx.load(control.table))
        return await ctx.reply.show_panel(await ctx.act(control.table, endings.resign))

    @on_tap(Tap.STOP_VOTE)
    async def tap_stop_vote(self, ctx: Context, control: Control) -> None:
        number, agree = map(int, control.argument.split("."))
        await workflow.show_decision(
            ctx, await ctx.act(control.table, endings.answer_stop, number, agree=bool(agree))
        )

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
        await workflow.be_away(ctx, int(control.argument) if control.argument else None)

    @on_tap(Tap.STOP)
    async def tap_stop(self, ctx: Context, control: Control) -> None:
        await workflow.stop(ctx, control)

    @on_tap(Tap.SKIP)
    async def tap_skip(self, ctx: Context, control: Control) -> None:
        await workflow.skip(ctx, control)

    @on_tap(Tap.REPLACE)
    async def tap_replace(self, ctx: Context, control: Control) -> None:
        await workflow.replace(ctx, control)

    @on_tap(Tap.TAKE)
    async def tap_take(self, ctx: Context, control: Control) -> None:
        await workflow.take(ctx, control)

    @on_tap(Tap.VOTE)
    async def tap_vote(self, ctx: Context, control: Control) -> None:
        await workflow.answer_claim(ctx, control)
