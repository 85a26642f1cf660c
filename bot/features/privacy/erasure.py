"""Erase a player from a table. The games of others stay, with that seat anonymous."""

from bot.table import endings, lobby, seats, threads
from bot.table.model import Person, Seat, Status, Table


def without(table: Table, user: int) -> Table:
    """Return the table without the user. In a running game, erasing is leaving for good."""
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
        # A thread may be named after its players.
        table = table.with_place(channel_name=threads.tag_of(table))
    if (claim := table.requests.claim) is not None:
        votes = tuple(voter for voter in claim.agreed if voter != user)
        table = table.with_requests(claim=None if claim.user == user else claim.but(agreed=votes))
    return endings.close_if_nobody_can_play_on(table) if running else table


def _anonymous(seat: Seat, user: int, *, running: bool) -> Seat:
    if seat.user == user:
        seat = seat.but(user=None, name="", ai=seat.ai if running else None, discoveries=())
    return seat.but(starter=None, starter_name="", starter_erased=True) if seat.starter == user else seat
