"""What happens at a table where nothing happens. All times are on the game clock."""

from bot.tables.model import Pace, Status, Table

MINUTE, HOUR, DAY = 60, 3600, 86400

_LOBBY_CLOSES = {Pace.LIVE: 30 * MINUTE, Pace.SLOW: 3 * DAY}
_GAME_CLOSES = {Pace.LIVE: DAY, Pace.SLOW: 14 * DAY}
_NUDGES = {Pace.LIVE: (90,), Pace.SLOW: (DAY, 2 * DAY, 4 * DAY)}


def deadline(table: Table) -> float | None:
    """When `expire` next has something to do."""
    if not table.is_open:
        return None
    return table.waiting_since + (_next_nudge(table) or _closes_after(table))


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
    return (_LOBBY_CLOSES if table.status is Status.LOBBY else _GAME_CLOSES)[table.options.pace]


def _next_nudge(table: Table) -> int | None:
    if table.status is not Status.PLAYING or table.active_seat.player is None:
        return None
    if table.options.pace is Pace.LIVE and len(table.players) == 1:
        return None  # Nobody is kept waiting.
    remaining = _NUDGES[table.options.pace][table.nudges :]
    return remaining[0] if remaining else None
