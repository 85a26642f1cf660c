"""Whether a player is still in their game's server."""

from bot.delivery.errors import MEMBER_GONE, REQUEST_FAILURES, code_of
from bot.delivery.messages import Messages
from bot.tables.model import Table


async def has_left_server(messages: Messages, table: Table, user: int) -> bool:
    """No event tells us that without a privileged intent, so we ask when it matters. In doubt, no."""
    if table.guild_id is None or table.channel_id is None:
        return False
    if (guild := messages.client.get_guild(table.guild_id)) is None:
        return False
    try:
        await guild.fetch_member(user)
    except REQUEST_FAILURES as error:
        return code_of(error) in MEMBER_GONE
    return False
