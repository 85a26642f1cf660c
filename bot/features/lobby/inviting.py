"""Who can be invited to a table, and who is notified of it."""

from collections.abc import Iterable, Sequence

import discord

from bot.delivery.names import names_of
from bot.delivery.permissions import is_hidden_from_bot
from bot.documents.tables import Change
from bot.interactions.context import Visit
from bot.table import invitations
from bot.table.model import DAY, Person, Table
from bot.table.refusal import Refusal
from bot.ui.text.markup import plain

_QUIET_SECONDS = DAY
"""After a notice that brought someone to no table, a server's further invitations do not notify them."""
_FLOOD_COST = 4

Guest = discord.Member | discord.User


async def members_with(visit: Visit, ids: Iterable[int]) -> list[discord.Member]:
    if (guild := visit.interaction.guild) is None:
        raise Refusal("refuse-opponents-in-dm")
    members = []
    for user in ids:
        try:
            members.append(await guild.fetch_member(user))
        except discord.NotFound:
            names = await names_of(visit.interaction.client, guild.id, [user])
            raise Refusal("refuse-invite-unseen", name=plain(names[user])) from None
    return members


async def with_guests(visit: Visit, draft: Table, guests: Sequence[Guest]) -> Table:
    """For a lobby that is yet to be opened. Once it is, `count_notices` is due."""
    if not guests:
        return draft
    place = (await visit.app.servers.get(draft.guild_id)).forum_id or draft.channel_id
    return invitations.in_first_message((await _invitation(visit, guests, place))(draft))


async def invite_to(visit: Visit, table: Table, guests: Sequence[Guest], first: Change) -> None:
    """To an open lobby, in one change with `first`."""
    visit.charge(_FLOOD_COST)
    invite = await _invitation(visit, guests, table.channel_id)
    table = await visit.change(table.id, lambda current: invite(first(current)))
    await visit.say(visit.words("invitations-sent", pace=table.options.pace))
    await count_notices(visit, table, {guest.id for guest in guests})


async def count_notices(visit: Visit, table: Table, among: set[int] | None = None) -> None:
    """Remember who has just been notified, and tell the host who has not."""
    quiet, now = [], visit.app.wall_clock()
    for each in table.invited:
        if among is not None and each.user not in among:
            continue
        if table.guild_id in (recent := await _recent_notices(visit, each.user)):
            quiet.append(plain(each.name))
        else:
            await visit.app.players.change(each.user, invited_at=recent | {table.guild_id: now})
    if quiet:
        await visit.say(visit.words("invited-quietly", names=visit.words("list-separator").join(quiet)))


async def _invitation(visit: Visit, guests: Sequence[Guest], place_id: int | None) -> Change:
    if (guild := visit.interaction.guild) is None:
        raise Refusal("refuse-opponents-in-dm")
    server, quiet = await visit.app.servers.get(guild.id), set()
    for guest in guests:
        if guest.bot or guest.id == visit.person.id:
            raise Refusal("refuse-invite-bot" if guest.bot else "refuse-invite-self")
        if not _could_come(guest, guild.get_channel_or_thread(place_id or 0)):
            raise Refusal("refuse-invite-unseen", name=plain(guest.display_name))
        if guest.id in server.barred:
            raise Refusal("refuse-invite-barred", name=plain(guest.display_name))
        if guild.id in await _recent_notices(visit, guest.id):
            quiet.add(guest.id)
    people = [Person(guest.id, guest.display_name) for guest in guests]
    return lambda table: invitations.invite(table, visit.person, people, visit.app.clock.now(), quiet)


async def _recent_notices(visit: Visit, user: int) -> dict[int, float]:
    earlier, now = (await visit.app.players.get(user)).invited_at, visit.app.wall_clock()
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
