"""These functions remind, skip and close when a table waits. All times are on the game clock."""

from bot.table import endings, invitations, lobby, moves, rests, stakes, turn_clock
from bot.table.model import DAY, MINUTE, Pace, RestKind, Status, Table, Wait

_LOBBY_CLOSES = {Pace.LIVE: 30 * MINUTE, Pace.SLOW: 3 * DAY}
_GAME_CLOSES = {Pace.LIVE: DAY, Pace.SLOW: 14 * DAY}
_NUDGES = {Pace.LIVE: (90,), Pace.SLOW: (DAY, 2 * DAY, 4 * DAY)}
_HOST_ANSWERS = {Pace.LIVE: 90, Pace.SLOW: DAY}
_NEW_HOST_HAS_AT_LEAST = {Pace.LIVE: 5 * MINUTE, Pace.SLOW: DAY}
_LEAST_DRIFT_SHOWN = 5
SUSPENSION_LASTS = 30 * DAY


def deadline(table: Table) -> float | None:
    """Return the time at which `expire` next has something to do."""
    if not table.is_open or table.awaits_thread:
        return None
    if table.clock.suspension is not None:
        return table.clock.waiting_since + SUSPENSION_LASTS
    if table.clock.rest is not None:
        return table.clock.rest.until
    if turn_clock.is_ticking(table):
        return turn_clock.deadline(table)
    return min([_wait_ends(table), *(each.until for each in table.invited)])


def _wait_ends(table: Table) -> float:
    due = table.clock.waiting_since + (_next_nudge(table) or _closes_after(table))
    if table.lobby.host_call is None:
        return due
    return min(table.lobby.host_call.since, due) + _HOST_ANSWERS[table.options.pace]


def time_taken(table: Table, now: float) -> dict[int, float]:
    """Count the seconds that the table has waited for each person. Time away counts, but no pause."""
    if table.status is not Status.PLAYING or table.active_seat.player is None:
        return table.clock.kept_waiting
    resting = table.clock.rest is not None and table.clock.rest.kind is not RestKind.AWAY
    if resting or table.awaits_thread or table.clock.suspension is not None:
        return table.clock.kept_waiting
    place = table.game.active
    return table.clock.kept_waiting | {
        place: table.clock.kept_waiting.get(place, 0) + max(0, now - table.clock.last_counted)
    }


def timed(before: Table, after: Table, now: float) -> Table:
    """Set the table's times after a change, unless the change has counted them itself."""
    if after.clock.counted_until != before.clock.counted_until:
        return after
    if Status.PLAYING in (before.status, after.status):
        after = after.with_clock(kept_waiting=time_taken(before, now), counted_until=now)
    if not (before.status is after.status is Status.PLAYING):
        return _with_call_dated(before, _with_wait(before, after, now), now)
    elapsed = max(0, now - before.clock.last_counted)
    if before.clock.suspension is not None:
        after = rests.put_off(before, after, elapsed)
    elif before.clock.rest is not None:
        before, after = _put_off(before, elapsed), _put_off(after, elapsed)
    after = _with_call_dated(before, _with_wait(before, rests.settled(before, after, now), now), now)
    return turn_clock.counted(before, after, elapsed) if after.options.turn_clock else after


def _with_call_dated(before: Table, after: Table, now: float) -> Table:
    """Date the call that begins a wait. A reminder within the turn begins none."""
    was_held = before.awaits_thread or before.clock.suspension is not None
    if before.play is None or after.play is None or was_held:
        return after.with_clock(called_at=now)
    if after.game.turn != before.game.turn or (after.clock.rest is None) != (before.clock.rest is None):
        return after.with_clock(called_at=now)
    # Whoever moves knows that it is their turn, whether or not the call has reached them.
    return after.with_clock(called_at=None) if after.step != before.step else after


def awaits_call(table: Table) -> bool:
    """Say whether time runs against someone who relies on a new board to learn of it."""
    if table.status is not Status.PLAYING or table.clock.called_at is None or table.channel_id is None:
        return False
    if table.clock.rest is not None:
        return table.clock.rest.kind is RestKind.RETURN
    return table.active_seat.player is not None and (table.has_clock or len(table.players) > 1)


def time_untold(table: Table, now: float) -> float:
    """Count the seconds that have run against someone whose call has not arrived until now."""
    clock = table.clock
    since = clock.waiting_since if clock.rest is None else max(clock.waiting_since, clock.called_at or 0)
    return max(0, now - since)


def with_time_given_back(table: Table, now: float) -> Table:
    """Begin the wait anew for someone whose call has not arrived until now."""
    seconds, place, table = time_untold(table, now), table.game.active, timed(table, table, now)
    if table.clock.rest is not None:
        return rests.put_off(table, table, seconds).with_clock(waiting_since=now)
    taken = table.clock.kept_waiting | {place: max(0, table.clock.kept_waiting.get(place, 0) - seconds)}
    return table.with_clock(
        waiting_since=now, kept_waiting=taken, turn_used=max(0, table.clock.turn_used - seconds)
    )


def expire_untold(table: Table, now: float) -> Table:
    """Take the place of `expire` while the call has not arrived. If it never does, that costs nobody."""
    if now - (table.clock.called_at or 0) < _closes_after(table):
        return with_time_given_back(table, now)
    return table.closed(Status.ABANDONED) if stakes.sure_winner(table) is None else moves.finish(table)


def with_wall_offset(table: Table, offset: float) -> Table:
    """Keep the offset to the wall clock, so that a screen can show when a time will come."""
    shown = table.clock.wall_offset
    if table.clock.rest is None and not table.has_clock and not table.invited:
        return table if shown is None else table.with_clock(wall_offset=None)
    steady = shown is not None and abs(shown - offset) < _LEAST_DRIFT_SHOWN
    return table if steady else table.with_clock(wall_offset=offset)


def _put_off(table: Table, seconds: float) -> Table:
    waits = {made: wait.but(since=wait.since + seconds) for made, wait in table.clock.waits.items()}
    return table.with_clock(waiting_since=table.clock.waiting_since + seconds, waits=waits)


def _with_wait(before: Table, after: Table, now: float) -> Table:
    if after.lobby.host_call is not None and before.lobby.host_call is None:
        return after.with_lobby(host_call=after.lobby.host_call.but(since=now))
    afresh = after.clock.restarts_after(before.clock)
    if afresh or before.awaits_thread or _is_progress(before, after):
        return after.with_clock(waiting_since=now, nudges=0, waits={})
    if before.play is None or after.play is None or len(before.play.undo) == len(after.play.undo):
        return after
    # A move that is taken back, and the one made in its place, find the wait as it was at that point.
    waits = before.clock.waits | {
        len(before.play.undo): Wait(since=before.clock.waiting_since, nudges=before.clock.nudges)
    }
    if (known := waits.get(len(after.play.undo))) is not None:
        return after.with_clock(
            waiting_since=known.since, nudges=max(known.nudges, after.clock.nudges), waits=waits
        )
    if len(after.play.undo) > len(before.play.undo):
        return after.with_clock(waiting_since=now, nudges=0, waits=waits)
    return after.with_clock(waits=waits)


def expire(table: Table, now: float) -> Table:
    due, pace = deadline(table), table.options.pace
    if due is None or now < due:
        return table
    if table.clock.suspension is not None:
        return table.closed(Status.ABANDONED)
    if table.clock.rest is not None:
        return table.with_clock(rest=None)
    if turn_clock.is_ticking(table):
        return turn_clock.expire(table)
    if now < _wait_ends(table):
        return invitations.expire(table, now)
    if table.lobby.host_call is not None:
        since = max(table.clock.waiting_since, now + _NEW_HOST_HAS_AT_LEAST[pace] - _LOBBY_CLOSES[pace])
        return lobby.pass_host(table).with_clock(waiting_since=since)
    waited = now - table.clock.waiting_since
    if waited >= _closes_after(table):
        return endings.close(table)
    # Nudges that fell due together are sent as one.
    nudges = sum(waited >= after for after in _NUDGES[pace])
    return moves.announce(table.with_clock(nudges=max(nudges, table.clock.nudges + 1)))


def _is_progress(before: Table, after: Table) -> bool:
    """Say whether a change gives the table its full time again. Leaving and rejoining never does."""
    if before.play is None or after.play is None:
        answered = after.lobby.host_call != before.lobby.host_call and (after.host, after.seats) == (
            before.host,
            before.seats,
        )
        invited = any(each not in before.invited for each in after.invited)
        return after.play is not None or answered or invited or lobby.terms(after) != lobby.terms(before)
    if after.step != before.step:
        return not after.play.undo and len(after.play.actions) >= len(before.play.actions)
    if after.active_seat.user != before.active_seat.user or bool(after.players) != bool(before.players):
        return True
    # Someone who was left alone at the table is not nudged for that time.
    return after.active_seat.player in before.players and len(before.players) == 1 < len(after.players)


def _closes_after(table: Table) -> int:
    under_way = table.status is Status.PLAYING and table.players
    return (_GAME_CLOSES if under_way else _LOBBY_CLOSES)[table.options.pace]


def _next_nudge(table: Table) -> int | None:
    if table.status is not Status.PLAYING or table.active_seat.player is None:
        return None
    if table.options.pace is Pace.LIVE and len(table.players) == 1:
        return None  # Nobody is kept waiting.
    remaining = _NUDGES[table.options.pace][table.clock.nudges :]
    return remaining[0] if remaining else None
