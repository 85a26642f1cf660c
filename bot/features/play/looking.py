"""A player or a spectator looks at the board, the hand, or anything public."""

from collections.abc import Iterable

from bot.documents.ai_worker import TooHeavy
from bot.interactions.caller import Caller
from bot.interactions.context import Context
from bot.table import moves
from bot.table.model import Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens import look, result
from bot.ui.screens.controls import Control
from bot.ui.text.markup import plain
from bot.ui.text.matching import fold
from engine import Event

_REPOST_FLOOD_COST = 6


async def suggest_subjects(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    return _subjects(caller, await caller.game_to_view(), typed)


async def repost_board(ctx: Context) -> None:
    table = await ctx.find_table()
    if table.channel_id != ctx.interaction.channel_id:
        return await _look(ctx, table, look.BOARD)
    ctx.charge(_REPOST_FLOOD_COST)
    table = await ctx.change(table.id, moves.repost)
    if table.play is not None and ctx.core.table_jobs.of(table.id).failures:
        return await _look(ctx, table, look.BOARD)  # The new board may not get through either.
    return await ctx.reply.say(ctx.words("board-reposted"))


async def show_typed(ctx: Context, what: str) -> None:
    table = await ctx.game_to_view()
    if not (found := _subjects(ctx, table, what[:100])):
        raise Refusal("refuse-nothing-to-view", name=plain(what[:50]))
    await _look(ctx, table, found[0][1])


async def show_chosen(ctx: Context, control: Control) -> None:
    subject = next(iter(ctx.values), control.argument)
    table = await ctx.load(control.table)
    if subject == result.IN_FULL and table.status is Status.FINISHED:
        await ctx.reply.go_to(result.full_result_screen(ctx.words, table))
    else:
        await _look(ctx, table, subject or look.BOARD)


async def show_hand(ctx: Context, table: Table) -> None:
    if table.channel_id is not None:  # A lobby with no board is shown in the panel.
        _require_dealt(table)
    if table.is_open and table.seat_of(ctx.person.id) is None:
        raise Refusal("refuse-not-seated")
    await ctx.reply.show_panel(table)


async def _look(ctx: Context, table: Table, subject: str) -> None:
    _require_dealt(table)
    seat = table.seat_played_by(ctx.person.id)
    events = await _whole_log(ctx, table) if subject.startswith(look.LOG) else ()
    await ctx.reply.show_panel(table, look.look_screen(ctx.words, table.seen_from(seat), subject, events))


def _subjects(caller: Caller, table: Table, typed: str) -> list[tuple[str, str]]:
    _require_dealt(table)
    options = look.subjects(caller.words, table.seen_from(table.seat_played_by(caller.person.id)))
    exact = [option for option in options if fold(typed) == fold(option.value)]
    return [(o.label, o.value) for o in exact or options if fold(typed) in fold(o.value + o.label)]


def _require_dealt(table: Table) -> None:
    if table.play is None:
        moves.require_playing(table)


async def _whole_log(ctx: Context, table: Table) -> tuple[Event, ...]:
    try:
        return await ctx.core.ai_worker.call_for(table, moves.whole_log, table)
    except TooHeavy:
        return table.log
