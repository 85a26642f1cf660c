"""People can leave, take and lose seats while a game runs."""

import hmac

from bot.table import consent, lobby, moves, stakes
from bot.table.model import Authority, Claim, Person, RestKind, RulingKind, Seat, Status, Table
from bot.table.refusal import Refusal
from engine.piles import replaced


def moderates(table: Table, person: Person) -> bool:
    """In their own game, once it has begun, and throughout their own league, a moderator is only a player."""
    own_game = table.play is not None and has_part(table, person.id)
    return person.moderator and not own_game and not person.in_league


def authority_of(table: Table, person: Person) -> Authority:
    return Authority.MODERATOR if moderates(table, person) else Authority.PLAYER


def has_part(table: Table, user: int) -> bool:
    """Say whether the user takes part in a dealt game. Erasing their data does not change that."""
    return (
        any(user in (s.user, s.starter) for s in table.seats)
        or mark_of(table, user) in table.history.erased_marks
    )


def mark_of(table: Table, user: int) -> str:
    return hmac.new(str(table.game.seed).encode(), str(user).encode(), "sha256").hexdigest()[:16]


def hand_to_ai(table: Table, place: int, *, final: bool = False) -> Table:
    """Let an AI play the seat. It still belongs to its owner, who can take it back."""
    table = stakes.step_out(table, place, final=final)
    return _reseat(table, place, table.seats[place].but(ai=table.options.level))


def leave(table: Table, person: Person) -> Table:
    if table.status is Status.LOBBY:
        return lobby.leave(table, person)
    moves.require_playing(table)
    return hand_to_ai(table, moves.require_seat(table, person))


def skip(table: Table, person: Person) -> Table:
    moves.require_playing(table)
    _require_say_over(table, person, table.game.active)
    ruled = table.with_ruling(RulingKind.SKIPPED, table.game.active, authority_of(table, person), person)
    return moves.pass_turn(ruled)


def replace(table: Table, person: Person, place: int | None = None) -> Table:
    """Hand someone else's seat to an AI. By default, that is the active seat."""
    moves.require_playing(table)
    place = table.game.active if place is None else place
    _require_say_over(table, person, place)
    return oust(table, place, person)


def oust(table: Table, place: int, by: Person | None = None) -> Table:
    """Give the seat to an AI and mention its owner. Without `by`, the turn clock has done it."""
    authority = Authority.BOT if by is None else authority_of(table, by)
    table = table.with_ruling(RulingKind.REPLACED, place, authority, by)
    return moves.announce(stakes.note_ousted(hand_to_ai(table, place), place))


def take(table: Table, person: Person, place: int | None = None) -> Table:
    """Take one's own seat back, or ask the table for one that an AI plays."""
    moves.require_playing(table)
    own = table.seat_of(person.id)
    if own is not None:
        if table.seats[own].ai is None:
            raise Refusal("refuse-already-seated")
        if table.seats[own].resigned:
            raise Refusal("refuse-resigned")
        return _sit(table, own, person.id, person.name)
    if table.mode.is_official:
        raise Refusal("refuse-league-seat")
    return _claim(table, person, place)


def _claim(table: Table, person: Person, place: int | None) -> Table:
    free = [at for at, seat in enumerate(table.seats) if seat.ai is not None and place in (None, at)]
    if not free:
        raise Refusal("refuse-no-free-seat")
    if not (free := [at for at in free if not stakes.is_held(table, at)]):
        raise Refusal("refuse-seat-held", most=stakes.MOST_STAND_IN_TURNS)
    if not table.players and not moderates(table, person):
        raise Refusal("refuse-deserted")
    if table.requests.claim is not None and table.requests.claim.user != person.id:
        raise Refusal("refuse-claim-open")
    unowned_first = min(free, key=lambda at: table.seats[at].user is not None)
    if table.requests.claim is not None and table.requests.claim.seat == unowned_first:
        return table
    if table.requests.claim is None:
        table = moves.announce_if_slow(table)
    return table.with_requests(
        claim=Claim(user=person.id, name=person.name, seat=unowned_first, number=table.revision)
    )


def vote(table: Table, person: Person, claimant: int, number: int, *, allow: bool) -> Table:
    """More than half of the players, or a moderator, seat the claimant. One "no" ends the claim."""
    moves.require_playing(table)
    if table.requests.claim is None or table.requests.claim.user != claimant:
        raise Refusal("refuse-stale")
    if not moderates(table, person):
        moves.require_seat(table, person)
    claim = consent.answered(table.requests.claim, number, person.id, {person.id}, agree=allow)
    if claim is None:
        return table.with_requests(claim=None)
    if claim == table.requests.claim:
        raise Refusal("refuse-already-voted")
    decides = moderates(table, person) and (person.id != claim.user or not table.players)
    if decides or 2 * len(set(claim.agreed) & set(table.players)) > len(table.players):
        return _sit(table, claim.seat, claim.user, claim.name)
    return table.with_requests(claim=claim)


def lose_channel(table: Table) -> Table:
    """A running game goes on in private panels. A lobby has nothing to keep."""
    table = table.closed(Status.ABANDONED) if table.status is Status.LOBBY else table
    return table.with_place(channel_id=None).with_requests(claim=None)


def _sit(table: Table, place: int, user: int, name: str) -> Table:
    seat = table.seats[place]
    table = (
        stakes.step_in(table, place) if user == seat.starter else stakes.step_out(table, place, final=True)
    )
    if table.requests.claim is not None and table.requests.claim.seat == place:
        table = table.with_requests(claim=None)
    if user != seat.user:
        starter_name = seat.name if seat.user == seat.starter else seat.starter_name
        seat = seat.but(starter_name=starter_name, missed_turn=False, away_until=None)
    seat = seat.but(user=user, name=name, ai=None, rival=None, resigned=False, paused_until=None)
    table = _reseat(table, place, seat)
    return moves.announce_turn(table) if place == table.game.active else table


def _reseat(table: Table, place: int, seat: Seat) -> Table:
    """Replace a seat, keep the host's rights with someone who plays, and drop the earlier players' votes."""
    table = table.but(seats=replaced(table.seats, place, seat)).with_requests(stop_vote=None, pause_vote=None)
    return table if table.host in table.players else table.but(host=next(iter(table.players), None))


def _require_say_over(table: Table, person: Person, place: int) -> None:
    """A moderator may skip or replace anyone. Players may do so only to an active player who was warned."""
    moves.require_unpaused(table)
    if table.seats[place].ai is not None:
        raise Refusal("refuse-seat-is-ai")
    if table.seats[place].user == person.id:
        # The turn may have come round to them while they were typing.
        raise Refusal("refuse-own-seat")
    if (
        place == table.game.active
        and table.clock.rest is not None
        and table.clock.rest.kind is RestKind.BREAK
    ):
        raise Refusal("refuse-still-paused")
    if moderates(table, person):
        return
    if person.moderator and person.in_league and table.seat_of(person.id) is None:
        raise Refusal("refuse-own-league")
    moves.require_seat(table, person)
    if table.has_clock:
        raise Refusal("refuse-clock-decides")
    if table.clock.rest is not None:
        raise Refusal("refuse-player-away")
    if place != table.game.active or not table.overdue:
        raise Refusal("refuse-not-warned")


def renamed(table: Table, person: Person) -> Table:
    """Update a seat to its owner's current display name."""
    place = table.seat_of(person.id)
    if place is None or table.seats[place].name == person.name:
        return table
    return table.with_seat(place, name=person.name)
