"""When a running game waits on purpose: a pause, a player who is away, or one about to forfeit.

Each has a limit and ends by itself, so none escapes a loss. All times are on the game clock.
"""

from bot.tables import consent, moves, stakes
from bot.tables.model import DAY, MINUTE, Pace, Person, Rest, RestKind, Status, Table
from bot.tables.refusal import Refusal

MOST_PAUSES = 3
MOST_DAYS_AWAY = 7
"""For each seat, over a whole game."""
_PAUSE = {Pace.LIVE: 15 * MINUTE, Pace.SLOW: 7 * DAY}
_TIME_TO_RETURN = {Pace.LIVE: 5 * MINUTE, Pace.SLOW: DAY}


def pause_voters(table: Table) -> set[int]:
    return {at for at, seat in enumerate(table.seats) if seat.player is not None}


def ask_to_pause(table: Table, person: Person, now: float) -> Table:
    moves.require_unpaused(table)
    moves.require_seat(table, person)
    if len(table.players) < 2:
        raise Refusal("refuse-pause-alone")
    if table.pauses >= MOST_PAUSES:
        raise Refusal("refuse-pauses-used", most=MOST_PAUSES)
    if (vote := table.pause_vote) is None:
        table, vote = moves.announce_if_slow(table), consent.new_vote(table)
    return answer_pause(table.but(pause_vote=vote), person, vote.number, now, agree=True)


def answer_pause(table: Table, person: Person, number: int, now: float, *, agree: bool) -> Table:
    moves.require_playing(table)
    voters = pause_voters(table)
    vote = consent.answered(table.pause_vote, number, table.seat_of(person.id), voters, agree=agree)
    if vote is None or consent.awaited(vote, voters):
        return table.but(pause_vote=vote)
    rest = Rest(kind=RestKind.PAUSE, until=now + _PAUSE[table.options.pace])
    return table.but(pause_vote=None, rest=rest, pauses=table.pauses + 1)


def resume(table: Table, person: Person, pause: int) -> Table:
    """Any one player ends a pause. `pause` counts them, so that an old button ends no later one."""
    moves.require_playing(table)
    moves.require_seat(table, person)
    if not table.is_paused or table.pauses != pause:
        raise Refusal("refuse-stale")
    return table.but(rest=None)


def can_be_away(table: Table, user: int) -> bool:
    slow = table.status is Status.PLAYING and table.options.pace is Pace.SLOW
    return slow and user in table.players


def time_left_away(table: Table, place: int, now: float) -> float:
    """With what coming back now would save."""
    return MOST_DAYS_AWAY * DAY - _back(table, place, now).seats[place].away_spent


def be_away(table: Table, person: Person, days: int, now: float) -> Table:
    """From now, for so many days or as many as are left. With none, they are back."""
    if not can_be_away(table, person.id):
        return table
    place = moves.require_seat(table, person)
    seconds, table = min(days * DAY, time_left_away(table, place, now)), _back(table, place, now)
    if seconds <= 0:
        return table
    return table.with_seat(
        place, away_until=now + seconds, away_spent=table.seats[place].away_spent + seconds
    )


def settled(before: Table, after: Table, now: float) -> Table:
    """Begin or end the table's rest, after any change to a running game."""
    own_move = after.step != before.step and after.skipped_turn == before.skipped_turn
    if own_move and before.active_seat.player is not None:
        after = _back(after, before.game.active, now)
    if any(each.ousted and each.since is None for each in after.exits):
        after = after.but(
            exits=tuple(e.but(since=now) if e.ousted and e.since is None else e for e in after.exits)
        )
    rest = _rest(after, now)
    was, kind = (each and each.kind for each in (before.rest, rest))
    if was is RestKind.RETURN and kind not in (RestKind.RETURN, RestKind.PAUSE):
        after = after.but(waited_for=(*after.waited_for, before.game.active))
    if kind is RestKind.RETURN and was is not kind:
        after = moves.announce(after)
    elif was is not None and kind is None and after.step == before.step:
        after = moves.announce_turn(after)
    return after if rest == after.rest else after.but(rest=rest)


def _rest(table: Table, now: float) -> Rest | None:
    seat = table.active_seat
    if table.is_paused and table.rest is not None and table.rest.until > now:
        return table.rest
    if seat.player is not None:
        kind, until = RestKind.AWAY, seat.away_until
    else:
        kind, until = RestKind.RETURN, _may_return_until(table)
    return Rest(kind=kind, until=until) if until is not None and until > now else None


def _may_return_until(table: Table) -> float | None:
    """Or a rival could have someone replaced and hurry through the turns. The table waits once a seat."""
    place = table.game.active
    if not stakes.next_move_forfeits(table) or place in table.waited_for:
        return None
    since = next((each.since for each in table.exits if each.seat == place and each.ousted), None)
    return None if since is None else since + _TIME_TO_RETURN[table.options.pace]


def _back(table: Table, place: int, now: float) -> Table:
    if (until := (seat := table.seats[place]).away_until) is None:
        return table
    return table.with_seat(place, away_until=None, away_spent=seat.away_spent - max(0, until - now))
