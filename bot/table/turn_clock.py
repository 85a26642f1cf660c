"""The optional turn clock warns, then skips the turn, and seats an AI at the second miss in a row."""

from typing import NamedTuple

from bot.table import moves, seats
from bot.table.model import DAY, MINUTE, Pace, RulingKind, Table


class _Limits(NamedTuple):
    warning: int
    turn: int


_LIMITS = {Pace.LIVE: _Limits(2 * MINUTE, 3 * MINUTE), Pace.SLOW: _Limits(DAY, 2 * DAY)}


def is_ticking(table: Table) -> bool:
    waits = table.clock.rest is not None or table.awaits_thread
    return table.has_clock and not waits and table.active_seat.player is not None


def runs_out(table: Table) -> float:
    return _turn_began(table) + _LIMITS[table.options.pace].turn


def deadline(table: Table) -> float:
    return runs_out(table) if table.clock.nudges else _turn_began(table) + _LIMITS[table.options.pace].warning


def expire(table: Table) -> Table:
    """Warn, skip or replace the active player, whose deadline has come."""
    place = table.game.active
    if not table.clock.nudges:
        return moves.announce(table.with_clock(nudges=1))
    if table.active_seat.missed_turn:
        return seats.oust(table, place)
    return moves.pass_turn(table.with_ruling(RulingKind.SKIPPED, place)).with_seat(place, missed_turn=True)


def counted(before: Table, after: Table, elapsed: float) -> Table:
    """Count the time of the whole turn. No move, undo or change of seats gives any of it back."""
    place = before.game.active
    if after.game.turn != before.game.turn:
        in_time = (
            before.active_seat.player is not None
            and after.history.skipped_turn == before.history.skipped_turn
        )
        return (after.with_seat(place, missed_turn=False) if in_time else after).with_clock(turn_used=0)
    afresh = after.clock.restarts_after(before.clock)
    if afresh or after.active_seat.user != before.active_seat.user:
        return after.with_clock(turn_used=0, nudges=0)
    if not is_ticking(before):
        return after
    # A move ends a nudge, but the turn's one warning stands.
    return after.with_clock(
        turn_used=before.clock.turn_used + elapsed, nudges=max(before.clock.nudges, after.clock.nudges)
    )


def _turn_began(table: Table) -> float:
    """Return the time at which the turn would have begun if the clock had never stood still."""
    return table.clock.last_counted - table.clock.turn_used
