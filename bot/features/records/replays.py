"""Decide who may see a finished game's secrets in a replay, an export or a review, and write the export."""

from bot.table.model import Status, Table
from bot.table.outcome import script_of
from bot.table.refusal import Refusal
from bot.ui.text.markup import timestamp
from engine.records import RecordSeat, record_of, record_text


def require_replayable(table: Table, user: int, guild_id: int | None, now: float) -> None:
    """Refuse a user who may not see this replay. A stranger learns nothing, not even the status.

    `guild_id` is the server in which the user asks, or None in a DM.
    """
    played = any(user in (seat.user, seat.starter) for seat in table.seats)
    in_its_server = table.place.is_shared and guild_id is not None
    if not (table.guild_id == guild_id if in_its_server else played):
        raise Refusal("refuse-no-such-replay")
    if table.status is not Status.FINISHED or table.outcome is None:
        raise Refusal("refuse-replay-unfinished")
    if now < (opens := table.mode.sealed_until() or 0):
        raise Refusal("refuse-replay-daily", midnight=timestamp(opens, "R"))
    if table.outcome.summary is None:
        raise Refusal("refuse-replay-broken")


def record_file(table: Table) -> bytes:
    seats = [RecordSeat(name=seat.name, ai=seat.ai_player or "") for seat in table.seats]
    return record_text(record_of(script_of(table), seats, hints=table.mode.allows_hints(table))).encode()
