"""What happens at a table where nothing happens. All times are on the game clock."""

from bot.tables.model import Pace, Status, Table

MINUTE, DAY = 60, 86400

_LOBBY_CLOSES = {Pace.LIVE: 30 * MINUTE, Pace.SLOW: 3 * DAY}
_GAME_CLOSES = {Pace.LIVE: DAY, Pace.SLOW: 14 * DAY}
_NUDGES = {Pace.LIVE: (90,), Pace.SLOW: (DAY, 2 * DAY, 4 * DAY)}


def deadline(table: Table) -> float | None:
    """When `expire` next has something to do."""
    if not table.is_open:
        return None
    return table.waiting_since + (_next_nudge(table) or _closes_after(table))


def restarts_wait(before: Table, after: Table) -> bool:
    """Whether a change gives the table its full time again. Another player's coming or going does not."""
    if after.step != before.step or after.play is None:
        return (after.step, after.seats) != (before.step, before.seats)
    company = [min(len(table.players), 2) for table in (before, after)]
    return after.active_seat != before.active_seat or company[0] != company[1]


def expire(table: Table, now: float) -> Table:
    due = deadline(table)
    if due is None or now < due:
        return table
    waited = now - table.waiting_since
    if waited >= _closes_after(table):
        return table.but(status=Status.ABANDONED, claim=None)
    # Nudges that fell due together are sent as one.
    nudges = sum(waited >= after for after in _NUDGES[table.options.pace])
    return table.but(nudges=max(nudges, table.nudges + 1), board_number=table.board_number + 1, ping=True)


def _closes_after(table: Table) -> int:
    under_way = table.status is Status.PLAYING and table.players
    return (_GAME_CLOSES if under_way else _LOBBY_CLOSES)[table.options.pace]


def _next_nudge(table: Table) -> int | None:
    if table.status is not Status.PLAYING or table.active_seat.player is None:
        return None
    if table.options.pace is Pace.LIVE and len(table.players) == 1:
        return None  # Nobody is kept waiting.
    remaining = _NUDGES[table.options.pace][table.nudges :]
    return remaining[0] if remaining else None
