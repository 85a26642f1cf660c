"""Seeing the table: the board, the hand, and everything public."""

from collections.abc import Iterable

from bot.interactions.caller import Caller
from bot.interactions.context import Context
from bot.services.ai_worker import TooHeavy
from bot.table import moves
from bot.table.model import Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens import look, result
from bot.ui.screens.controls import Control, Tap
from bot.ui.text.markup import plain
from bot.ui.text.matching import fold
from cogs.support.base import FadaoCog, on_tap, subcommand
from engine import Event

_REPOST_FLOOD_COST = 6


async def _suggest_subjects(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    return _subjects(caller, await caller.game_to_view(), typed)


def _subjects(caller: Caller, table: Table, typed: str) -> list[tuple[str, str]]:
    _require_dealt(table)
    options = look.subjects(caller.words, table.seen_from(table.seat_played_by(caller.person.id)))
    exact = [option for option in options if fold(typed) == fold(option.value)]
    return [(o.label, o.value) for o in exact or options if fold(typed) in fold(o.value + o.label)]


def _require_dealt(table: Table) -> None:
    if table.play is None:
        moves.require_playing(table)


class TableCog(FadaoCog):
    @subcommand("board")
    async def board(self, ctx: Context) -> None:
        table = await ctx.find_table()
        if table.channel_id != ctx.interaction.channel_id:
            return await self._look(ctx, table, look.BOARD)
        ctx.charge(_REPOST_FLOOD_COST)
        table = await ctx.change(table.id, moves.repost)
        if table.play is not None and self.core.reconcilers.of(table.id).failures:
            return await self._look(ctx, table, look.BOARD)  # The new board may not get through either.
        return await ctx.reply.say(ctx.words("board-reposted"))

    @subcommand("hand")
    async def hand(self, ctx: Context) -> None:
        await self._hand(ctx, await ctx.game_meant())

    @subcommand("view", what=_suggest_subjects)
    async def view(self, ctx: Context, what: str = look.BOARD) -> None:
        table = await ctx.game_to_view()
        if not (found := _subjects(ctx, table, what[:100])):
            raise Refusal("refuse-nothing-to-view", name=plain(what[:50]))
        await self._look(ctx, table, found[0][1])

    @on_tap(Tap.HAND)
    async def tap_hand(self, ctx: Context, control: Control) -> None:
        await self._hand(ctx, await ctx.load(control.table))

    @on_tap(Tap.LOOK)
    async def tap_look(self, ctx: Context, control: Control) -> None:
        subject = next(iter(ctx.values), control.argument)
        table = await ctx.load(control.table)
        if subject == result.IN_FULL and table.status is Status.FINISHED:
            await ctx.reply.go_to(result.full_result_screen(ctx.words, table))
        else:
            await self._look(ctx, table, subject or look.BOARD)

    async def _hand(self, ctx: Context, table: Table) -> None:
        if table.channel_id is not None:  # A lobby with no board is shown in the panel.
            _require_dealt(table)
        if table.is_open and table.seat_of(ctx.person.id) is None:
            raise Refusal("refuse-not-seated")
        await ctx.reply.show_panel(table)

    async def _look(self, ctx: Context, table: Table, subject: str) -> None:
        _require_dealt(table)
        seat = table.seat_played_by(ctx.person.id)
        events = await self._whole_log(table) if subject.startswith(look.LOG) else ()
        await ctx.reply.show_panel(table, look.look_screen(ctx.words, table.seen_from(seat), subject, events))

    async def _whole_log(self, table: Table) -> tuple[Event, ...]:
        try:
            return await self.core.ai_worker.call_for(table, moves.whole_log, table)
        except TooHeavy:
            return table.log
