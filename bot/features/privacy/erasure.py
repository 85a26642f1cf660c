"""Erasing a player. The games of others stay, with that seat anonymous."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from bot.documents.activities import Activities
from bot.documents.tables import Tables
from bot.features.records.review import Reviewer
from bot.modes import mode_of
from bot.storage.erasure import ErasureStore
from bot.storage.preferences import PlayerPreferences, PreferenceStore
from bot.table import endings, lobby, seats, threads
from bot.table.model import Person, Seat, Status, Table


@dataclass
class Eraser:
    store: ErasureStore
    _tables: Tables
    _players: PreferenceStore[PlayerPreferences]
    _reviewer: Reviewer
    _activities: Activities

    async def erase(self, user: int, today: date) -> None:
        """Activities come first, so that none can still seat the player; then tables, which write results.

        The index of tables goes last, so that asking again completes an erasure that was cut short.
        """
        await self._activities.erase(user)
        table_ids = await self.store.tables_naming(user)
        for table_id in table_ids:
            await self._clear_table(table_id, user)
        await self.store.delete_rows(user, table_ids, today)
        await self._players.erase(user)
        await self.store.wipe_free_space()

    async def _clear_table(self, table_id: int, user: int) -> None:
        self._reviewer.forget(table_id)
        table = await self._tables.find(table_id)  # A damaged document cannot be made anonymous.
        if table is None or (not mode_of(table).shared and user in table.named):
            await self._tables.delete(table_id)
        else:
            await self._tables.change(table_id, partial(without, user=user))


def without(table: Table, user: int) -> Table:
    """In a running game, erasing is leaving for good."""
    place, running = table.seat_of(user), table.status is Status.PLAYING
    if running and seats.has_part(table, user):
        table = table.with_history(
            erased_marks=tuple({*table.history.erased_marks, seats.mark_of(table, user)})
        )
    if place is not None and table.status is Status.LOBBY:
        table = lobby.leave(table, Person(user, ""))
    elif place is not None and running:
        table = seats.hand_to_ai(table, place, final=True)
    table = (
        table.but(
            seats=tuple(_anonymous(seat, user, running=running) for seat in table.seats),
            host=None if table.host == user else table.host,
        )
        .with_history(
            stopped_by=None if table.history.stopped_by == user else table.history.stopped_by,
            rulings=tuple(
                each.but(user=None, name="") if each.user == user else each for each in table.history.rulings
            ),
        )
        .with_lobby(
            barred=tuple(barred for barred in table.lobby.barred if barred != user),
            invitations=tuple(each for each in table.lobby.invitations if each.user != user),
            host_call=None
            if table.lobby.host_call and table.lobby.host_call.user == user
            else table.lobby.host_call,
        )
        .with_calls(call.but(users=tuple(u for u in call.users if u != user)) for call in table.lobby.calls)
    )
    if table.place.thread is not None:
        table = table.with_place(
            channel_name=threads.tag_of(table)
        )  # A thread may be named after its players.
    if (claim := table.requests.claim) is not None:
        votes = tuple(voter for voter in claim.agreed if voter != user)
        table = table.with_requests(claim=None if claim.user == user else claim.but(agreed=votes))
    return endings.close_if_nobody_can_play_on(table) if running else table


def _anonymous(seat: Seat, user: int, *, running: bool) -> Seat:
    if seat.user == user:
        seat = seat.but(user=None, name="", ai=seat.ai if running else None)
    return seat.but(starter=None, starter_name="", starter_erased=True) if seat.starter == user else seat
