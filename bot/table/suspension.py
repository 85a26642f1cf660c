"""A table is suspended when its server removes the bot. Its clocks stop, but its panels still work."""

from bot.table import moves
from bot.table.model import Suspension, Table


def suspended(table: Table) -> Table:
    if not table.is_open or table.clock.suspension is not None:
        return table
    return (
        table.with_clock(suspension=Suspension(channel_id=table.channel_id))
        .with_place(channel_id=None)
        .with_requests(claim=None)
    )


def resumed(table: Table) -> Table:
    """The bot is back, so the table returns to its channel and calls whoever is to move."""
    if not table.is_open or table.clock.suspension is None:
        return table
    return moves.announce(
        table.with_clock(suspension=None).with_place(channel_id=table.clock.suspension.channel_id)
    )
