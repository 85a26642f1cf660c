"""The lobbies that a member may be shown away from their channels."""

from contextlib import suppress

from bot.tables import lobby
from bot.tables.model import Table
from bot.tables.refusal import Refusal
from cogs.support.caller import Caller


async def open_tables(caller: Caller) -> list[Table]:
    """Those of this server that the caller can see and join: invitations first, then the fullest."""
    if caller.interaction.guild_id is None:
        return []
    found = []
    for table_id, channel_id in await caller.app.tables.store.lobbies_in_guild(caller.interaction.guild_id):
        if caller.can_see(channel_id):
            with suppress(Refusal):  # A damaged lobby must not hide the others.
                found.append(await caller.app.tables.get(table_id))
    joinable = (table for table in found if lobby.has_room_for(table, caller.person.id))

    def order(table: Table) -> tuple[bool, int, float]:
        uninvited = all(each.user != caller.person.id for each in table.invited)
        return uninvited, -len(table.players), -table.waiting_since

    return sorted(joinable, key=order)
