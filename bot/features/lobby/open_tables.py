"""Find the lobbies that a member may be shown away from their channels."""

from bot.interactions.caller import Caller
from bot.table import lobby
from bot.table.model import Table


async def open_tables(caller: Caller) -> list[Table]:
    """List this server's lobbies that the caller can see and join: invitations first, then the fullest."""
    if caller.interaction.guild_id is None:
        return []
    lobbies = await caller.core.tables.store.lobbies_in_guild(caller.interaction.guild_id)
    found = await caller.core.tables.each(table_id for table_id, place in lobbies if caller.can_see(place))
    joinable = (table for table in found if lobby.has_room_for(table, caller.person.id))

    def order(table: Table) -> tuple[bool, int, float]:
        uninvited = all(each.user != caller.person.id for each in table.invited)
        return uninvited, -len(table.players), -table.clock.waiting_since

    return sorted(joinable, key=order)
