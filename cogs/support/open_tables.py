"""The lobbies that a member may be shown away from their channels."""

from contextlib import suppress

import discord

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
        if can_see(caller.interaction, channel_id):
            with suppress(Refusal):  # A damaged lobby must not hide the others.
                found.append(await caller.app.tables.get(table_id))
    joinable = (table for table in found if lobby.has_room_for(table, caller.person.id))

    def order(table: Table) -> tuple[bool, int, float]:
        uninvited = all(each.user != caller.person.id for each in table.invited)
        return uninvited, -len(table.players), -table.waiting_since

    return sorted(joinable, key=order)


def can_see(interaction: discord.Interaction, channel_id: int | None) -> bool:
    """In doubt, no: Discord does not tell us who is in a private thread."""
    if channel_id == interaction.channel_id:
        return True
    if interaction.guild is None or channel_id is None or not isinstance(interaction.user, discord.Member):
        return False
    channel = interaction.guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return False
    granted = channel.permissions_for(interaction.user)
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return granted.view_channel and (granted.manage_threads or not private)
