"""Decide who can be invited to a table, and who is notified of it."""

from collections.abc import Iterable, Sequence

import discord

from bot.delivery.names import names_of
from bot.delivery.permissions import is_hidden_from_bot
from bot.documents.tables import Change
from bot.interactions.context import Context
from bot.table import invitations
from bot.table.model import DAY, Person, Table
from bot.table.refusal import Refusal
from bot.ui.text.markup import plain

_QUIET_SECONDS = DAY
"""If someone was notified and joined no table, that server's invitations stay quiet for this long."""
_FLOOD_COST = 4

Guest = discord.Member | discord.User


async def members_with(ctx: Context, ids: Iterable[int]) -> list[discord.Member]:
    if (guild := ctx.interaction.guild) is None:
        raise Refusal("refuse-opponents-in-dm")
    members = []
    for user in ids:
        try:
            members.append(await guild.fetch_member(user))
        except discord.NotFound:
            names = await names_of(ctx.interaction.client, guild.id, [user])
            raise Refusal("refuse-invite-unseen", name=plain(names[user])) from None
    return members


async def with_guests(ctx: Context, draft: Table, guests: Sequence[Guest]) -> Table:
    """Invite guests to a lobby that is yet to be opened. Call `count_notices` once it is open."""
    if not guests:
        return draft
    place = (await ctx.core.servers.get(draft.guild_id)).forum_id or draft.channel_id
    return invitations.in_first_message((await _invitation(ctx, guests, place))(draft))


async def invite_to(ctx: Context, table: Table, guests: Sequence[Guest], first: Change) -> None:
    """Invite guests to an open lobby. `first` is applied before that, in the same change."""
    ctx.charge(_FLOOD_COST)
    invite = await _invitation(ctx, guests, table.channel_id)
    table = await ctx.change(table.id, lambda current: invite(first(current)))
    await ctx.reply.say(ctx.words("invitations-sent", pace=table.options.pace))
    await count_notices(ctx, table, {guest.id for guest in guests})


async def count_notices(ctx: Context, table: Table, among: set[int] | None = None) -> None:
    """Remember who has just been notified, and tell the host who has not."""
    quiet, now = [], ctx.core.wall_clock()
    for each in table.invited:
        if among is not None and each.user not in among:
            continue
        if table.guild_id in (recent := await _recent_notices(ctx, each.user)):
            quiet.append(plain(each.name))
        else:
            await ctx.core.players.change(each.user, invited_at=recent | {table.guild_id: now})
    if quiet:
        await ctx.reply.say(ctx.words("invited-quietly", names=ctx.words("list-separator").join(quiet)))


async def _invitation(ctx: Context, guests: Sequence[Guest], place_id: int | None) -> Change:
    if (guild := ctx.interaction.guild) is None:
        raise Refusal("refuse-opponents-in-dm")
    server, quiet = await ctx.core.servers.get(guild.id), set()
    for guest in guests:
        if guest.bot or guest.id == ctx.person.id:
            raise Refusal("refuse-invite-bot" if guest.bot else "refuse-invite-self")
        if not _could_come(guest, guild.get_channel_or_thread(place_id or 0)):
            raise Refusal("refuse-invite-unseen", name=plain(guest.display_name))
        if guest.id in server.barred:
            raise Refusal("refuse-invite-barred", name=plain(guest.display_name))
        if guild.id in await _recent_notices(ctx, guest.id):
            quiet.add(guest.id)
    people = [Person(guest.id, guest.display_name) for guest in guests]
    return lambda table: invitations.invite(table, ctx.person, people, ctx.core.clock.now(), quiet)


async def _recent_notices(ctx: Context, user: int) -> dict[int, float]:
    earlier, now = (await ctx.core.players.get(user)).invited_at, ctx.core.wall_clock()
    return {guild_id: at for guild_id, at in earlier.items() if now - at < _QUIET_SECONDS}


def _could_come(guest: Guest, place: discord.abc.GuildChannel | discord.Thread | None) -> bool:
    """A mention adds someone to a private thread, so it must be one to which its members may add people."""
    if not isinstance(guest, discord.Member):
        return False
    if place is None or (isinstance(place, discord.Thread) and place.parent is None):
        return True
    if is_hidden_from_bot(place):
        return True  # The fault is the bot's, and opening the table will say so.
    granted = place.permissions_for(guest)
    shut = isinstance(place, discord.Thread) and place.is_private() and not place.invitable
    return granted.view_channel and (granted.manage_threads or not shut)
