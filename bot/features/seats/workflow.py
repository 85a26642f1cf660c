"""A seat changes hands, a turn is skipped, or a game is stopped."""

from functools import partial

from bot.features.league.feature import stop_league_game
from bot.features.seats.typed_seats import SEAT
from bot.interactions.context import Context
from bot.table import endings, lobby, moves, rests, seats
from bot.table.model import Person, Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens import leaving
from bot.ui.screens.controls import Control
from bot.ui.screens.parts import TURN
from bot.ui.screens.waiting import time_off_screen


async def take_seat(ctx: Context, table: Table, place: int | None) -> None:
    if ctx.interaction.guild_id is None:
        await ctx.reply.acknowledge()
        if await ctx.core.members.has_left(table, ctx.person.id):
            raise Refusal("refuse-left-server")
    await ctx.sit_down()
    table = await ctx.act(table.id, seats.take, place)
    if ctx.person.id in table.players:
        await ctx.reply.show_panel(table)
    else:
        await ctx.reply.say(ctx.words("seat-asked"))


async def take(ctx: Context, control: Control) -> None:
    table = await ctx.load(control.table)
    if control.argument == leaving.OWN_SEAT and table.seat_of(ctx.person.id) is None:
        raise Refusal("refuse-not-seated")
    await take_seat(ctx, table, _number(control, SEAT))


async def skip(ctx: Context, control: Control) -> None:
    await show_decision(
        ctx, await ctx.act(control.table, lambda t, by: seats.skip(_as_shown(t, control), by))
    )


async def replace(ctx: Context, control: Control) -> None:
    place = _number(control, SEAT)

    def change(table: Table, person: Person) -> Table:
        if table.status is not Status.LOBBY:
            return seats.replace(_as_shown(table, control) if place is None else table, person, place)
        if place is None:
            raise Refusal("refuse-remove-whom")
        return lobby.remove(_as_shown(table, control), person, place)

    await show_decision(ctx, await ctx.act(control.table, change))


async def answer_claim(ctx: Context, control: Control) -> None:
    claimant, allow, number = map(int, f"{control.argument}.0".split(".")[:3])
    try:
        await show_decision(
            ctx, await ctx.act(control.table, seats.vote, claimant, number, allow=bool(allow))
        )
    except Refusal as refusal:
        if refusal.message_id == "refuse-too-many-tables":
            raise Refusal("refuse-claimant-busy", **refusal.values) from None
        raise


async def ask_to_resign(ctx: Context, table: Table) -> None:
    place = endings.seat_to_resign(table, ctx.person)
    if len(table.seats) == 1:
        await ask_to_stop(ctx, table)
    else:
        await ctx.reply.send_ephemeral(leaving.resign_confirmation(ctx.words, table, place))


async def ask_to_stop(ctx: Context, table: Table) -> None:
    if _stops_as_organiser(ctx, table):
        await stop_league_game(ctx, table, is_confirmed=False)
        return
    others = endings.consent_needed(table, ctx.person_at(table))
    await ctx.reply.send_ephemeral(
        leaving.stop_confirmation(ctx.words, table, ctx.person.id, needs_consent=bool(others))
    )


async def stop(ctx: Context, control: Control) -> None:
    table = await ctx.load(control.table)
    if control.argument == leaving.ASK_FIRST:
        return await ask_to_stop(ctx, table)
    if _stops_as_organiser(ctx, table):
        return await stop_league_game(ctx, table, is_confirmed=True)
    return await ctx.reply.show_panel(await ctx.act(control.table, endings.stop))


async def show_decision(ctx: Context, table: Table) -> None:
    in_panel = ctx.reply.tapped_in_private and table.play and table.seat_of(ctx.person.id) is not None
    await (
        ctx.reply.show(table) if ctx.reply.tapped_in_public or in_panel else ctx.reply.say(ctx.words("done"))
    )


def _stops_as_organiser(ctx: Context, table: Table) -> bool:
    person = ctx.person_at(table)
    return table.mode.is_official and person.organiser and not endings.has_won_by_forfeit(table, person)


def _number(control: Control, kind: str) -> int | None:
    """Read the number from an argument such as "seat.2"."""
    found, _, number = control.argument.partition(".")
    return int(number) if found == kind else None


def _as_shown(table: Table, control: Control) -> Table:
    """Refuse a stale button. Skip holds for a whole turn, or buying and undoing could keep it stale."""
    if (turn := _number(control, TURN)) is None or table.play is None:
        return moves.require_step(table, control.step)
    if turn != table.game.turn and table.is_open:
        raise Refusal("refuse-stale")
    return table


async def be_away(ctx: Context, days: int | None) -> None:
    user, now = ctx.person.id, ctx.core.clock.now()
    tables = [table for table in await ctx.core.tables.of_user(user) if rests.can_be_away(table, user)]
    if not tables:
        raise Refusal("refuse-no-slow-game")
    if days is not None:
        change = partial(rests.be_away, person=ctx.person, days=days, now=now)
        tables = [await ctx.core.tables.change(table.id, change) for table in tables]
    await ctx.reply.go_to(time_off_screen(ctx.words, tables, user, now, ctx.core.wall_clock()))
