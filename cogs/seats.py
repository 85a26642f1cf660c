"""Absent players, stand-ins, and stopping a game."""

from collections.abc import Iterable

from bot.delivery.members import has_left_server
from bot.services.tables import Change
from bot.tables import moves, seats
from bot.tables.model import Table
from bot.tables.refusal import Refusal
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import Screen
from bot.ui.text.markup import plain
from bot.ui.text.matching import fold
from cogs.support.base import FadaoCog, on_tap, subcommand
from cogs.support.caller import Caller
from cogs.support.visit import Visit


async def _suggest_people(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    table = await caller.find_table()
    return [(name, str(at + 1)) for at, name in _named(caller, table, typed) if table.seats[at].ai is None]


async def _suggest_ai_seats(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    table = await caller.find_table()
    return [
        (name, str(at + 1)) for at, name in _named(caller, table, typed) if table.seats[at].ai is not None
    ]


def _named(caller: Caller, table: Table, typed: str) -> list[tuple[int, str]]:
    """The seats that a typed number, mention or part of a name means."""
    everyone = list(enumerate(parts.seat_names(caller.words, table)))
    exact = [
        (at, name)
        for at, name in everyone
        if fold(typed) in (str(at + 1), str(table.seats[at].user), fold(name))
    ]
    return (
        exact if exact and fold(typed) else [(at, name) for at, name in everyone if fold(typed) in fold(name)]
    )


def _one_seat(caller: Caller, table: Table, typed: str | None) -> int | None:
    if typed is None:
        return None
    if len(found := _named(caller, table, typed[:100])) != 1:
        raise Refusal("refuse-which-seat", name=plain(typed[:50]))
    return found[0][0]


async def take_seat(visit: Visit, table: Table, place: int | None) -> None:
    if visit.interaction.guild_id is None:
        await visit.reply.acknowledge()
        if await has_left_server(visit.app.messages, table, visit.person.id):
            raise Refusal("refuse-left-server")
    await visit.app.tables.require_room_for(visit.person.id)
    await visit.sit_down()
    table = await visit.change(table.id, lambda current: seats.take(current, visit.person_at(current), place))
    if visit.person.id in table.players:
        await visit.show_panel(table)
    else:
        await visit.say(visit.words("seat-asked"))


async def ask_to_stop(visit: Visit, table: Table) -> None:
    words = visit.words
    seats.require_right_to_stop(table, visit.person_at(table))
    row = parts.confirmation_row(words, words("button-stop"), parts.control(table, Tap.STOP))
    await visit.reply.whisper(
        Screen(words("stop-confirm", where=parts.whereabouts(words, table)), rows=[row])
    )


class SeatsCog(FadaoCog):
    @subcommand("seat skip")
    async def skip(self, visit: Visit) -> None:
        table = await visit.find_table()
        # Bound to the step that was read, so that two who ask at once skip one turn.
        await self._decide(visit, table.id, table.step, lambda t: seats.skip(t, visit.person_at(t)))

    @subcommand("seat replace", player=_suggest_people)
    async def replace(self, visit: Visit, player: str | None = None) -> None:
        table = await visit.find_table()
        place = _one_seat(visit, table, player)
        await self._decide(visit, table.id, table.step, lambda t: seats.replace(t, visit.person_at(t), place))

    @subcommand("seat take", seat=_suggest_ai_seats)
    async def take(self, visit: Visit, seat: str | None = None) -> None:
        table = await visit.find_table()
        await take_seat(visit, table, _one_seat(visit, table, seat))

    @subcommand("stop")
    async def stop(self, visit: Visit) -> None:
        await ask_to_stop(visit, await visit.find_table())

    @on_tap(Tap.STOP)
    async def tap_stop(self, visit: Visit, control: Control) -> None:
        await visit.show_panel(await visit.change(control.table, lambda t: seats.stop(t, visit.person_at(t))))

    @on_tap(Tap.SKIP)
    async def tap_skip(self, visit: Visit, control: Control) -> None:
        await self._decide(visit, control.table, control.step, lambda t: seats.skip(t, visit.person_at(t)))

    @on_tap(Tap.REPLACE)
    async def tap_replace(self, visit: Visit, control: Control) -> None:
        await self._decide(visit, control.table, control.step, lambda t: seats.replace(t, visit.person_at(t)))

    @on_tap(Tap.TAKE)
    async def tap_take(self, visit: Visit, control: Control) -> None:
        await take_seat(visit, await visit.load(control.table), None)

    @on_tap(Tap.VOTE)
    async def tap_vote(self, visit: Visit, control: Control) -> None:
        claimant, allow = map(int, control.argument.split("."))
        await self._decide(
            visit,
            control.table,
            None,
            lambda t: seats.vote(t, visit.person_at(t), claimant, allow=bool(allow)),
        )

    async def _decide(self, visit: Visit, table_id: int, step: int | None, change: Change) -> None:
        table = await visit.change(table_id, lambda current: change(moves.require_step(current, step)))
        await (visit.show(table) if visit.tapped_in_public else visit.say(visit.words("done")))
