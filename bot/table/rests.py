"""A running game rests during a pause, while a player is away, and before a player forfeits.

Each has a limit and ends by itself, so none escapes a loss. All times are on the game clock.
"""

from bot.table import consent, moves, stakes
from bot.table.model import DAY, MINUTE, Pace, Person, Rest, RestKind, RulingKind, Status, Table
from bot.table.refusal import Refusal

MOST_PAUSES = 3
MOST_DAYS_AWAY = 7
"""Each seat may be away for this many days over a whole game."""
_PAUSE = {Pace.LIVE: 15 * MINUTE, Pace.SLOW: 7 * DAY}
_TIME_TO_RETURN = {Pace.LIVE: 5 * MINUTE, Pace.SLOW: DAY}


def pause_voters(table: Table) -> set[int]:
    return {at for at, seat in enumerate(table.seats) if seat.player is not None}


def ask_to_pause(table: Table, person: Person, now: float) -> Table:
    moves.require_unpaused(table)
    moves.require_seat(table, person)
    if len(table.players) < 2:
        raise Refusal("refuse-pause-alone")
    if table.clock.pauses >= MOST_PAUSES:
        raise Refusal("refuse-pauses-used", most=MOST_PAUSES)
    if (vote := table.requests.pause_vote) is None:
        table, vote = moves.announce_if_slow(table), consent.new_vote(table)
    return answer_pause(table.with_requests(pause_vote=vote), person, vote.number, now, agree=True)


def answer_pause(table: Table, person: Person, number: int, now: float, *, agree: bool) -> Table:
    moves.require_playing(table)
    voters = pause_voters(table)
    vote = consent.answered(table.requests.pause_vote, number, table.seat_of(person.id), voters, agree=agree)
    if vote is None or consent.awaited(vote, voters):
        return table.with_requests(pause_vote=vote)
    rest = Rest(kind=RestKind.PAUSE, until=now + _PAUSE[table.options.pace])
    return table.with_requests(pause_vote=None).with_clock(rest=rest, pauses=table.clock.pauses + 1)


def resume(table: Table, person: Person, pause: int) -> Table:
    """Any one player lets play go on, but the others keep the agreed time until they are back.

    `pause` counts the pauses, so that an old button ends no later one.
    """
    moves.require_playing(table)
    place = moves.require_seat(table, person)
    if table.clock.pauses != pause:
        raise Refusal("refuse-stale")
    if table.clock.rest is not None and table.is_paused:
        until = table.clock.rest.until
        seats = (seat if seat.player is None else seat.but(paused_until=until) for seat in table.seats)
        table = table.with_clock(rest=None).but(seats=tuple(seats))
    elif table.seats[place].paused_until is None:
        raise Refusal("refuse-still-paused" if table.active_seat.paused_until else "refuse-stale")
    return table.with_seat(place, paused_until=None)


def can_be_away(table: Table, user: int) -> bool:
    slow = table.status is Status.PLAYING and table.options.pace is Pace.SLOW
    return slow and user in table.players


def time_left_away(table: Table, place: int, now: float) -> float:
    """Return the seconds of absence that a seat would have left if its person came back now."""
    return MOST_DAYS_AWAY * DAY - _back(table, place, now).seats[place].away_spent


def be_away(table: Table, person: Person, days: int, now: float) -> Table:
    """Mark the person as away for so many days, or as many as they have left. With 0 they are back."""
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
    own_move = after.step != before.step and after.history.skipped_turn == before.history.skipped_turn
    mover = before.game.active if own_move and before.active_seat.player is not None else None
    if mover is not None:
        after = _back(after, mover, now)
    for place, seat in enumerate(after.seats):
        if seat.paused_until is not None and (place == mover or seat.paused_until <= now):
            after = after.with_seat(place, paused_until=None)
    after = _with_times_noted(after, now)
    rest = _rest(after, now)
    was, kind = (each and each.kind for each in (before.clock.rest, rest))
    if was is RestKind.RETURN and kind not in (RestKind.RETURN, RestKind.PAUSE):
        after = after.with_clock(waited_for=(*after.clock.waited_for, before.game.active))
    if kind in (RestKind.RETURN, RestKind.BREAK) and was is not kind:
        after = moves.announce(after)
    elif was is not None and kind is None and after.step == before.step:
        after = moves.announce_turn(after)
    return after if rest == after.clock.rest else after.with_clock(rest=rest)


def put_off(before: Table, after: Table, seconds: float) -> Table:
    """Lengthen the pause and the times to return that a change has left as they were."""
    if after.clock.rest is not None and after.clock.rest == before.clock.rest:
        after = after.with_clock(rest=after.clock.rest.but(until=after.clock.rest.until + seconds))
    for place, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if new.paused_until is not None and new.paused_until == old.paused_until:
            after = after.with_seat(place, paused_until=new.paused_until + seconds)
    exits = (
        each if each.since is None else each.but(since=each.since + seconds) for each in after.history.exits
    )
    return after.with_history(exits=tuple(exits))


def with_absences_excused(table: Table, now: float) -> Table:
    """In a game that has just ended, nobody comes last for an absence whose time was not yet up."""
    table = _with_times_noted(table, now)
    return stakes.excuse(table, [at for at in range(len(table.seats)) if _may_return_until(table, at) > now])


def _with_times_noted(table: Table, now: float) -> Table:
    """Date the new rulings, and with them the start of a replaced player's time to return.

    Someone who is replaced twice in one turn gets that time once, or they could hold the table for ever.
    """
    if any(each.at is None for each in table.history.rulings):
        table = table.with_history(
            rulings=tuple(e.but(at=now) if e.at is None else e for e in table.history.rulings)
        )
    for gone in table.history.exits:
        if gone.ousted and gone.since is None:
            replaced = table.ruling(RulingKind.REPLACED, seat=gone.seat)
            dated = gone.but(since=now if replaced is None else replaced.at)
            table = table.with_history(
                exits=tuple(dated if each is gone else each for each in table.history.exits)
            )
    return table


def _rest(table: Table, now: float) -> Rest | None:
    seat = table.active_seat
    if table.is_paused and table.clock.rest is not None and table.clock.rest.until > now:
        return table.clock.rest
    if seat.player is None:
        # Otherwise a rival could have someone replaced, and hurry to the end or to their forfeit.
        waits = seat.paused_until is not None or stakes.next_move_may_lose(table)
        kind, until = RestKind.RETURN, _may_return_until(table, table.game.active) if waits else 0
    elif seat.paused_until is not None:
        kind, until = RestKind.BREAK, seat.paused_until
    else:
        kind, until = RestKind.AWAY, seat.away_until or 0
    return Rest(kind=kind, until=until) if until > now else None


def _may_return_until(table: Table, place: int) -> float:
    """Return the time promised to someone who was replaced unasked, and 0 for anybody else."""
    gone = next((each for each in table.history.exits if each.seat == place and not each.final), None)
    if gone is None or gone.since is None:
        return 0
    return max(gone.since + _TIME_TO_RETURN[table.options.pace], table.seats[place].paused_until or 0)


def _back(table: Table, place: int, now: float) -> Table:
    if (until := (seat := table.seats[place]).away_until) is None:
        return table
    return table.with_seat(place, away_until=None, away_spent=seat.away_spent - max(0, until - now))
