"""A lobby calls for players by pinging the server's role."""

import discord

from bot.delivery.errors import REQUEST_FAILURES
from bot.delivery.permissions import can_post_in
from bot.features.lobby.screens import (
    call_screen,
)
from bot.interactions.context import Context
from bot.storage.role_pings import next_ping_at
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.ui.screens.lobby import wants_players
from bot.ui.text.markup import timestamp


async def call_players(ctx: Context, table: Table) -> None:
    if table.seat_of(ctx.person.id) is None:
        raise Refusal("refuse-not-seated")
    if not wants_players(table):
        raise Refusal("refuse-stale")
    assert table.guild_id is not None
    assert table.channel_id is not None
    occasion = f"{table.id}:call:{ctx.interaction.id}"
    if (role := await ctx.core.role_pings.claim(table.guild_id, "table", occasion)) is None:
        server = await ctx.core.servers.get(table.guild_id)
        if server.ping_role is None:
            raise Refusal("refuse-no-role")
        raise Refusal("refuse-pinged-lately", when=timestamp(next_ping_at(server, "table"), "R"))
    if await _call_in_parent(ctx, table, role, occasion):
        return
    screen = call_screen(table, with_link=False).calling(role)
    if await ctx.reply.announce(screen) is None:
        await ctx.core.messages.post(table.channel_id, screen, f"{occasion}:here")


async def _call_in_parent(ctx: Context, table: Table, role: int, occasion: str) -> bool:
    """A ping in a thread does not reach a large role, so a thread's call goes to its channel.

    Return False if the call must stay where the lobby is: a private thread is not advertised
    outside, and a forum takes no message.
    """
    thread = ctx.interaction.channel
    if not isinstance(thread, discord.Thread) or thread.is_private():
        return False
    if not can_post_in(ctx.interaction.client, thread.parent_id):
        return False
    try:
        screen = call_screen(table, with_link=True).calling(role)
        await ctx.core.messages.post(thread.parent_id, screen, occasion)
    except REQUEST_FAILURES:
        return False
    await ctx.reply.say(ctx.words("players-called", place=f"<#{thread.parent_id}>"))
    return True
