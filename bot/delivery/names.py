"""This looks up the names of people of whom only the id is stored.

A mention that pings nobody shows as a raw number to a reader whose Discord has not met that person.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.delivery.errors import REQUEST_FAILURES


async def names_of(client: discord.Client, guild_id: int, users: Sequence[int]) -> dict[int, str]:
    """Ask Discord for each name, in the order given. Someone whom it does not name gets their id."""
    names = await asyncio.gather(*(_name_of(client, guild_id, user) for user in users))
    return dict(zip(users, names, strict=True))


async def _name_of(client: discord.Client, guild_id: int, user: int) -> str:
    if (guild := client.get_guild(guild_id)) is not None:
        with suppress(*REQUEST_FAILURES):
            member = await guild.fetch_member(user)
            # Two members can have one nickname, but not one user name.
            return (
                member.name
                if member.display_name == member.name
                else f"{member.display_name} ({member.name})"
            )
    with suppress(*REQUEST_FAILURES):
        return (await client.fetch_user(user)).name  # They have left the server.
    return str(user)
