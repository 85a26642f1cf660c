"""A person finds a lobby, joins it or leaves it."""

from collections.abc import Awaitable

from bot.features.lobby import opening
from bot.features.lobby.opponents_screen import joined_screen
from bot.features.seats.feature import take_seat
from bot.features.siege.feature import SiegeMode
from bot.interactions.card_sets import cards_behind
from bot.interactions.context import Context
from bot.table import invitations, lobby, moves, seats
from bot.table.model import Mode, Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control
from bot.ui.screens.parts import channel_link


async def play(ctx: Context) -> None:
    """Take the shortest way into a game here: one's own, the open lobby, or a new one with an AI in it."""
    here = await ctx.table_here() or await _game_in_dm(ctx)
    if here is not None and here.status is Status.LOBBY and here.channel_id is not None:
        if here.seat_of(ctx.person.id) is None:
            await _take_lobby_seat(ctx, here)
        ctx.charge(opening.LOBBY_FLOOD_COST)
        await ctx.change(here.id, moves.repost)
    elif here is not None and here.seat_of(ctx.person.id) is not None:
        await ctx.reply.show_panel(here)
    else:
        await _open_or_join(ctx, opening.open_with_an_ai(ctx))


async def rematch(ctx: Context, control: Control) -> None:
    """The first to ask hosts a lobby like the last game's; those who ask later join it."""
    last = await ctx.core.tables.get(control.table)
    elsewhere = last.channel_id is None or last.channel_id != ctx.interaction.channel_id
    if elsewhere and last.place.is_shared:
        raise Refusal("refuse-rematch-elsewhere", link=channel_link(last))
    mode = last.mode if isinstance(last.mode, SiegeMode) else Mode()
    mode = opening.siege_in(control) if control.argument else mode
    options = last.options.but(chosen_order=False)
    table = await opening.draft(
        ctx, mode, options, await cards_behind(ctx.core, last), lobby.ai_players(last)
    )
    await _open_or_join(ctx, opening.open_here(ctx, invitations.welcoming(table, last)))


async def join(ctx: Context, table: Table) -> None:
    if table.status is Status.PLAYING and ctx.interaction.message is None:
        return await take_seat(ctx, table, None)
    table = await _take_lobby_seat(ctx, table)
    return await (ctx.reply.show(table) if ctx.reply.tapped_in_public else ctx.reply.say(ctx.words("joined")))


async def leave_by_button(ctx: Context, control: Control) -> None:
    """The game may have begun while the tap was on its way."""
    table = await ctx.load(control.table)
    place = table.seat_of(ctx.person.id)
    if table.status is Status.PLAYING and (place is None or not table.seats[place].yet_to_move):
        raise Refusal("refuse-already-begun")
    await leave(ctx, table)


async def leave(ctx: Context, table: Table) -> None:
    table = await ctx.act(table.id, seats.leave)
    if table.play is not None or table.place.is_dm:
        await ctx.reply.show_panel(table)
    else:
        await (ctx.reply.show(table) if ctx.reply.tapped_in_public else ctx.reply.say(ctx.words("left")))


async def _open_or_join(ctx: Context, opened: Awaitable[None]) -> None:
    try:
        await opened
    except Refusal:
        if (here := ctx.table) is None or here.status is not Status.LOBBY:
            raise
        await _take_lobby_seat(ctx, here)
        await ctx.reply.say(ctx.words("joined"))


async def _take_lobby_seat(ctx: Context, table: Table) -> Table:
    await ctx.sit_down()
    return await ctx.act(table.id, lobby.join)


async def _game_in_dm(ctx: Context) -> Table | None:
    own = [] if ctx.interaction.guild_id else await ctx.core.tables.of_user(ctx.person.id)
    return next((table for table in own if table.place.is_dm), None)


async def join_listed(ctx: Context, control: Control) -> None:
    table = await ctx.core.tables.get(control.table)
    if not ctx.can_see(table.channel_id):
        raise Refusal("refuse-unknown-game")  # They could see the channel when the table was listed.
    await ctx.sit_down()
    await ctx.reply.go_to(joined_screen(ctx.words, await ctx.act(table.id, lobby.join)))
