"""Who may look into a game's secrets. Replay, export and review all ask here."""

from bot.modes.daily import end_of
from bot.tables.model import Mode, Status, Table
from bot.tables.refusal import Refusal


def require_replayable(table: Table, user: int, guild_id: int | None, now: float) -> None:
    """`guild_id` is where the user asks; None in a DM. A stranger learns nothing, not even the status."""
    played = any(user in (seat.user, seat.starter) for seat in table.seats)
    in_its_server = table.mode is Mode.CHANNEL and guild_id is not None
    if not (table.guild_id == guild_id if in_its_server else played):
        raise Refusal("refuse-no-such-replay")
    if table.status is not Status.FINISHED or table.outcome is None:
        raise Refusal("refuse-replay-unfinished")
    if table.day is not None and now < end_of(table.day):
        raise Refusal("refuse-replay-daily", midnight=f"<t:{end_of(table.day)}:R>")
    if table.outcome.summary is None:
        raise Refusal("refuse-replay-broken")
