"""Absent players and stand-ins; resigning, and stopping a game."""

from bot.features.league.organising import stop_league_game
from bot.features.play.typed_seats import SEAT, seat_meant, suggest_seats
from bot.interactions.context import Visit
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


async def take_seat(visit: Visit, table: Table, place: int | None) -> None:
    if visit.interaction.guild_id is None:
        await visit.reply.acknowledge()
        if await visit.app.members.has_left(table, visit.person.id):
            raise Refusal("refuse-left-server")
    await visit.sit_down()
    table = await visit.act(table.id, seats.take, place)
    if visit.person.id in table.players:
        await visit.show_panel(table)
    else:
        await visit.say(visit.words("seat-asked"))


def _stops_as_organiser(visit: Visit, table: Table) -> bool:
    person = visit.person_at(table)
    return table.fixture is not None and person.organiser and not endings.has_won_by_forfeit(table, person)


async def ask_to_stop(visit: Visit, table: Table) -> None:
    if _stops_as_organiser(visit, table):
        await stop_league_game(visit, table, is_confirmed=False)
        return
    others = endings.consent_needed(table, visit.person_at(table))
    await visit.reply.whisper(
        leaving.stop_confirmation(visit.words, table, visit.person.id, needs_consent=bool(others))
    )


async def _decided(visit: Visit, table: Table) -> None:
    in_panel = visit.reply.tapped_in_private and table.play and table.seat_of(visit.person.id) is not None
    await (visit.show(table) if visit.tapped_in_public or in_panel else visit.say(visit.words("done")))


class SeatsCog(FadaoCog):
    @subcommand("seat skip")
    async def skip(self, visit: Visit) -> None:
        table = await visit.find_table()
        # Bound to the step that was read, so that two who ask at once skip one turn.
        await self.tap_skip(visit, Control(Tap.SKIP, table.id, table.step))

    @subcommand("seat replace", player=suggest_seats(of_ai=False))
    async def replace(self, visit: Visit, player: str | None = None) -> None:
        table = await visit.find_table()
        if player is None:
            await self.tap_replace(visit, Control(Tap.REPLACE, table.id, table.step))
        elif (place := await seat_meant(visit, table, player, Tap.REPLACE, of_ai=False)) is not None:
            await self.tap_replace(visit, Control(Tap.REPLACE, table.id, table.step, f"{SEAT}.{place}"))

    @subcommand("seat take", seat=suggest_seats(of_ai=True))
    async def take(self, visit: Visit, seat: str | None = None) -> None:
        table = await visit.find_table()
        if seat is None:
            await take_seat(visit, table, None)
        elif (place := await seat_meant(visit, table, seat, Tap.TAKE, of_ai=True)) is not None:
            await take_seat(visit, table, place)

    @subcommand("seat resign")
    async def resign(self, visit: Visit) -> None:
        await self._ask_to_resign(visit, await visit.game_to_quit())

    @subcommand("stop")
    async def stop(self, visit: Visit) -> None:
        await ask_to_stop(visit, await visit.game_to_quit())

    @on_tap(Tap.RESIGN)
    async def tap_resign(self, visit: Visit, control: Control) -> None:
        if not control.argument:
            return await self._ask_to_resign(visit, await visit.load(control.table))
        return await visit.show_panel(await visit.act(control.table, endings.resign))

    @on_tap(Tap.STOP)
    async def tap_stop(self, visit: Visit, control: Control) -> None:
        table = await visit.load(control.table)
        if control.argument == leaving.ASK_FIRST:
            return await ask_to_stop(visit, table)
        if _stops_as_organiser(visit, table):
            return await stop_league_game(visit, table, is_confirmed=True)
        return await visit.show_panel(await visit.act(control.table, endings.stop))

    @on_tap(Tap.STOP_VOTE)
    async def tap_stop_vote(self, visit: Visit, control: Control) -> None:
        number, agree = map(int, control.argument.split("."))
        await _decided(visit, await visit.act(control.table, endings.answer_stop, number, agree=bool(agree)))

    @on_tap(Tap.SKIP)
    async def tap_skip(self, visit: Visit, control: Control) -> None:
        await _decided(
            visit, await visit.act(control.table, lambda t, by: seats.skip(_as_shown(t, control), by))
        )

    @on_tap(Tap.REPLACE)
    async def tap_replace(self, visit: Visit, control: Control) -> None:
        place = _number(control, SEAT)

        def replace(table: Table, person: Person) -> Table:
            if table.status is not Status.LOBBY:
                return seats.replace(_as_shown(table, control) if place is None else table, person, place)
            if place is None:
                raise Refusal("refuse-remove-whom")
            return lobby.remove(_as_shown(table, control), person, place)

        await _decided(visit, await visit.act(control.table, replace))

    @on_tap(Tap.TAKE)
    async def tap_take(self, visit: Visit, control: Control) -> None:
        table = await visit.load(control.table)
        if control.argument == leaving.OWN_SEAT and table.seat_of(visit.person.id) is None:
            raise Refusal("refuse-not-seated")
        await take_seat(visit, table, _number(control, SEAT))

    @on_tap(Tap.VOTE)
    async def tap_vote(self, visit: Visit, control: Control) -> None:
        claimant, allow, number = map(int, f"{control.argument}.0".split(".")[:3])
        try:
            await _decided(
                visit, await visit.act(control.table, seats.vote, claimant, number, allow=bool(allow))
            )
        except Refusal as refusal:
            if refusal.message_id == "refuse-too-many-tables":
                raise Refusal("refuse-claimant-busy", **refusal.values) from None
            raise

    async def _ask_to_resign(self, visit: Visit, table: Table) -> None:
        place = endings.seat_to_resign(table, visit.person)
        if len(table.seats) == 1:
            await ask_to_stop(visit, table)
        else:
            await visit.reply.whisper(leaving.resign_confirmation(visit.words, table, place))
