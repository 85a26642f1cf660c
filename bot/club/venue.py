"""A venue is where something that is arranged here will post its calls and make its tables' threads."""

from typing import NamedTuple

import discord

from bot.delivery.permissions import invite_link, lacking_in
from bot.delivery.threads import Parent
from bot.interactions.caller import Caller
from bot.interactions.obstacles import permission_names, thread_obstacle
from bot.table.refusal import Refusal


class Venue(NamedTuple):
    channel_id: int
    outer_id: int
    """They asked in this channel or forum, or in one of its threads."""
    parent: Parent


def guild_here(caller: Caller) -> int:
    if caller.interaction.guild_id is None:
        raise Refusal("refuse-opponents-in-dm")
    return caller.interaction.guild_id


async def venue_here(caller: Caller) -> Venue:
    """Find the venue, and refuse now what would otherwise fail later with nobody there to be told."""
    interaction, channel = caller.interaction, caller.interaction.channel
    if interaction.guild_id is None or channel is None:
        raise Refusal("refuse-opponents-in-dm")
    outer_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    server = await caller.core.servers.get(interaction.guild_id)
    parent = await thread_parent(caller, server.parent_for(outer_id))
    # A game's thread is tidied away, so its channel is the better place, unless that is a forum.
    in_text_channel = isinstance(interaction.client.get_channel(outer_id), discord.TextChannel)
    channel_id = outer_id if in_text_channel and not in_private_thread(caller) else channel.id
    if in_private_thread(caller) and interaction.client.get_channel(channel_id) is None:
        # Discord tells the bot only of the private threads that it is in.
        raise Refusal("refuse-not-in-thread")
    if lacking := lacking_in(interaction.client, channel_id, pictures=False):
        raise Refusal("refuse-permissions", permissions=permission_names(caller.words, lacking))
    return Venue(channel_id, outer_id, parent)


def in_private_thread(caller: Caller) -> bool:
    """What is arranged in a private thread stays there, unless the server has a forum for every table."""
    channel = caller.interaction.channel
    return isinstance(channel, discord.Thread) and channel.is_private()


async def thread_parent(caller: Caller, parent_id: int) -> Parent:
    """Return that channel or forum, if the bot can make a table's thread there."""
    interaction, server = caller.interaction, await caller.core.servers.get(caller.interaction.guild_id)
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        raise Refusal("refuse-not-in-server", link=invite_link(interaction.application_id))
    if not isinstance(parent := interaction.client.get_channel(parent_id), Parent):
        raise Refusal("refuse-no-thread", cause=caller.words("no-thread-no-parent"))
    if parent_id != server.forum_id and in_private_thread(caller):
        raise Refusal("refuse-private-thread", place=parent.mention)
    # This comes first: the bot cannot tell who sees a forum that it cannot see itself.
    if (obstacle := thread_obstacle(caller.words, parent)) is not None:
        raise obstacle
    if parent_id == server.forum_id and not caller.can_see(parent_id):
        raise Refusal("refuse-forum-hidden")
    return parent
