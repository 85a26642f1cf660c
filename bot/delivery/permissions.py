"""A game's channel must grant the bot these permissions."""

import discord

GAME_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
THREAD_PERMISSIONS = discord.Permissions(create_public_threads=True)
INVITE_PERMISSIONS = GAME_PERMISSIONS | THREAD_PERMISSIONS


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def lacking(granted: discord.Permissions, channel: object, *, pictures: bool) -> list[str]:
    needed = {
        "view_channel": True,
        "connect": isinstance(channel, discord.VoiceChannel | discord.StageChannel),
        "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages": True,
        "embed_links": True,
        "attach_files": pictures,
    }
    return [name for name in needed if needed[name] and not getattr(granted, name)]


def lacking_for_thread(parent: discord.TextChannel | discord.ForumChannel) -> list[str]:
    """List the permissions that are missing to make a thread there and show a board, going by the cache."""
    if parent.guild.me is None:
        return []
    # The parent's own method would drop Embed Links with Send Messages, although it holds in threads.
    granted = discord.abc.GuildChannel.permissions_for(parent, parent.guild.me)
    making = "send_messages" if isinstance(parent, discord.ForumChannel) else "create_public_threads"
    needed = ["view_channel", making, "send_messages_in_threads", "embed_links"]
    return _as_far_as_known([name for name in needed if not getattr(granted, name)])


def usable_tags(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """List the tags that the bot may put on a post, beginning with those that anyone may use."""
    moderates = forum.guild.me is not None and forum.permissions_for(forum.guild.me).manage_threads
    tags = [tag for tag in forum.available_tags if moderates or not tag.moderated]
    return sorted(tags, key=lambda tag: tag.moderated)


def lacks_tag(parent: discord.TextChannel | discord.ForumChannel) -> bool:
    """Say whether this is a forum that requires a tag, and has none that the bot may use."""
    return isinstance(parent, discord.ForumChannel) and parent.flags.require_tag and not usable_tags(parent)


def is_hidden_from_bot(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """Discord withholds such a channel's overwrites, so the cache says that nobody can see it."""
    return channel.guild.me is not None and not channel.permissions_for(channel.guild.me).view_channel


def lacking_here(interaction: discord.Interaction, *, pictures: bool) -> list[str]:
    return lacking(interaction.app_permissions, interaction.channel, pictures=pictures)


def lacking_in(client: discord.Client, channel_id: int, *, pictures: bool) -> list[str]:
    """List the missing permissions without a request. A channel that is not cached is taken to lack none."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or channel.guild.me is None:
        return []
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return []
    return _as_far_as_known(lacking(channel.permissions_for(channel.guild.me), channel, pictures=pictures))


def can_post_in(client: discord.Client, channel_id: int) -> bool:
    """Say whether this is a text channel, unlike a forum, and the bot may write in it."""
    is_text = isinstance(client.get_channel(channel_id), discord.TextChannel)
    return is_text and not lacking_in(client, channel_id, pictures=False)


def is_seen_by_readers_of(client: discord.Client, channel_id: int, readers_channel_id: int) -> bool:
    """Say whether all who can see the second channel can see the first. In doubt, they cannot."""
    channel, other = client.get_channel(channel_id), client.get_channel(readers_channel_id)
    if not isinstance(channel, discord.abc.GuildChannel) or not isinstance(other, discord.abc.GuildChannel):
        return False
    if channel.guild != other.guild or is_hidden_from_bot(channel):
        return False
    guild = channel.guild
    roles = [role for role in guild.roles if other.permissions_for(role).view_channel]
    # The bot does not know a member's roles, so one who was let in by name must be let into both.
    guests = [
        target
        for target, overwrite in other.overwrites.items()
        if overwrite.view_channel and not isinstance(target, discord.Role) and target != guild.me
    ]
    admitted = {target.id for target, overwrite in channel.overwrites.items() if overwrite.view_channel}
    return all(channel.permissions_for(role).view_channel for role in roles) and (
        channel.permissions_for(guild.default_role).view_channel
        or all(guest.id in admitted for guest in guests)
    )


def _as_far_as_known(missing: list[str]) -> list[str]:
    """Discord does not tell a bot what else it would be allowed in a channel that it cannot see."""
    return ["view_channel"] if "view_channel" in missing else missing
