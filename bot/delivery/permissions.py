"""The permissions that a game's channel must grant the bot."""

import discord

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def lacking(granted: discord.Permissions, *, in_thread: bool, pictures: bool) -> list[str]:
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages", "embed_links"]
    if pictures:
        needed.append("attach_files")
    return [name for name in needed if not getattr(granted, name)]


def lacking_here(interaction: discord.Interaction, *, pictures: bool) -> list[str]:
    in_thread = isinstance(interaction.channel, discord.Thread)
    return lacking(interaction.app_permissions, in_thread=in_thread, pictures=pictures)


def lacking_in(client: discord.Client, channel_id: int, *, pictures: bool) -> list[str]:
    """Judged from the cache, at no request. A channel that is not cached lacks nothing that we know of."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or channel.guild.me is None:
        return []
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return []
    return lacking(channel.permissions_for(channel.guild.me), in_thread=in_thread, pictures=pictures)
