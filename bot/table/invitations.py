"""A host can invite particular people. An invitation holds a seat for a while, but seats nobody."""

from collections.abc import Collection, Sequence

from bot.table import lobby, moves
from bot.table.model import DAY, MINUTE, Answer, Call, Invitation, Pace, Person, Table
from bot.table.refusal import Refusal
from engine.state import MAX_PLAYERS

_HELD = {Pace.LIVE: 10 * MINUTE, Pace.SLOW: 2 * DAY}


def invite(
    table: Table, host: Person, guests: Sequence[Person], now: float, quiet: Collection[int] = ()
) -> Table:
    """Invite the guests who have no seat and no open invitation. Those in `quiet` are not notified."""
    table = lobby.answer_call(table, host)
    known = {*table.players, *(each.user for each in table.invited)}
    new = {guest.id: guest for guest in guests if guest.id not in known}
    if not new:
        raise Refusal("refuse-invited-already")
    if len(new) > table.free_seats:
        raise Refusal("refuse-too-many-invited", most=MAX_PLAYERS, free=table.free_seats)
    if any(user in table.lobby.barred for user in new):
        raise Refusal("refuse-invite-removed")
    until = now + _HELD[table.options.pace]
    earlier = (each for each in table.lobby.invitations if each.user not in new)
    fresh = (Invitation(user=guest.id, name=guest.name, until=until) for guest in new.values())
    table = table.with_lobby(invitations=(*earlier, *fresh)).but(step=table.step + 1)
    called = tuple(user for user in new if user not in quiet)
    return moves.call(table, Call(users=called)) if called else table


def in_first_message(draft: Table) -> Table:
    """Mention the guests in the first message of a lobby that is not posted yet, and send no second."""
    return draft.with_board(number=0, last_ping=0).with_calls(call.but(board=0) for call in draft.lobby.calls)


def welcoming(table: Table, last: Table) -> Table:
    """Let the people of an invitation-only game join its rematch, without holding seats for them."""
    if not table.options.invited_only:
        return table
    people = [(seat.user, seat.name) for seat in last.seats if seat.user not in (None, table.host)]
    return table.with_lobby(
        invitations=tuple(
            Invitation(user=user, name=name, answer=Answer.ACCEPTED) for user, name in people if user
        )
    )


def accept(table: Table, person: Person) -> Table:
    lobby.require_lobby(table)
    lobby.require_invitation(table, person.id)
    return lobby.join(table, person)


def decline(table: Table, person: Person) -> Table:
    lobby.require_lobby(table)
    if lobby.require_invitation(table, person.id).answer is Answer.ACCEPTED:
        raise Refusal("refuse-invitation-accepted")
    return lobby.settle_invitation(table, person.id, Answer.DECLINED)


def withdraw(table: Table, host: Person, user: int) -> Table:
    table = lobby.answer_call(table, host)
    if all(each.user != user for each in table.invited):
        raise Refusal("refuse-withdrawn-too-late")
    return lobby.settle_invitation(table, user, Answer.WITHDRAWN)


def expire(table: Table, now: float) -> Table:
    for each in table.invited:
        if each.until <= now:
            table = lobby.settle_invitation(table, each.user, Answer.EXPIRED)
    return table
