"""People coming and going while a game runs."""

from bot.tables import moves
from bot.tables.model import Claim, Person, Seat, Status, Table
from bot.tables.refusal import Refusal
from engine.piles import replaced


def hand_to_ai(table: Table, place: int) -> Table:
    """The seat stays its owner's, to take back."""
    seat = table.seats[place].but(ai=table.options.level)
    return _settle_host(table.but(seats=replaced(table.seats, place, seat)))


def leave(table: Table, person: Person) -> Table:
    moves.require_playing(table)
    return hand_to_ai(table, moves.require_seat(table, person))


def skip(table: Table, person: Person) -> Table:
    moves.require_playing(table)
    _require_say_over(table, person, table.game.active)
    return moves.pass_turn(table)


def replace(table: Table, person: Person, place: int | None = None) -> Table:
    """Hand someone else's seat to an AI; by default the active one."""
    moves.require_playing(table)
    place = table.game.active if place is None else place
    _require_say_over(table, person, place)
    return hand_to_ai(table, place)


def take(table: Table, person: Person, place: int | None = None) -> Table:
    """Take one's own seat back, or ask the table for one that an AI plays."""
    moves.require_playing(table)
    own = table.seat_of(person.id)
    if own is not None:
        if table.seats[own].ai is None:
            raise Refusal("refuse-already-seated")
        return _sit(table, own, table.seats[own].but(ai=None, name=person.name))
    free = [at for at, seat in enumerate(table.seats) if seat.ai is not None and place in (None, at)]
    if not free:
        raise Refusal("refuse-no-free-seat")
    if not table.players and not person.moderator:
        raise Refusal("refuse-deserted")
    if table.claim is not None and table.claim.user != person.id:
        raise Refusal("refuse-claim-open")
    unowned_first = min(free, key=lambda at: table.seats[at].user is not None)
    return table.but(claim=Claim(user=person.id, name=person.name, seat=unowned_first))


def vote(table: Table, person: Person, claimant: int, *, allow: bool) -> Table:
    """More than half of the players, or a moderator, seat the claimant. One "no" ends the claim."""
    moves.require_playing(table)
    claim = table.claim
    if claim is None or claim.user != claimant:
        raise Refusal("refuse-stale")
    if not person.moderator:
        moves.require_seat(table, person)
    if not allow:
        return table.but(claim=None)
    if person.id in claim.allowed_by:
        raise Refusal("refuse-already-voted")
    claim = claim.but(allowed_by=(*claim.allowed_by, person.id))
    decides = person.moderator and (person.id != claim.user or not table.players)
    if decides or 2 * len(set(claim.allowed_by) & set(table.players)) > len(table.players):
        seat = table.seats[claim.seat].but(user=claim.user, name=claim.name, ai=None)
        return _sit(table, claim.seat, seat)
    return table.but(claim=claim)


def require_right_to_stop(table: Table, person: Person) -> None:
    if not table.is_open:
        raise Refusal("refuse-game-over")
    if person.id != table.host and not person.moderator:
        raise Refusal("refuse-host-or-moderator")


def stop(table: Table, person: Person) -> Table:
    require_right_to_stop(table, person)
    return table.but(status=Status.STOPPED, claim=None)


def give_way(table: Table, person: Person) -> Table:
    """A game that everyone has left gives way to a new one, if one of them or a moderator asks."""
    if table.seat_of(person.id) is None and not person.moderator:
        raise Refusal("refuse-deserted")
    return close_if_deserted(table)


def close_if_deserted(table: Table) -> Table:
    return table if table.players or not table.is_open else table.but(status=Status.ABANDONED, claim=None)


def lose_channel(table: Table) -> Table:
    """A running game goes on in private panels. A lobby has nothing to keep."""
    status = Status.ABANDONED if table.status is Status.LOBBY else table.status
    return table.but(channel_id=None, status=status, claim=None)


def _sit(table: Table, place: int, seat: Seat) -> Table:
    claim = None if table.claim is not None and table.claim.seat == place else table.claim
    table = _settle_host(table.but(seats=replaced(table.seats, place, seat), claim=claim))
    return moves.announce_turn(table) if place == table.game.active else table


def _settle_host(table: Table) -> Table:
    return table if table.host in table.players else table.but(host=next(iter(table.players), None))


def _require_say_over(table: Table, person: Person, place: int) -> None:
    """A moderator has it always; the players only over an active player who was warned."""
    if table.seats[place].ai is not None:
        raise Refusal("refuse-seat-is-ai")
    if table.seats[place].user == person.id:
        # The turn may have come round to them while they were typing.
        raise Refusal("refuse-own-seat")
    if person.moderator:
        return
    moves.require_seat(table, person)
    if place != table.game.active or table.nudges == 0:
        raise Refusal("refuse-not-warned")
