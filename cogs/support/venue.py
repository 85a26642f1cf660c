"""Where something that is arranged here will post its calls and make its tables' threads."""

from typing import NamedTuple

import discord

from bot.delivery.permissions import invite_link, lacking_for_thread, lacking_in
from bot.delivery.threads import Parent
from bot.tables.refusal import Refusal
from cogs.support.caller import Caller
from cogs.support.obstacles import permission_names


class Venue(NamedTuple):
    channel_id: int
    outer_id: int
    """The channel or forum in which they asked, be it in a thread."""
    parent: Parent


async def venue_here(caller: Caller) -> Venue:
    """Refuses now what would otherwise fail later, with nobody there to be told."""
    interaction, channel = caller.interaction, caller.interaction.channel
    if interaction.guild_id is None or channel is None:
        raise Refusal("refuse-opponents-in-dm")
    if (guild := interaction.client.get_guild(interaction.guild_id)) is None:
        raise Refusal("refuse-not-in-server", link=invite_link(interaction.application_id))
    outer_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    parent = guild.get_channel((await caller.app.servers.get(guild.id)).parent_for(outer_id))
    if not isinstance(parent, Parent):
        raise Refusal("refuse-needs-text-channel")
    # A game's thread is tidied away, so its channel is the better place, unless that is a forum.
    channel_id = outer_id if isinstance(guild.get_channel(outer_id), discord.TextChannel) else channel.id
    if lacking := lacking_in(interaction.client, channel_id, pictures=False):
        raise Refusal("refuse-permissions", permissions=permission_names(caller.words, lacking))
    if lacking := lacking_for_thread(parent):
        names = permission_names(caller.words, lacking)
        raise Refusal("refuse-thread-permissions", place=parent.mention, permissions=names)
    return Venue(channel_id, outer_id, parent)
