"""Absent players and stand-ins; resigning, and stopping a game."""

from bot.features.league.feature import stop_league_game
from bot.features.play.typed_seats import SEAT, seat_meant, suggest_seats
from bot.interactions.context import Context
from bot.table import endings, lobby, moves, seats
from bot.table.model import Person, Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens import leaving
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.parts import TURN
from cogs.support.base import FadaoCog, on_tap, subcommand


def _number(control: Control, kind: str) -> int | None:
    """From an argument such as "seat.2"."""
    found, _, number = control.argument.partition(".")
    return int(number) if found == kind else None


def _as_shown(table: Table, control: Control) -> Table:
    """Skip holds for a whole turn, or buying and undoing could keep it out of date."""
    if (turn := _number(control, TURN)) is None or table.play is None:
        return moves.require_step(table, control.step)
    if turn != table.game.turn and table.is_open:
        raise Refusal("refuse-stale")
    return table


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


def _stops_as_organiser(ctx: Context, table: Table) -> bool:
    person = ctx.person_at(table)
    return table.fixture is not None and person.organiser and not endings.has_won_by_forfeit(table, person)


async def ask_to_stop(ctx: Context, table: Table) -> None:
    if _stops_as_organiser(ctx, table):
        await stop_league_game(ctx, table, is_confirmed=False)
        return
    others = endings.consent_needed(table, ctx.person_at(table))
    await ctx.reply.whisper(
        leaving.stop_confirmation(ctx.words, table, ctx.person.id, needs_consent=bool(others))
    )


async def _decided(ctx: Context, table: Table) -> None:
    in_panel = ctx.reply.tapped_in_private and table.play and table.seat_of(ctx.person.id) is not None
    await (
        ctx.reply.show(table) if ctx.reply.tapped_in_public or in_panel else ctx.reply.say(ctx.words("done"))
    )


class SeatsCog(FadaoCog):
    @subcommand("seat skip")
    async def skip(self, ctx: Context) -> None:
        table = await ctx.find_table()
        # Bound to the step that was read, so that two who ask at once skip one turn.
        await self.tap_skip(ctx, Control(Tap.SKIP, table.id, table.step))

    @subcommand("seat replace", player=suggest_seats(of_ai=False))
    async def replace(self, ctx: Context, player: str | None = None) -> None:
        table = await ctx.find_table()
        if player is None:
            await self.tap_replace(ctx, Control(Tap.REPLACE, table.id, table.step))
        elif (place := await seat_meant(ctx, table, player, Tap.REPLACE, of_ai=False)) is not None:
            await self.tap_replace(ctx, Control(Tap.REPLACE, table.id, table.step, f"{SEAT}.{place}"))

    @subcommand("seat take", seat=suggest_seats(of_ai=True))
    async def take(self, ctx: Context, seat: str | None = None) -> None:
        table = await ctx.find_table()
        if seat is None:
            await take_seat(ctx, table, None)
        elif (place := await seat_meant(ctx, table, seat, Tap.TAKE, of_ai=True)) is not None:
            await take_seat(ctx, table, place)

    @subcommand("seat resign")
    async def resign(self, ctx: Context) -> None:
        await self._ask_to_resign(ctx, await ctx.game_to_quit())

    @subcommand("stop")
    async def stop(self, ctx: Context) -> None:
        await ask_to_stop(ctx, await ctx.game_to_quit())

    @on_tap(Tap.RESIGN)
    async def tap_resign(self, ctx: Context, control: Control) -> None:
        if not control.argument:
            return await self._ask_to_resign(ctx, await ctx.load(control.table))
        return await ctx.reply.show_panel(await ctx.act(control.table, endings.resign))

    @on_tap(Tap.STOP)
    async def tap_stop(self, ctx: Context, control: Control) -> None:
        table = await ctx.load(control.table)
        if control.argument == leaving.ASK_FIRST:
            return await ask_to_stop(ctx, table)
        if _stops_as_organiser(ctx, table):
            return await stop_league_game(ctx, table, is_confirmed=True)
        return await ctx.reply.show_panel(await ctx.act(control.table, endings.stop))

    @on_tap(Tap.STOP_VOTE)
    async def tap_stop_vote(self, ctx: Context, control: Control) -> None:
        number, agree = map(int, control.argument.split("."))
        await _decided(ctx, await ctx.act(control.table, endings.answer_stop, number, agree=bool(agree)))

    @on_tap(Tap.SKIP)
    async def tap_skip(self, ctx: Context, control: Control) -> None:
        await _decided(ctx, await ctx.act(control.table, lambda t, by: seats.skip(_as_shown(t, control), by)))

    @on_tap(Tap.REPLACE)
    async def tap_replace(self, ctx: Context, control: Control) -> None:
        place = _number(control, SEAT)

        def replace(table: Table, person: Person) -> Table:
            if table.status is not Status.LOBBY:
                return seats.replace(_as_shown(table, control) if place is None else table, person, place)
            if place is None:
                raise Refusal("refuse-remove-whom")
            return lobby.remove(_as_shown(table, control), person, place)

        await _decided(ctx, await ctx.act(control.table, replace))

    @on_tap(Tap.TAKE)
    async def tap_take(self, ctx: Context, control: Control) -> None:
        table = await ctx.load(control.table)
        if control.argument == leaving.OWN_SEAT and table.seat_of(ctx.person.id) is None:
            raise Refusal("refuse-not-seated")
        await take_seat(ctx, table, _number(control, SEAT))

    @on_tap(Tap.VOTE)
    async def tap_vote(self, ctx: Context, control: Control) -> None:
        claimant, allow, number = map(int, f"{control.argument}.0".split(".")[:3])
        try:
            await _decided(ctx, await ctx.act(control.table, seats.vote, claimant, number, allow=bool(allow)))
        except Refusal as refusal:
            if refusal.message_id == "refuse-too-many-tables":
                raise Refusal("refuse-claimant-busy", **refusal.values) from None
            raise

    async def _ask_to_resign(self, ctx: Context, table: Table) -> None:
        place = endings.seat_to_resign(table, ctx.person)
        if len(table.seats) == 1:
            await ask_to_stop(ctx, table)
        else:
            await ctx.reply.whisper(leaving.resign_confirmation(ctx.words, table, place))
